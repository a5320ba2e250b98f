package org.tiltwalk.dpp.coverage;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The items of highest priority, which is size over a uniform number (Duffield, Lund and Thorup 2007). */
final class PrioritySample {
    /** In the order given. */
    final int[] items;

    /** The highest priority that was left out, or 0. */
    private final double threshold;

    private PrioritySample(int[] items, double threshold) {
        this.items = items;
        this.threshold = threshold;
    }

    static PrioritySample of(int[] items, double[] logPriorities, int most) {
        if (items.length <= most) {
            return new PrioritySample(items, 0);
        }
        double[] sorted = logPriorities.clone();
        Arrays.sort(sorted);
        double least = sorted[sorted.length - most];
        int[] kept = IntStream.range(0, items.length)
                .filter(k -> logPriorities[k] >= least)
                .limit(most)
                .map(k -> items[k])
                .toArray();
        return new PrioritySample(kept, Math.exp(sorted[sorted.length - most - 1]));
    }

    /** How many items one of this size stands for. With these weights, a sum over the sample is unbiased. */
    double weight(double size) {
        return Math.max(1, threshold / size);
    }
}
