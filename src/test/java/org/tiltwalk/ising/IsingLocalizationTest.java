package org.tiltwalk.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tiltwalk.Accuracy;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.SamplingException;
import org.tiltwalk.Workers;
import org.tiltwalk.ising.meanfield.MeanField;
import org.tiltwalk.ising.system.SpinSystem;
import org.tiltwalk.localize.ChainSampler;
import org.tiltwalk.localize.Localization;
import org.tiltwalk.testing.ExactLaw;

class IsingLocalizationTest {
    /** Message passing on a model small enough to enumerate, which would otherwise get the exact oracle. */
    private static Oracle messagePassing(Spins spins, double beta) {
        SpinSystem system = new SpinSystem(
                spins.graph(), spins.couplings(), beta, new double[spins.graph().vertices()]);
        return new MeanField(system).oracle();
    }

    @Test
    void theExactOracleServesLocalizationAndTheChainRule() {
        Spins spins = Spins.random(6, 14, new Random(1));
        ExactLaw law = spins.law(0.7);
        assertThat(law.accepts(spins.at(0.7).localize(1), 3000)).isTrue();
        assertThat(law.accepts(ChainSampler.of(spins.at(0.7), 1), 3000)).isTrue();
        assertThat(law.accepts(spins.at(0.5).localize(1), 3000)).isFalse();
    }

    @Test
    void messagePassingErrsOnlyAtThirdOrderInTheCouplings() {
        Spins spins = Spins.sherringtonKirkpatrick(14, 1);
        double[] field = new Random(1).doubles(14, -0.7, 0.7).toArray();
        field[2] = Double.POSITIVE_INFINITY;
        field[6] = Double.NEGATIVE_INFINITY;
        // Without the Onsager term, the error would be of second order.
        for (double beta : new double[] {0.5, 0.1, 0.02}) {
            spins.law(beta).assertOracle(messagePassing(spins, beta), field, 0.2 * Math.pow(beta, 3));
        }
    }

    @Test
    void anAnswerHasTheSameBitsInAnyBatch() {
        Oracle oracle = Spins.sherringtonKirkpatrick(45, 2)
                .at(0.6)
                .given(new int[] {4}, new int[] {9})
                .approximation()
                .oracle();
        Random random = new Random(2);
        double[][] fields = new double[21][];
        Arrays.setAll(
                fields, f -> random.doubles(45, -0.1 - f / 4.0, 0.1 + f / 4.0).toArray());
        double[][] together = new double[21][45];
        oracle.evaluate(fields, together, 21);
        for (int f = 0; f < fields.length; f++) {
            double[][] alone = new double[1][45];
            oracle.evaluate(new double[][] {fields[f]}, alone, 1);
            assertThat(alone[0]).isEqualTo(together[f]);
        }
    }

    @Test
    void theGlauberFinishRemovesTheErrorOfItsStart() {
        Spins spins = Spins.sherringtonKirkpatrick(6, 3).add(0, 0, 0.8);
        Ising model = spins.at(0.4);
        Localization tooCold = Localization.of(messagePassing(spins, 0.6));
        assertThat(spins.law(0.4).accepts(model.localize((d, seed) -> tooCold.sampler(seed), 1, 0), 4000))
                .isFalse();
        assertThat(spins.law(0.4).accepts(model.localize((d, seed) -> tooCold.sampler(seed), 1, 8), 4000))
                .isTrue();
    }

    @Tag("slow")
    @Test
    void aThousandSpinsHaveTheirLimitingEnergy() {
        Spins spins = Spins.sherringtonKirkpatrick(1000, 1);
        Ising model = spins.at(0.5);
        assertThat(spins.meanSum(model.glauber().sampler(1), 64) / 1000).isCloseTo(0.25, within(0.01));
        // One draw's deviation is 0.022, and a fair coin would give 0.
        assertThat(spins.meanSum(model.localize(1), 4) / 1000).isCloseTo(0.25, within(0.04));
    }

    @Test
    void picardsDrawsDoNotDependOnTheThreads() {
        Ising model = Spins.sherringtonKirkpatrick(50, 1).at(0.5).given(new int[] {3}, new int[] {4});
        try (Workers one = Workers.platformThreads(1);
                Workers three = Workers.platformThreads(3)) {
            Sampler alone =
                    model.localize((d, seed) -> Localization.of(d).picard(one).sampler(seed), 5, 1);
            Sampler shared =
                    model.localize((d, seed) -> Localization.of(d).picard(three).sampler(seed), 5, 1);
            alone.sample();
            assertThat(shared.seek(1).sample())
                    .isEqualTo(alone.sample())
                    .contains(3)
                    .doesNotContain(4);
            assertThat(shared.cost().oracleCalls()).isGreaterThan(shared.cost().rounds());
        }
    }

    @Test
    void anApproximateOracleIsNeverHandedOutAsTheExactOne() {
        Ising model = Spins.sherringtonKirkpatrick(50, 1).at(0.5);
        assertThatExceptionOfType(IllegalArgumentException.class).isThrownBy(() -> ChainSampler.of(model, 1));
        assertThat(model.localize(1).accuracy()).isEqualTo(Accuracy.APPROXIMATE);
    }

    @Test
    void modelsOutsideTheRegimeAreRefused() {
        assertRefused(Spins.sherringtonKirkpatrick(60, 1).at(1.5), "only below 1");
        assertRefused(Spins.sherringtonKirkpatrick(60, 1).add(0, 1, 3).at(0.5), "every |βJ|");
        assertRefused(Spins.grid(70, 70, () -> 1).at(0.1), "sparse");
        // The messages converge, to one of a cold ferromagnet's two modes.
        assertRefused(new Spins(60).clique(0, 60, () -> 1.0 / 60).add(0, 0, 0.1).at(2), "Glauber replicas");
    }

    private static void assertRefused(Ising model, String cause) {
        assertThatExceptionOfType(SamplingException.class)
                .isThrownBy(() -> model.localize(1))
                .withMessageContaining(cause);
    }
}
