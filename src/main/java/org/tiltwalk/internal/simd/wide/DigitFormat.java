package org.tiltwalk.internal.simd.wide;

import org.tiltwalk.internal.simd.Simd;

/**
 * Floating-point numbers Σ d[k] · radix^(e - k), stored as the digits d and then the exponent e. The digits are signed
 * integers of at most half the radix, so small that a sum of their products is exact in a double. The first is 0 only
 * if all are. An instance holds scratch memory, and belongs to one thread.
 */
public final class DigitFormat {
    /** Adding this and subtracting it again rounds to an integer. */
    static final double ROUNDER = 0x1.8p52;

    /** The exponent that 0 is taken to have: below any other. */
    static final double NO_EXPONENT = -0x1p60;

    /** The leading places that the carries of a product can reach. */
    static final int CARRIES = 2;

    final int digits;
    final double radix;

    /** The digits of the scalar factor. */
    final double[] factor;

    /** A vector for each digit of the term with the larger exponent, after the carries. The sum replaces it. */
    final double[] larger;

    final double[] smaller;

    /** A format that keeps at least so many bits. */
    public DigitFormat(int bits) {
        digits = digits(bits);
        radix = 1 << digitBits(bits);
        factor = new double[digits];
        larger = new double[(digits + CARRIES) * Simd.LANES];
        smaller = new double[digits * Simd.LANES];
    }

    /** The binary logarithm of the radix. */
    public static int digitBits(int bits) {
        int width = 25;
        while ((long) digitsFor(bits, width) << (2 * width - 2) > 1L << 52) {
            width--;
        }
        return width;
    }

    public static int digits(int bits) {
        return digitsFor(bits, digitBits(bits));
    }

    /** The first digit may hold one bit, and the last is lost by truncating a product. */
    private static int digitsFor(int bits, int width) {
        return Math.ceilDiv(bits, width) + 2;
    }

    void loadFactor(double[] x, int plane, int sign, int scale) {
        for (int k = 0; k < digits; k++) {
            factor[k] = sign * x[k * plane + scale];
        }
    }
}
