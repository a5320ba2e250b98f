package org.tiltwalk.langevin;

import java.util.Arrays;
import org.tiltwalk.internal.stats.Diagnostics;

/**
 * One coordinate's summary, and how well the draws fix the ends of its 95% interval (Vehtari et al. 2021).
 *
 * @param tailEss the lesser of the effective sample sizes at the two ends
 * @param intervalError the greater of the ends' Monte Carlo errors, as a share of half the interval's width
 */
record Marginal(Summary summary, double tailEss, double intervalError) {
    private static final double TAIL = 0.025;

    static Marginal of(String name, double[][] chains) {
        Diagnostics found = Diagnostics.of(chains);
        int length = chains[0].length;
        double[] sorted = new double[chains.length * length];
        for (int chain = 0; chain < chains.length; chain++) {
            System.arraycopy(chains[chain], 0, sorted, chain * length, length);
        }
        Arrays.sort(sorted);
        Summary summary = new Summary(
                name,
                found.mean(),
                found.sd(),
                found.standardError(),
                found.ess(),
                found.rhat(),
                quantile(sorted, TAIL),
                quantile(sorted, 0.5),
                quantile(sorted, 1 - TAIL));
        double tailEss = Double.POSITIVE_INFINITY;
        double error = 0;
        for (double end : new double[] {TAIL, 1 - TAIL}) {
            double ess = Diagnostics.quantileEss(chains, quantile(sorted, end));
            double spread = Math.min(TAIL / 2, Math.sqrt(TAIL * (1 - TAIL) / ess));
            tailEss = Math.min(tailEss, ess);
            error = Math.max(error, quantile(sorted, end + spread) - quantile(sorted, end - spread));
        }
        return new Marginal(summary, tailEss, error > 0 ? error / (summary.upper() - summary.lower()) : 0);
    }

    /** Interpolates between order statistics, as R and NumPy do by default. */
    private static double quantile(double[] sorted, double probability) {
        double place = probability * (sorted.length - 1);
        int below = (int) place;
        return sorted[below] + (place - below) * (sorted[below + 1] - sorted[below]);
    }
}
