package org.tiltwalk.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tiltwalk.ising.Observables.Mean;
import org.tiltwalk.method.Sampling;
import org.tiltwalk.method.SamplingMethod;

class OverlapTest {
    @ParameterizedTest
    @EnumSource(names = {"EXACT", "GLAUBER", "CLUSTER", "JUMPS", "TEMPERING"})
    void theOverlapMatchesEnumerationWithTheErrorThatItStates(SamplingMethod method) {
        Spins spins = Spins.random(7, 14, new Random(2));
        double[] tilt = {0, Double.NEGATIVE_INFINITY, 0, 0.2, 0, 0, 0};
        double exact = overlapSquared(spins.law(0.6).tilt(tilt).probabilities());
        Ising model = spins.at(0.6).tilt(tilt);
        double meanSquare = 0;
        for (int seed = 0; seed < 40; seed++) {
            Mean overlap = Sampling.by(method)
                    .withSweeps(64)
                    .observe(model, 2000, seed)
                    .overlapSquared();
            assertThat(overlap.standardError()).isLessThan(0.03);
            meanSquare += Math.pow((overlap.value() - exact) / overlap.standardError(), 2) / 40;
        }
        assertThat(meanSquare).isCloseTo(1.2, within(0.8));
    }

    private static double overlapSquared(double[] probabilities) {
        double sum = 0;
        for (int a = 0; a < probabilities.length; a++) {
            for (int b = 0; b < probabilities.length; b++) {
                sum += probabilities[a] * probabilities[b] * Math.pow(1 - 2 * Integer.bitCount(a ^ b) / 7.0, 2);
            }
        }
        return sum;
    }
}
