package org.tiltwalk.cli.dpp;

import java.util.Arrays;

/** Turns decimals that were printed from floats back into those floats, so that a kernel is judged at their precision. */
final class PrintedFloats {
    /** The number of decimal digits that a double always preserves. */
    private static final int MOST_DIGITS = 15;

    /** If no number has this many digits, they were typed or rounded, and not printed from floats. */
    private static final int FLOAT_DIGITS = 7;

    private PrintedFloats() {}

    /**
     * Rounds the values to floats, in place, if each agrees with a float to its last printed digit, and some have at
     * least {@link #FLOAT_DIGITS} digits. Returns whether it did.
     */
    static boolean restore(double[] values) {
        int longest = 0;
        for (double value : values) {
            double error = Math.abs((float) value - value);
            if (error == 0) {
                continue;
            }
            double lastPlace = Math.pow(10, Math.floor(Math.log10(Math.abs(value))) + 1 - MOST_DIGITS);
            int digits = MOST_DIGITS;
            for (long mantissa = Math.round(value / lastPlace); mantissa % 10 == 0 && digits > 1; mantissa /= 10) {
                lastPlace *= 10;
                digits--;
            }
            if (!(error <= 0.5 * lastPlace + 4 * Math.ulp(value))) {
                return false;
            }
            longest = Math.max(longest, digits);
        }
        if (longest >= FLOAT_DIGITS) {
            Arrays.setAll(values, i -> (float) values[i]);
        }
        return longest >= FLOAT_DIGITS;
    }
}
