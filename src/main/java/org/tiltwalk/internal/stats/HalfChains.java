package org.tiltwalk.internal.stats;

import org.tiltwalk.internal.simd.Kernels;

/** The variances within and between the halves of chains, which lie one after another in an array. */
final class HalfChains {
    /** Past this lag the draws are averaged in groups, which keeps the cost linear in their number. */
    private static final int MAX_LAG = 1024;

    private static final int GROUP = 8;

    private final double[] draws;
    private final double[] centred;
    private final int halves;
    private final int length;
    private final double within;
    private final double total;

    HalfChains(double[] draws, int halves) {
        this.draws = draws;
        this.halves = halves;
        length = draws.length / halves;
        centred = new double[draws.length];
        double[] means = new double[halves];
        double grandMean = 0;
        for (int half = 0; half < halves; half++) {
            int from = half * length;
            double sum = 0;
            for (int i = from; i < from + length; i++) {
                sum += draws[i] - draws[from];
            }
            means[half] = draws[from] + sum / length;
            grandMean += means[half] / halves;
            for (int i = from; i < from + length; i++) {
                centred[i] = draws[i] - means[half];
            }
        }
        double between = 0;
        for (double mean : means) {
            between += (mean - grandMean) * (mean - grandMean) / (halves - 1);
        }
        double variance = autocovariance(0);
        within = variance * length / (length - 1);
        total = variance + between;
    }

    /** Infinite if no half moves. */
    double rhat() {
        return within > 0 ? Math.sqrt(total / within) : Double.POSITIVE_INFINITY;
    }

    /** By Geyer's initial monotone sequence of the autocorrelations; 1 if no half moves. */
    double effectiveSize() {
        if (!(within > 0)) {
            return 1;
        }
        double time = -1;
        double even = 1;
        double pair = even + autocorrelation(1);
        double least = pair;
        for (int lag = 2; lag < length - 2 && pair > 0; lag += 2) {
            if (lag > MAX_LAG) {
                HalfChains groups = grouped();
                return groups.effectiveSize() * total / groups.total;
            }
            least = Math.min(least, pair);
            time += 2 * least;
            even = autocorrelation(lag);
            pair = even + autocorrelation(lag + 1);
        }
        time += pair >= 0 ? even : Math.max(even, 0);
        return draws.length / Math.max(time, 1 / StrictMath.log10(draws.length));
    }

    private HalfChains grouped() {
        int groups = length / GROUP;
        double[] means = new double[halves * groups];
        for (int half = 0; half < halves; half++) {
            for (int i = 0; i < groups * GROUP; i++) {
                means[half * groups + i / GROUP] += draws[half * length + i] / GROUP;
            }
        }
        return new HalfChains(means, halves);
    }

    private double autocorrelation(int lag) {
        return 1 - (within - autocovariance(lag)) / total;
    }

    private double autocovariance(int lag) {
        double sum = 0;
        for (int from = 0; from < centred.length; from += length) {
            sum += Kernels.ACTIVE.dot(centred, from, centred, from + lag, length - lag);
        }
        return sum / centred.length;
    }
}
