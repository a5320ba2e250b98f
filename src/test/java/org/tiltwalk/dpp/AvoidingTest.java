package org.tiltwalk.dpp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.testing.ExactLaw;

class AvoidingTest {
    private static final double[][] ROWS = Example.integers(8, 6, 5);

    static {
        ROWS[1] = ROWS[0];
        Arrays.setAll(ROWS[3], c -> ROWS[0][c] + ROWS[2][c]);
    }

    private static ExactLaw law(int size, int... basis) {
        double[][] kernel = Example.gram(ROWS);
        return ExactLaw.of(
                8,
                s -> (size >= 0 && s.length != size) || Arrays.stream(s).anyMatch(i -> i < 4)
                        ? Double.NEGATIVE_INFINITY
                        : Example.logMinor(
                                        kernel,
                                        IntStream.concat(Arrays.stream(basis), Arrays.stream(s))
                                                .toArray())
                                - Example.logMinor(kernel, basis));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 2})
    void theLawIsThatGivenTheirSpan(int size) {
        ExactLaw law = law(size, 0, 2);
        for (Dpp plain : List.of(Dpp.fromFeatures(ROWS), Dpp.fromLikelihood(Example.gram(ROWS)))) {
            Dpp model =
                    (size < 0 ? plain : plain.ofSize(size)).avoiding(3, 1, 0).avoiding(2, 2);
            assertThat(model.marginals()).containsExactly(law.marginals(), within(1e-9));
            assertThat(model.logNormalizer()).isCloseTo(law.logNormalizer(), within(1e-9));
            assertThat(Math.exp(model.logProbability(new int[] {4, 6})))
                    .isCloseTo(law.probabilities()[80], within(1e-9));
            assertThat(model.logProbability(new int[] {0, 6})).isEqualTo(Double.NEGATIVE_INFINITY);
            law.assertOracle(model.oracle(), new double[] {1, 0, 0, 0, 0.5, -1, 0, 2}, 1e-8);
            assertThat(law.accepts(model.sampler(1), 10_000)).isTrue();
            assertThat(law(size).accepts(model.sampler(1), 10_000)).isFalse();
        }
    }

    @Test
    void theWalkAndTheGreedyHideThemToo() {
        Dpp model = Dpp.fromFeatures(ROWS).avoiding(0, 1, 2, 3).ofSize(2);
        assertThat(law(2, 0, 2).accepts(model.walkSampler(1, 1e-4), 3000)).isTrue();
        int[] included = Dpp.fromFeatures(ROWS)
                .given(new int[] {0, 2}, new int[0])
                .ofSize(4)
                .best();
        assertThat(model.best()).containsExactly(included[2], included[3]);
    }

    @Test
    void anExpectedSizeLeavesThemOut() {
        double[] marginals =
                Dpp.fromFeatures(ROWS).avoiding(0, 1, 2).withExpectedSize(1.5).marginals();
        assertThat(Arrays.stream(marginals).sum()).isCloseTo(1.5, within(1e-9));
    }

    @Test
    void theDefaultBandwidthMakesRoom() {
        double[][] points = Example.normals(400, 2, 0, 1);
        System.arraycopy(points, 0, points, 200, 200);
        Dpp model = Dpp.fromPoints(points)
                .avoiding(IntStream.range(0, 400).filter(i -> i % 200 < 150).toArray())
                .ofSize(20);
        for (int[] picks : List.of(model.best(), model.sampler(1).sample())) {
            assertThat(Arrays.stream(picks).map(i -> i % 200))
                    .hasSize(20)
                    .doesNotHaveDuplicates()
                    .allMatch(i -> i >= 150);
        }
    }

    @Test
    void refusalsCountOnlyTheNewItems() {
        Dpp model = Dpp.fromFeatures(ROWS).avoiding(0, 1, 2);
        assertThatThrownBy(() -> model.ofSize(5))
                .hasMessageContaining("size 5 is more than the numerical rank 4 that the avoided");
        assertThatThrownBy(() -> model.given(new int[] {3}, new int[0]).ofSize(2))
                .hasMessageContaining("dependent");
        assertThatThrownBy(() -> model.given(new int[] {4}, new int[0]).avoiding(4))
                .hasMessageContaining("both included and avoided");
    }
}
