package org.tiltwalk.dpp.coverage;

import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** The items of highest priority, which is size over a uniform number (Duffield, Lund and Thorup 2007). */
final class PrioritySample {
    /** Ascending. */
    final int[] items;

    /** The highest priority that was left out, or 0. */
    private final double threshold;

    private PrioritySample(int[] items, double threshold) {
        this.items = items;
        this.threshold = threshold;
    }

    /** Of some ascending items, at most so many. One whose priority is -∞ is never taken. */
    static PrioritySample of(int[] items, double[] logPriorities, int most) {
        double cut = items.length <= most ? Double.NEGATIVE_INFINITY : leastOfHighest(logPriorities, most + 1);
        int[] kept = IntStream.range(0, items.length)
                .filter(k -> logPriorities[k] > cut)
                .map(k -> items[k])
                .toArray();
        return new PrioritySample(kept, Math.exp(cut));
    }

    private static double leastOfHighest(double[] values, int count) {
        PriorityQueue<Double> highest = new PriorityQueue<>();
        for (double value : values) {
            if (highest.size() < count) {
                highest.add(value);
            } else if (value > highest.element()) {
                highest.remove();
                highest.add(value);
            }
        }
        return highest.element();
    }

    /** How many items one stands for, which makes a sum over the sample unbiased. One that is not in it stands for itself. */
    double weight(int item, double size) {
        return Arrays.binarySearch(items, item) < 0 ? 1 : Math.max(1, threshold / size);
    }
}
