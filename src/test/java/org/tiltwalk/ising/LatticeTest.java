package org.tiltwalk.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltwalk.ising.MarkovChain.Kind;
import org.tiltwalk.ising.Observables.Mean;
import org.tiltwalk.testing.ExactLaw;

/** Cluster moves and thermal averages, against enumeration and Kaufman's solution of the torus. */
class LatticeTest {
    @Test
    void clusterMovesMatchEnumerationWithFrustrationFieldsAndPins() {
        Spins spins = Spins.random(7, 16, new Random(5));
        double[] tilt = {0.3, Double.POSITIVE_INFINITY, 0, 0, 0, -0.2, 0};
        ExactLaw law = spins.law(0.5).tilt(tilt);
        assertThat(law.accepts(spins.at(0.5).tilt(tilt).chain(Kind.CLUSTER).sampler(1), 10_000))
                .isTrue();
        assertThat(law.accepts(spins.at(0.4).tilt(tilt).chain(Kind.CLUSTER).sampler(1), 10_000))
                .isFalse();
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "4, 0.4407",
        "16, 0.3",
        "16, 0.4407",
        "16, 0.6",
        "64, 0.3",
        "64, 0.4407",
        "64, 0.6",
        "256, 0.3",
        "256, 0.6"
    })
    void toriHaveKaufmansEnergy(int side, double beta) {
        Mean energy = torus(side).at(beta).observe(1).energy();
        assertThat(energy.standardError()).isLessThan(0.005);
        assertThat(energy.value()).isCloseTo(kaufmanEnergy(side, beta), within(4 * energy.standardError()));
        assertThat(energy.value()).isNotCloseTo(kaufmanEnergy(side, beta - 0.005), within(4 * energy.standardError()));
    }

    @Tag("slow")
    @Test
    void theLargeCriticalTorusHasKaufmansEnergyAndTheUniversalCumulant() {
        Observables averages = torus(256).at(0.4407).observe(1);
        assertThat(kaufmanEnergy(256, 0.4407)).isCloseTo(-1.4168, within(1e-4));
        assertThat(averages.energy().standardError()).isLessThan(0.005);
        assertThat(averages.energy().value())
                .isCloseTo(
                        kaufmanEnergy(256, 0.4407), within(4 * averages.energy().standardError()));
        assertThat(averages.binderCumulant().value()).isCloseTo(0.61, within(0.02));
    }

    @Tag("slow")
    @Test
    void aColdTorusIsAllEqual() {
        assertThat(torus(128).at(10).sampler(1).sample().length).isIn(0, 128 * 128);
    }

    @Test
    void theEnergyIsTheSameUnderAnyGaugeAndNumbering() {
        Random random = new Random(1);
        for (int trial = 0; trial < 3; trial++) {
            Mean energy = torus(20)
                    .disguised(new Spins.Disguise(400, random))
                    .at(0.5)
                    .observe(trial, 5000)
                    .energy();
            assertThat(energy.value()).isCloseTo(kaufmanEnergy(20, 0.5), within(4 * energy.standardError()));
        }
    }

    @Test
    void everyAverageHasTheErrorThatItStates() {
        Spins spins = Spins.grid(3, 4, () -> 1);
        for (Ising model : new Ising[] {
            spins.at(0.4),
            spins.at(0.4)
                    .given(new int[] {2}, new int[0])
                    .tilt(new Random(1).doubles(12, -0.3, 0.3).toArray())
        }) {
            double[] sums = new double[5];
            for (int bits = 0; bits < 1 << 12; bits++) {
                int state = bits;
                int[] draw = IntStream.range(0, 12)
                        .filter(u -> (state >> u & 1) == 1)
                        .toArray();
                double e = model.energy(draw) / 12;
                double m = model.magnetization(draw);
                double[] values = {e, Math.abs(m), m * m, m * m * m * m, e * e};
                double chance = Math.exp(model.logProbability(draw));
                Arrays.setAll(sums, k -> sums[k] + chance * values[k]);
            }
            double[] exact = {sums[0], sums[1], 1 - sums[3] / (3 * sums[2] * sums[2]), sums[4] - sums[0] * sums[0]};
            for (Kind kind : new Kind[] {Kind.GLAUBER, Kind.CLUSTER}) {
                double[] meanSquares = new double[4];
                for (int seed = 0; seed < 100; seed++) {
                    Observables o = model.chain(kind).observe(seed, 4000);
                    Mean[] means = {o.energy(), o.absoluteMagnetization(), o.binderCumulant(), o.energyVariance()};
                    Arrays.setAll(
                            meanSquares,
                            k -> meanSquares[k]
                                    + Math.pow((means[k].value() - exact[k]) / means[k].standardError(), 2) / 100);
                }
                assertThat(Arrays.stream(meanSquares).boxed()).allMatch(square -> square > 0.5 && square < 1.6);
            }
        }
    }

    private static Spins torus(int side) {
        Spins spins = new Spins(side * side);
        for (int u = 0; u < side * side; u++) {
            spins.add(u, u - u % side + (u + 1) % side, 1).add(u, (u + side) % (side * side), 1);
        }
        return spins;
    }

    private static double kaufmanEnergy(int side, double beta) {
        return -(logNormalizer(side, beta + 1e-6) - logNormalizer(side, beta - 1e-6)) / 2e-6 / side / side;
    }

    /** Z = ½ (2 sinh 2β)^(L²/2) times the sum, over odd and even k, of Π 2 cosh(Lγ_k/2) + Π 2 sinh(Lγ_k/2). */
    private static double logNormalizer(int side, double beta) {
        double[] logProducts = new double[4];
        double zeroMode = 2 * beta + Math.log(Math.tanh(beta));
        for (int k = 0; k < 2 * side; k++) {
            double cosh = Math.cosh(2 * beta) / Math.tanh(2 * beta) - Math.cos(Math.PI * k / side);
            double half = side * (k == 0 ? Math.abs(zeroMode) : Math.log(cosh + Math.sqrt(cosh * cosh - 1))) / 2;
            logProducts[k % 2 * 2] += half + Math.log1p(Math.exp(-2 * half));
            logProducts[k % 2 * 2 + 1] += half + Math.log1p(-Math.exp(-2 * half));
        }
        double largest = Arrays.stream(logProducts).max().orElseThrow();
        double sum = IntStream.range(0, 4)
                .mapToDouble(k -> (k == 1 ? Math.signum(zeroMode) : 1) * Math.exp(logProducts[k] - largest))
                .sum();
        return side * side / 2.0 * Math.log(2 * Math.sinh(2 * beta)) + largest + Math.log(sum / 2);
    }
}
