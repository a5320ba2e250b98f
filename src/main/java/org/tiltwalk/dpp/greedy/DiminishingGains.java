package org.tiltwalk.dpp.greedy;

/**
 * An objective, as {@link LazyGreedy} needs it. An item's <i>residual</i> is what picking it would now gain, before its
 * weight, on a scale from 0 to 1. No pick raises another item's residual.
 */
public interface DiminishingGains {
    /** How many items {@link #bound} handles best at once. */
    int batchSize();

    /** How many of the likeliest winners a search should bound first, up to a batch. */
    default int favourites() {
        return 1;
    }

    /** Writes an upper bound on the residual of each of the first {@code count} items. */
    void bound(int[] items, int count, double[] bounds);

    /**
     * The residual of an item that was just bounded, or any upper bound on it that is under {@code tooSmall}. By default the
     * bounds are exact.
     */
    default double residual(int item, double bound, double tooSmall) {
        return bound;
    }

    void add(int item);

    /** Called after each pick. If it is cheap now, lowers every item's bound at once and returns true. */
    default boolean boundAll(double[] bounds) {
        return false;
    }
}
