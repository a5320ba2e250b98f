package org.tiltwalk.dpp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.Workers;

class CoverageTest {
    private static final int[] NONE = {};

    private static Dpp covering(Dpp model) {
        return model.withObjective(Objective.COVERAGE);
    }

    private static double gaussian(double[] x, double[] y) {
        return Math.exp(-IntStream.range(0, x.length)
                        .mapToDouble(c -> Math.pow(x[c] - y[c], 2))
                        .sum()
                / 8);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void eachPickHasTheGreatestGain(int seed) {
        int n = 31 * seed;
        double[][] points = Example.normals(n, 5, 0, seed);
        double[][] kernel = new double[n][n];
        for (int i = 0; i < n; i++) {
            double[] point = points[i];
            Arrays.setAll(kernel[i], j -> gaussian(point, points[j]));
        }
        double[] quality = new Random(seed).doubles(n, 1, 1.5).toArray();
        for (Dpp model : List.of(
                Dpp.fromPoints(points, 2.0), Dpp.fromLikelihood(kernel), Dpp.fromFunction(n, (i, j) -> kernel[i][j]))) {
            int[] picks = covering(model)
                    .withQuality(quality)
                    .given(new int[] {3}, new int[] {4, 5})
                    .avoiding(6, 7)
                    .ofSize(20)
                    .best();
            assertThat(picks)
                    .hasSize(20)
                    .startsWith(3)
                    .doesNotContain(4, 5, 6, 7)
                    .doesNotHaveDuplicates();
            double[] cover = IntStream.range(0, n)
                    .mapToDouble(j -> Math.max(kernel[6][j], kernel[7][j]))
                    .toArray();
            for (int pick : picks) {
                double[] gains = new double[n];
                Arrays.setAll(
                        gains,
                        i -> i == 4 || i == 5
                                ? 0
                                : quality[i]
                                        * quality[i]
                                        * IntStream.range(0, n)
                                                .mapToDouble(j -> Math.max(0, kernel[i][j] - cover[j]))
                                                .sum());
                if (pick != 3) {
                    assertThat(gains[pick]).isCloseTo(Arrays.stream(gains).max().orElseThrow(), within(1e-6));
                }
                Arrays.setAll(cover, j -> Math.max(cover[j], kernel[pick][j]));
            }
        }
    }

    @Test
    void theRankSetsNoLimitAndRepeatsComeLast() {
        double[][] rows = {{1, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 1}, {-1, 2}};
        Dpp model = covering(Dpp.fromEmbeddings(rows));
        assertThat(model.ofSize(6).best()).hasSize(6).doesNotHaveDuplicates().endsWith(1, 4);
        assertThat(model.given(new int[] {0, 1}, NONE).ofSize(3).best()).containsExactly(0, 1, 2);
        assertThat(model.ofSize(0).best()).isEmpty();
        assertThatThrownBy(() -> model.avoiding(0).ofSize(6)).isInstanceOf(NoDrawException.class);
        assertThatThrownBy(model::best).hasMessageContaining("needs a size");
        assertThatThrownBy(model::marginals).hasMessageContaining("no draws");
    }

    @Test
    void theChangesCombineInAnyOrder() {
        Dpp model = Dpp.fromPoints(Example.normals(200, 2, 0, 1));
        assertThat(covering(model.ofSize(100).avoiding(1, 2)).best())
                .containsExactly(
                        covering(model).avoiding(2).avoiding(1).ofSize(100).best());
        assertThat(covering(model)
                        .avoiding(1, 2)
                        .ofSize(9)
                        .withObjective(Objective.DETERMINANT)
                        .best())
                .containsExactly(model.avoiding(1, 2).ofSize(9).best());
    }

    /** One group has nearly all the rows, and nine have four each, of which a uniform sample would miss some. */
    @Test
    @Tag("slow")
    void aSampleOfManyRowsMissesNoSmallGroupOnAnyThreads() {
        double[][] points = Example.normals(40_000, 10, 0, 1);
        for (int i = 0; i < points.length; i++) {
            points[i] = Arrays.stream(points[i]).map(x -> x / 1000).toArray();
            points[i][i / 4 % 9] += i < 36 ? 10 : 0;
        }
        Dpp model = covering(Dpp.fromPoints(points, 1.0)).avoiding(0).ofSize(9);
        int[] picks = model.best();
        assertThat(Arrays.stream(picks).map(i -> Math.min(9, i / 4)))
                .containsExactlyInAnyOrder(1, 2, 3, 4, 5, 6, 7, 8, 9);
        try (Workers workers = Workers.platformThreads(3)) {
            assertThat(workers.call(model::best)).containsExactly(picks);
        }
    }
}
