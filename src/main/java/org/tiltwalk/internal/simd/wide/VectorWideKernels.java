package org.tiltwalk.internal.simd.wide;

import static org.tiltwalk.internal.simd.Species.DOUBLES;
import static org.tiltwalk.internal.simd.wide.DigitFormat.CARRIES;
import static org.tiltwalk.internal.simd.wide.DigitFormat.NO_EXPONENT;
import static org.tiltwalk.internal.simd.wide.DigitFormat.ROUNDER;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorMask;

/**
 * The wide multiply-adds on the Vector API, for processors with FMA. The steps on digits are separate methods that meet
 * in scratch memory, so that each is small enough for the JIT to keep its vectors in registers.
 */
final class VectorWideKernels implements WideKernels {
    private static final int LANES = DOUBLES.length();
    private static final ScalarWideKernels TAILS = new ScalarWideKernels();

    @Override
    public void addPairs(
            double[] x, int plane, int to, int sign, int scales, int from, int stride, int count, int depth) {
        int i = 0;
        for (; i <= count - LANES; i += LANES) {
            addPairVector(x, plane, to + i, sign, scales, from + i, stride, depth);
        }
        if (i < count) {
            TAILS.addPairs(x, plane, to + i, sign, scales, from + i, stride, count - i, depth);
        }
    }

    private static void addPairVector(
            double[] x, int plane, int to, int sign, int scales, int from, int stride, int depth) {
        DoubleVector high = DoubleVector.fromArray(DOUBLES, x, to);
        DoubleVector low = DoubleVector.fromArray(DOUBLES, x, plane + to);
        for (int k = 0; k < depth; k++) {
            if (x[scales + k] != 0) {
                DoubleVector scale = DoubleVector.broadcast(DOUBLES, sign * x[scales + k]);
                DoubleVector term = DoubleVector.fromArray(DOUBLES, x, from + k * stride);
                DoubleVector product = term.mul(scale);
                DoubleVector error = DoubleVector.fromArray(DOUBLES, x, plane + from + k * stride)
                        .fma(scale, term.fma(scale, product.neg()));
                error = term.fma(DoubleVector.broadcast(DOUBLES, sign * x[plane + scales + k]), error);
                DoubleVector sum = high.add(product);
                DoubleVector part = sum.sub(high);
                low = low.add(high.sub(sum.sub(part)).add(product.sub(part)).add(error));
                high = sum;
            }
        }
        DoubleVector sum = high.add(low);
        DoubleVector part = sum.sub(high);
        sum.intoArray(x, to);
        high.sub(sum.sub(part)).add(low.sub(part)).intoArray(x, plane + to);
    }

    @Override
    public void addDigits(DigitFormat format, double[] x, int plane, int to, int sign, int scale, int from, int count) {
        if (x[scale] == 0) {
            return;
        }
        format.loadFactor(x, plane, sign, scale);
        int i = 0;
        for (; i <= count - LANES; i += LANES) {
            if (gatherTerm(format, x, plane, from + i)) {
                multiply(format);
                order(format, x, plane, to + i, from + i, x[format.digits * plane + scale]);
                align(format);
                add(format);
                normalize(format, x, plane, to + i);
            }
        }
        if (i < count) {
            TAILS.addDigits(format, x, plane, to + i, sign, scale, from + i, count - i);
        }
    }

    /** Copies the digits of a vector of numbers to adjacent places, unless all are 0. */
    private static boolean gatherTerm(DigitFormat format, double[] x, int plane, int from) {
        if (DoubleVector.fromArray(DOUBLES, x, from).eq(0).allTrue()) {
            return false;
        }
        for (int k = 0; k < format.digits; k++) {
            DoubleVector.fromArray(DOUBLES, x, k * plane + from).intoArray(format.smaller, k * LANES);
        }
        return true;
    }

    /** The leading half of the digits' convolution, two places at a time, which share their loads. */
    private static void multiply(DigitFormat format) {
        double[] factor = format.factor;
        double[] term = format.smaller;
        for (int place = 0; place < format.digits; place += 2) {
            int k = Math.min(place, format.digits - 2);
            DoubleVector scale = DoubleVector.broadcast(DOUBLES, factor[k + 1]);
            DoubleVector first = DoubleVector.zero(DOUBLES);
            DoubleVector second = first;
            for (int j = 0; j <= k; j++) {
                DoubleVector digit = DoubleVector.fromArray(DOUBLES, term, j * LANES);
                second = digit.fma(scale, second);
                scale = DoubleVector.broadcast(DOUBLES, factor[k - j]);
                first = digit.fma(scale, first);
            }
            first.intoArray(format.larger, (CARRIES + k) * LANES);
            DoubleVector.fromArray(DOUBLES, term, (k + 1) * LANES)
                    .fma(scale, second)
                    .intoArray(format.larger, (CARRIES + k + 1) * LANES);
        }
    }

    /**
     * Sorts the product and the old number by exponent. The larger exponent goes to the result, and the gap between
     * them to the first place of the carries.
     */
    private static void order(DigitFormat format, double[] x, int plane, int to, int from, double scaleExponent) {
        int exponents = format.digits * plane;
        DoubleVector none = DoubleVector.broadcast(DOUBLES, NO_EXPONENT);
        DoubleVector product = DoubleVector.fromArray(DOUBLES, x, exponents + from)
                .add(scaleExponent)
                .blend(none, DoubleVector.fromArray(DOUBLES, x, from).eq(0));
        DoubleVector old = DoubleVector.fromArray(DOUBLES, x, exponents + to)
                .blend(none, DoubleVector.fromArray(DOUBLES, x, to).eq(0));
        VectorMask<Double> swap = product.lt(old);
        product.blend(old, swap).intoArray(x, exponents + to);
        DoubleVector gap = product.sub(old).abs();
        VectorMask<Double> near = gap.lt(format.digits);
        DoubleVector zero = DoubleVector.zero(DOUBLES);
        zero.blend(gap, near).intoArray(format.larger, 0);
        for (int k = 0; k < format.digits; k++) {
            DoubleVector a = DoubleVector.fromArray(DOUBLES, format.larger, (CARRIES + k) * LANES);
            DoubleVector b = DoubleVector.fromArray(DOUBLES, x, k * plane + to);
            a.blend(b, swap).intoArray(format.larger, (CARRIES + k) * LANES);
            zero.blend(b.blend(a, swap), near).intoArray(format.smaller, k * LANES);
        }
    }

    /** Shifts each lane of the smaller term right by its gap, as a barrel shifter does. */
    private static void align(DigitFormat format) {
        double[] term = format.smaller;
        DoubleVector zero = DoubleVector.zero(DOUBLES);
        for (int step = Integer.highestOneBit(format.digits - 1); step > 0; step /= 2) {
            DoubleVector gap = DoubleVector.fromArray(DOUBLES, format.larger, 0);
            VectorMask<Double> stay = gap.lt(step);
            if (!stay.allTrue()) {
                gap.sub(step).blend(gap, stay).intoArray(format.larger, 0);
                for (int k = format.digits - 1; k >= step; k--) {
                    DoubleVector.fromArray(DOUBLES, term, (k - step) * LANES)
                            .blend(DoubleVector.fromArray(DOUBLES, term, k * LANES), stay)
                            .intoArray(term, k * LANES);
                }
                for (int k = 0; k < step; k++) {
                    zero.blend(DoubleVector.fromArray(DOUBLES, term, k * LANES), stay)
                            .intoArray(term, k * LANES);
                }
            }
        }
    }

    /** Adds the aligned terms, and carries. */
    private static void add(DigitFormat format) {
        double[] sum = format.larger;
        DoubleVector minusRadix = DoubleVector.broadcast(DOUBLES, -format.radix);
        DoubleVector inverseRadix = DoubleVector.broadcast(DOUBLES, 1 / format.radix);
        DoubleVector rounder = DoubleVector.broadcast(DOUBLES, ROUNDER);
        DoubleVector carry = DoubleVector.zero(DOUBLES);
        for (int k = format.digits - 1; k >= 0; k--) {
            DoubleVector value = DoubleVector.fromArray(DOUBLES, sum, (CARRIES + k) * LANES)
                    .add(DoubleVector.fromArray(DOUBLES, format.smaller, k * LANES))
                    .add(carry);
            carry = value.fma(inverseRadix, rounder).sub(rounder);
            carry.fma(minusRadix, value).intoArray(sum, (CARRIES + k) * LANES);
        }
        DoubleVector last = carry.fma(inverseRadix, rounder).sub(rounder);
        last.fma(minusRadix, carry).intoArray(sum, LANES);
        last.intoArray(sum, 0);
    }

    /** Shifts each lane's leading zeros out, and stores the result. */
    private static void normalize(DigitFormat format, double[] x, int plane, int to) {
        int places = format.digits + CARRIES;
        int exponent = format.digits * plane + to;
        DoubleVector.fromArray(DOUBLES, x, exponent).add(CARRIES).intoArray(x, exponent);
        for (int step = Integer.highestOneBit(places - 1); step > 0; step /= 2) {
            dropZeros(format.larger, places, step, x, exponent);
        }
        for (int k = 0; k < format.digits; k++) {
            DoubleVector.fromArray(DOUBLES, format.larger, k * LANES).intoArray(x, k * plane + to);
        }
    }

    /** Shifts left by {@code step} the lanes that start with so many zeros. */
    private static void dropZeros(double[] sum, int places, int step, double[] x, int exponent) {
        DoubleVector zero = DoubleVector.zero(DOUBLES);
        DoubleVector leading = zero;
        for (int k = 0; k < step; k++) {
            leading =
                    leading.add(DoubleVector.fromArray(DOUBLES, sum, k * LANES).abs());
        }
        VectorMask<Double> move = leading.eq(zero);
        if (move.anyTrue()) {
            DoubleVector old = DoubleVector.fromArray(DOUBLES, x, exponent);
            old.blend(old.sub(step), move).intoArray(x, exponent);
            for (int k = 0; k < places - step; k++) {
                DoubleVector.fromArray(DOUBLES, sum, k * LANES)
                        .blend(DoubleVector.fromArray(DOUBLES, sum, (k + step) * LANES), move)
                        .intoArray(sum, k * LANES);
            }
            for (int k = places - step; k < places; k++) {
                DoubleVector.fromArray(DOUBLES, sum, k * LANES)
                        .blend(zero, move)
                        .intoArray(sum, k * LANES);
            }
        }
    }
}
