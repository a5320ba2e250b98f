package org.tiltwalk.internal.simd.wide;

import static org.tiltwalk.internal.simd.wide.DigitFormat.CARRIES;
import static org.tiltwalk.internal.simd.wide.DigitFormat.NO_EXPONENT;
import static org.tiltwalk.internal.simd.wide.DigitFormat.ROUNDER;

import org.tiltwalk.internal.simd.Fma;

/** The wide multiply-adds, one number at a time. */
final class ScalarWideKernels implements WideKernels {
    @Override
    public void addPairs(
            double[] x, int plane, int to, int sign, int scales, int from, int stride, int count, int depth) {
        for (int i = 0; i < count; i++) {
            double high = x[to + i];
            double low = x[plane + to + i];
            for (int k = 0; k < depth; k++) {
                double scale = sign * x[scales + k];
                if (scale != 0) {
                    int at = from + k * stride + i;
                    double product = x[at] * scale;
                    double error = Fma.of(x[plane + at], scale, Fma.cancelling(x[at], scale, -product));
                    error = Fma.of(x[at], sign * x[plane + scales + k], error);
                    double sum = high + product;
                    low += roundingOfSum(high, product, sum) + error;
                    high = sum;
                }
            }
            x[to + i] = high + low;
            x[plane + to + i] = roundingOfSum(high, low, high + low);
        }
    }

    /** Knuth's two-sum. */
    private static double roundingOfSum(double a, double b, double sum) {
        double part = sum - a;
        return (a - (sum - part)) + (b - part);
    }

    @Override
    public void addDigits(DigitFormat format, double[] x, int plane, int to, int sign, int scale, int from, int count) {
        if (x[scale] == 0) {
            return;
        }
        format.loadFactor(x, plane, sign, scale);
        int exponents = format.digits * plane;
        for (int i = 0; i < count; i++) {
            if (x[from + i] != 0) {
                add(format, x, plane, to + i, from + i, x[exponents + scale] + x[exponents + from + i]);
            }
        }
    }

    private static void add(DigitFormat format, double[] x, int plane, int to, int from, double productExponent) {
        int digits = format.digits;
        double oldExponent = x[to] == 0 ? NO_EXPONENT : x[digits * plane + to];
        double top = Math.max(productExponent, oldExponent);
        int productShift = (int) Math.min(digits, top - productExponent);
        int oldShift = (int) Math.min(digits, top - oldExponent);
        double[] term = format.smaller;
        for (int k = 0; k < digits; k++) {
            term[k] = x[k * plane + from];
        }
        double[] sum = format.larger;
        double inverseRadix = 1 / format.radix;
        double carry = 0;
        for (int k = digits - 1; k >= -CARRIES; k--) {
            double value = k < oldShift ? 0 : x[(k - oldShift) * plane + to];
            for (int j = 0; j <= k - productShift; j++) {
                value += format.factor[j] * term[k - productShift - j];
            }
            value += carry;
            carry = (value * inverseRadix + ROUNDER) - ROUNDER;
            sum[k + CARRIES] = value - carry * format.radix;
        }
        int zeros = 0;
        while (zeros < digits + CARRIES && sum[zeros] == 0) {
            zeros++;
        }
        for (int k = 0; k < digits; k++) {
            x[k * plane + to] = k + zeros < digits + CARRIES ? sum[k + zeros] : 0;
        }
        x[digits * plane + to] = top + CARRIES - zeros;
    }
}
