package org.tiltwalk.internal.stats;

import java.util.Arrays;

/** Replaces numbers by the normal quantiles of their ranks, so that heavy tails cannot hide a disagreement. */
final class NormalScores {
    // Acklam's rational approximations, highest power first: the relative error is under 1.2e-9.
    private static final double TAIL = 0.02425;
    private static final double[] CENTRE_TOP = {
        -39.69683028665376,
        220.9460984245205,
        -275.9285104469687,
        138.357751867269,
        -30.66479806614716,
        2.506628277459239
    };
    private static final double[] CENTRE_BOTTOM = {
        -54.47609879822406, 161.5858368580409, -155.6989798598866, 66.80131188771972, -13.28068155288572, 1
    };
    private static final double[] TAIL_TOP = {
        -0.007784894002430293,
        -0.3223964580411365,
        -2.400758277161838,
        -2.549732539343734,
        4.374664141464968,
        2.938163982698783
    };
    private static final double[] TAIL_BOTTOM = {
        0.007784695709041462, 0.3224671290700398, 2.445134137142996, 3.754408661907416, 1
    };

    private NormalScores() {}

    /** Writes each value's score, giving ties their mean rank, and returns the median. */
    static double write(double[] values, double[] scores) {
        int count = values.length;
        // Each key is a value's sortable bits with its index in the low bits, so one primitive sort ranks them.
        // Subtracting values[0] first keeps the differences between values out of those low bits.
        long placeMask = Long.highestOneBit(count) * 2 - 1;
        long[] keys = new long[count];
        for (int i = 0; i < count; i++) {
            long bits = Double.doubleToRawLongBits(values[i] - values[0] + 0.0);
            keys[i] = ((bits ^ ((bits >> 63) >>> 1)) & ~placeMask) | i;
        }
        Arrays.sort(keys);
        double median =
                (values[(int) (keys[(count - 1) / 2] & placeMask)] + values[(int) (keys[count / 2] & placeMask)]) / 2;
        int first = 0;
        while (first < count) {
            int end = first + 1;
            while (end < count && (keys[end] | placeMask) == (keys[first] | placeMask)) {
                end++;
            }
            double score = quantile(((first + 1.0 + end) / 2 - 0.375) / (count + 0.25));
            for (; first < end; first++) {
                scores[(int) (keys[first] & placeMask)] = score;
            }
        }
        return median;
    }

    static double quantile(double probability) {
        double tail = Math.min(probability, 1 - probability);
        double offset = probability - 0.5;
        if (tail >= TAIL) {
            return offset * horner(CENTRE_TOP, offset * offset) / horner(CENTRE_BOTTOM, offset * offset);
        }
        double radius = Math.sqrt(-2 * StrictMath.log(tail));
        return Math.copySign(horner(TAIL_TOP, radius) / horner(TAIL_BOTTOM, radius), offset);
    }

    private static double horner(double[] coefficients, double x) {
        double sum = 0;
        for (double coefficient : coefficients) {
            sum = sum * x + coefficient;
        }
        return sum;
    }
}
