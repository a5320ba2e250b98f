package org.tiltwalk.internal;

import java.util.function.DoublePredicate;

/** Roots of monotone functions. */
public final class Roots {
    private Roots() {}

    /** Halves the range from 0 to {@code limit} so many times, and returns the least point seen that is not below the root. */
    public static double bisect(DoublePredicate belowRoot, double limit, int halvings) {
        double low = 0;
        double high = limit;
        for (int halving = 0; halving < halvings; halving++) {
            double middle = (low + high) / 2;
            if (belowRoot.test(middle)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return high;
    }
}
