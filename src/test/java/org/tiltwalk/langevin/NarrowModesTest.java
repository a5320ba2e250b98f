package org.tiltwalk.langevin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltwalk.langevin.potential.Lanes;

/** A standard normal has a narrow neighbour, 10 away in a random direction, with half the weight. */
class NarrowModesTest {
    private static Mixture pair(int dimension, double width, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double[] direction =
                random.doubles(dimension).map(_ -> random.nextGaussian()).toArray();
        double length = Math.sqrt(Lanes.dot(direction, direction));
        double[][] centres = {
            new double[dimension],
            Arrays.stream(direction).map(x -> 10 * x / length).toArray()
        };
        double[][] widths = new double[2][dimension];
        Arrays.fill(widths[0], 1);
        Arrays.fill(widths[1], width);
        double[][] identity = new double[dimension][dimension];
        for (int i = 0; i < dimension; i++) {
            identity[i][i] = 1;
        }
        return new Mixture(new double[] {0.5, 0.5}, centres, widths, identity, new double[dimension], false, false);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"2, 0.1", "5, 0.33", "10, 0.5"})
    void itGetsItsWeightInNineteenSeedsOfTwenty(int dimension, double width) {
        long right = LongStream.rangeClosed(1, 20)
                .filter(seed -> {
                    Mixture pair = pair(dimension, width, seed);
                    return pair.score(Langevin.of(pair.potential(1, true)).sample(seed)) < 5;
                })
                .count();
        assertThat(right).isGreaterThanOrEqualTo(19);
    }

    @ParameterizedTest
    @CsvSource({"2, 0.1", "10, 0.5"})
    void withoutTheSearchTheWeightsAreWrong(int dimension, double width) {
        Mixture pair = pair(dimension, width, 1);
        assertThat(pair.score(Langevin.of(pair.potential(1, true).unimodal()).sample(1)))
                .isGreaterThan(5);
    }
}
