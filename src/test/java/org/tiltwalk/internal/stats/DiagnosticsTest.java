package org.tiltwalk.internal.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Random;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;

class DiagnosticsTest {
    /** Stationary autoregressive chains of unit variance. */
    private static double[][] autoregressive(int chains, int length, double correlation) {
        Random random = new Random(1);
        double[][] draws = new double[chains][length];
        for (double[] chain : draws) {
            double x = random.nextGaussian();
            for (int i = 0; i < length; i++) {
                x = correlation * x + Math.sqrt(1 - correlation * correlation) * random.nextGaussian();
                chain[i] = x;
            }
        }
        return draws;
    }

    @Test
    void quantilesAreNormal() {
        NormalDistribution normal = new NormalDistribution();
        for (double z = -6; z <= 5; z += 0.01) {
            assertThat(NormalScores.quantile(normal.cumulativeProbability(z))).isCloseTo(z, within(1e-8));
        }
    }

    @Test
    void effectiveSizeFollowsTheAutocorrelation() {
        for (double correlation : new double[] {-0.3, 0, 0.9, 0.998}) {
            int length = correlation > 0.99 ? 100_000 : 10_000;
            Diagnostics found = Diagnostics.of(autoregressive(4, length, correlation));
            double expected = 4.0 * length * (1 - correlation) / (1 + correlation);
            assertThat(found.ess()).isCloseTo(expected, withinPercentage(25));
            assertThat(found.standardError()).isCloseTo(1 / Math.sqrt(expected), withinPercentage(15));
        }
    }

    @Test
    void rhatSeesAShiftAScaleAndATrend() {
        assertThat(Diagnostics.of(autoregressive(4, 1000, 0)).rhat()).isLessThan(1.005);
        double[][] shifted = autoregressive(4, 1000, 0);
        Arrays.setAll(shifted[0], i -> shifted[0][i] + 1);
        double[][] scaled = autoregressive(4, 1000, 0);
        Arrays.setAll(scaled[0], i -> scaled[0][i] * 3);
        double[][] drifting = autoregressive(1, 1000, 0);
        Arrays.setAll(drifting[0], i -> drifting[0][i] + i / 500.0);
        for (double[][] chains : new double[][][] {shifted, scaled, drifting}) {
            assertThat(Diagnostics.of(chains).rhat()).isGreaterThan(1.05);
        }
    }

    @Test
    void chainsThatNeverMoveAreWorthOneDraw() {
        for (double other : new double[] {0.1, 0.7}) {
            double[][] stuck = new double[2][100];
            Arrays.fill(stuck[0], 0.1);
            Arrays.fill(stuck[1], other);
            assertThat(Diagnostics.of(stuck).ess()).isEqualTo(1);
            assertThat(Diagnostics.of(stuck).rhat()).isInfinite();
        }
    }

    @Test
    void aLargeOffsetChangesNoRank() {
        double[][] chains = autoregressive(4, 1000, 0.5);
        double ess = Diagnostics.of(chains).ess();
        for (double[] chain : chains) {
            Arrays.setAll(chain, i -> chain[i] + 1e11);
        }
        assertThat(Diagnostics.of(chains).ess()).isCloseTo(ess, withinPercentage(0.1));
    }
}
