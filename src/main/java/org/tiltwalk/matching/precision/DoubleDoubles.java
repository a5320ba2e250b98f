package org.tiltwalk.matching.precision;

import org.tiltwalk.internal.simd.Fma;
import org.tiltwalk.internal.simd.wide.WideKernels;

/** Numbers of about 106 bits, each the unevaluated sum of two doubles (Dekker 1971). */
final class DoubleDoubles extends Reals {
    /** The terms that are summed between normalizations. More would let the low part grow, and lose bits. */
    private static final int RUN = 16;

    DoubleDoubles(int size) {
        super(size, 2, 0);
    }

    @Override
    public int bits() {
        return bits(1);
    }

    @Override
    public NumberArray blank(int size) {
        return new DoubleDoubles(size);
    }

    @Override
    public void invert(int at) {
        double guess = 1 / parts[at];
        double correction = guess * Fma.of(-guess, parts[plane + at], Fma.cancelling(-guess, parts[at], 1));
        parts[at] = guess + correction;
        parts[plane + at] = correction - (parts[at] - guess);
    }

    @Override
    public void addScaled(int to, int sign, int scale, int from, int count) {
        WideKernels.ACTIVE.addPairs(parts, plane, to, sign, scale, from, 0, count, 1);
    }

    @Override
    public void addProduct(
            int c, int cStride, int sign, int a, int aStride, int b, int bStride, int rows, int columns, int depth) {
        for (int k = 0; k < depth; k += RUN) {
            int terms = Math.min(RUN, depth - k);
            for (int i = 0; i < rows; i++) {
                WideKernels.ACTIVE.addPairs(
                        parts,
                        plane,
                        c + i * cStride,
                        sign,
                        a + i * aStride + k,
                        b + k * bStride,
                        bStride,
                        columns,
                        terms);
            }
        }
    }
}
