package org.tiltwalk.internal.random;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.tiltwalk.testing.ExactLaw;

class RngTest {
    private static boolean follows(double[] weights, IntUnaryOperator choice) {
        long[] counts = new long[weights.length];
        for (int draw = 0; draw < 40_000; draw++) {
            int chosen = choice.applyAsInt(draw);
            if (weights[chosen] == 0) {
                return false;
            }
            counts[chosen]++;
        }
        double total = Arrays.stream(weights).sum();
        return ExactLaw.chiSquareAccepts(
                counts, Arrays.stream(weights).map(w -> w / total).toArray());
    }

    @Test
    void weightedChoicesFollowTheirWeights() {
        Random random = new Random(1);
        Rng rng = new Rng(1);
        for (int size = 3; size < 25; size++) {
            double[] weights = random.doubles(size).map(u -> Math.exp(5 * u)).toArray();
            weights[random.nextInt(size)] = 0;
            AliasTables table = new AliasTables(weights.clone());
            double total = Arrays.stream(weights).sum();
            assertThat(follows(weights, draw -> table.choose(0, weights.length, rng.nextLong())))
                    .isTrue();
            assertThat(follows(weights, draw -> rng.nextIndex(weights, weights.length, total)))
                    .isTrue();
            assertThat(follows(weights, draw -> rng.nextIndex(weights, weights.length, 0.5 * total)))
                    .isFalse();
        }
    }

    @Test
    void neighbouringSeedsDrawsAndStreamsAreIndependent() {
        double[] even = new double[64];
        Arrays.fill(even, 1);
        assertThat(follows(even, i -> 8 * new Rng(i).start(1, 0).nextInt(8) + new Rng(i + 1).nextInt(8)))
                .isTrue();
        Rng rng = new Rng(0);
        assertThat(follows(
                        even,
                        i -> 8 * rng.start(i, 1).nextInt(8)
                                + rng.start(i + 1, 0).nextInt(8)))
                .isTrue();
        assertThat(follows(
                        even,
                        i -> 8 * rng.start(i, 1).nextInt(8) + rng.start(i, 1).nextInt(8)))
                .isFalse();
    }
}
