package org.tiltwalk.dpp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tiltwalk.Accuracy;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.Sampler;
import org.tiltwalk.Vectors;
import org.tiltwalk.testing.ExactLaw;

/** The down-up walk, the greedy and the default bandwidth, at sizes past a dense kernel. */
class WalkTest {
    private static double[][] normal(int rows, int width, long seed) {
        Random random = new Random(seed);
        return Stream.generate(() ->
                        random.doubles(width).map(_ -> random.nextGaussian()).toArray())
                .limit(rows)
                .toArray(double[][]::new);
    }

    static Stream<Dpp> smallModels() {
        double[][] twins = normal(9, 4, 2);
        twins[1] = twins[0].clone();
        twins[3] = Arrays.stream(twins[2]).map(x -> x + 1e-3).toArray();
        double[][] crowd = normal(12, 2, 3);
        IntStream.range(2, 12).forEach(i -> Arrays.setAll(crowd[i], j -> 1e-3 * crowd[i][j]));
        double[] skewed = {6, 5, 0, 1, -1, 0, 0.5, 0, -30};
        return Stream.of(
                Dpp.fromPoints(normal(9, 2, 1)).ofSize(4),
                Dpp.fromPoints(normal(12, 3, 1), 1).ofSize(2),
                Dpp.fromPoints(twins).ofSize(4).tilt(new double[] {0, 0, 4, 4, 0, 0, 0, 0, 0}),
                Dpp.fromPoints(crowd, 1).ofSize(4),
                Dpp.fromEmbeddings(twins).ofSize(4).given(new int[] {5}, new int[] {6}),
                Dpp.fromFeatures(twins).ofSize(3).tilt(skewed));
    }

    @ParameterizedTest
    @MethodSource("smallModels")
    void theWalkMatchesEnumeration(Dpp model) {
        assertThat(ExactLaw.of(model.items(), model::logProbability).accepts(model.walkSampler(1, 0.003), 8000))
                .isTrue();
    }

    @Test
    void itsStartAloneDoesNot() {
        Dpp model = Dpp.fromPoints(new double[][] {{0}, {0.1}, {0.2}, {0.3}, {1}}, 2)
                .ofSize(2);
        ExactLaw law = ExactLaw.of(5, model::logProbability);
        assertThat(law.accepts(model.walkSampler(1, 0.99), 8000)).isFalse();
        assertThat(law.accepts(model.walkSampler(1, 0.003), 8000)).isTrue();
    }

    @Tag("slow")
    @Test
    void theWalkMatchesExactMarginalsOfTwoThousandItems() {
        Dpp model = Dpp.fromPoints(normal(2000, 4, 1))
                .withScores(normal(1, 2000, 2)[0], 0.7)
                .ofSize(48);
        double[] exact = model.marginals();
        assertThat(misfit(model.walkSampler(1, 0.01), exact)).isCloseTo(1, within(0.25));
        assertThat(misfit(model.withScores(normal(1, 2000, 3)[0], 0.85).walkSampler(1, 0.01), exact))
                .isGreaterThan(1.4);
    }

    /** At this size the walk computes Schur complements in batches, and factors the next block ahead. */
    @Tag("slow")
    @Test
    void aWalkOfManyItemsMatchesExactMarginals() {
        Dpp points = Dpp.fromPoints(normal(400, 12, 1));
        double[] exact = points.ofSize(130).marginals();
        assertThat(misfit(points.ofSize(130).walkSampler(1, 0.01), exact)).isCloseTo(1, within(0.25));
        assertThat(misfit(points.ofSize(145).walkSampler(1, 0.01), exact)).isGreaterThan(1.4);
    }

    /** The mean squared error of the frequencies, in standard errors, over the items that are drawn often enough. */
    private static double misfit(Sampler sampler, double[] exact) {
        int draws = 300;
        int[] counts = new int[exact.length];
        for (int draw = 0; draw < draws; draw++) {
            Arrays.stream(sampler.sample()).forEach(item -> counts[item]++);
        }
        return IntStream.range(0, exact.length)
                .filter(i -> draws * exact[i] > 3)
                .mapToDouble(i -> Math.pow(counts[i] - draws * exact[i], 2) / (draws * exact[i] * (1 - exact[i])))
                .average()
                .orElseThrow();
    }

    @Test
    void aDrawDependsOnlyOnItsSeedAndNumber() {
        Dpp model = Dpp.fromPoints(normal(6000, 10, 1), 4).ofSize(60);
        Sampler sampler = model.sampler(3);
        assertThat(sampler.accuracy()).isEqualTo(Accuracy.BOUNDED);
        assertThat(model.exactSampler(3).accuracy()).isEqualTo(Accuracy.EXACT);
        sampler.sample();
        assertThat(sampler.sample())
                .hasSize(60)
                .doesNotHaveDuplicates()
                .isEqualTo(model.sampler(3).seek(1).sample());
    }

    @Test
    void pointsInAPlaneStayExact() {
        Sampler sampler = Dpp.fromPoints(normal(20_000, 2, 1), 1.7).ofSize(60).sampler(1);
        assertThat(sampler.accuracy()).isEqualTo(Accuracy.EXACT);
        assertThat(sampler.sample()).hasSize(60);
    }

    /** Padding with excluded rows moves a model from whole columns to the lazy greedy, and must not change its picks. */
    @Test
    void theLazyGreedyPicksAsThePlainOneDoes() {
        for (int width : new int[] {2, 20}) {
            double[][] points = normal(3000, width, 1);
            Arrays.stream(points).forEach(point -> point[0] += 1e6);
            double[] scores = normal(1, 3000, 2)[0];
            int[] padding = IntStream.range(1500, 3000).toArray();
            Dpp few = Dpp.fromPoints(Arrays.copyOf(points, 1500), width * 0.15).tilt(Arrays.copyOf(scores, 1500));
            Dpp many = Dpp.fromPoints(points, width * 0.15).tilt(scores).given(new int[0], padding);
            int[] pins = {7, 9};
            assertThat(many.given(pins, new int[0]).ofSize(150).best())
                    .isEqualTo(few.given(pins, new int[0]).ofSize(150).best());
        }
    }

    @Test
    void floatsGiveThePicksOfTheirDoubles() {
        double[][] rows = normal(500, 40, 1);
        float[][] floats = new float[500][40];
        for (int i = 0; i < 500; i++) {
            for (int j = 0; j < 40; j++) {
                floats[i][j] = (float) (rows[i % 20][j] + 1e-3 * rows[i][j]);
            }
        }
        double[] kernel = new double[500 * 500];
        Arrays.setAll(
                kernel,
                at -> IntStream.range(0, 40)
                        .mapToDouble(j -> (double) floats[at / 500][j] * floats[at % 500][j])
                        .sum());
        assertThat(Dpp.fromFeatures(Vectors.view(floats)).ofSize(30).best())
                .isEqualTo(Dpp.fromLikelihood(kernel, 500).ofSize(30).best());
    }

    @Test
    void theDefaultBandwidthAllowsTheSizeAndOtherwiseIsTheMedian() {
        Dpp numbers =
                Dpp.adoptPoints(IntStream.rangeClosed(1, 200).asDoubleStream().toArray(), 1);
        assertThat(numbers.ofSize(10).bandwidth()).isEqualTo(numbers.bandwidth());
        assertThat(numbers.ofSize(20).sampler(1).sample()).hasSize(20);
        assertThat(numbers.ofSize(200).best()).hasSize(200);
        assertThat(numbers.ofSize(20).ofSize(10).bandwidth()).isEqualTo(numbers.bandwidth());
        assertThat(Arrays.stream(numbers.withExpectedSize(30).marginals()).sum())
                .isCloseTo(30, within(1e-6));
    }

    @Test
    void mostlyEqualRowsHaveABandwidth() {
        double[][] rows = new double[10][2];
        rows[8][0] = 1;
        rows[9][1] = 2;
        assertThat(Dpp.fromPoints(rows).ofSize(3).marginals())
                .containsExactly(new double[] {.125, .125, .125, .125, .125, .125, .125, .125, 1, 1}, within(1e-9));
        assertThatExceptionOfType(NoDrawException.class)
                .isThrownBy(() -> Dpp.fromPoints(rows).ofSize(4))
                .withMessageContaining("rank 3");
    }
}
