package org.tiltwalk.internal;

import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;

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

    /** Where an increasing function comes within {@code tolerance} of 0, or NaN if it never does. It doubles its step until the root is bracketed. */
    public static double bracketAndBisect(DoubleUnaryOperator function, double start, double tolerance) {
        double low = Double.NEGATIVE_INFINITY;
        double high = Double.POSITIVE_INFINITY;
        double at = start;
        for (double step = 1; step < 1e15; ) {
            double value = function.applyAsDouble(at);
            low = value < 0 ? at : low;
            high = value < 0 ? high : at;
            double next = Double.isFinite(high - low) ? low / 2 + high / 2 : at - Math.copySign(step, value);
            step *= Double.isFinite(high - low) ? 1 : 2;
            if (Math.abs(value) <= tolerance || next == low || next == high) {
                return at;
            }
            at = next;
        }
        return Double.NaN;
    }
}
