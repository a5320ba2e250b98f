package org.tiltwalk.matching.eliminate;

import java.util.Arrays;

/** The logarithm of the total weight, with a bound on its error. */
public record LogPfaffian(double log, double error) {
    private static final double AGREEMENT = 1e-9;

    /**
     * Raises the precision until two levels agree. It returns the more precise value, with their difference in its
     * error bound. If no higher level is affordable, the one below may agree instead.
     */
    public static LogPfaffian of(PivotPlan plan) {
        double log = plan.logTotal;
        int level = plan.level;
        double difference =
                level > 0 && !plan.affords(level + 1) ? Math.abs(plan.factor(level - 1).logTotal - log) : Double.NaN;
        while (!(difference < AGREEMENT * Math.max(1, Math.abs(log)))) {
            double finer = plan.factor(++level).logTotal;
            difference = Math.abs(finer - log);
            log = finer;
        }
        double[] potentials = plan.gauge.potentials;
        // The rounding of each pivot's logarithm, of each potential, and of each weight as often as it is drawn.
        double magnitudes = potentials.length
                + Math.abs(log)
                + Arrays.stream(potentials).map(Math::abs).sum();
        for (int e = 0; e < plan.probabilities.length; e++) {
            if (plan.probabilities[e] > 0) {
                magnitudes += plan.probabilities[e] * Math.abs(plan.gauge.logWeights[e]);
            }
        }
        // A weight that underflows at both levels shows only in the error of the marginals.
        return new LogPfaffian(log + Arrays.stream(potentials).sum(), difference + plan.error + 0x1p-51 * magnitudes);
    }
}
