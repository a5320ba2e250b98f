package org.tiltwalk.internal.simd;

import static org.tiltwalk.internal.simd.Species.DOUBLES;

import jdk.incubator.vector.DoubleVector;

/** The row operations on the Vector API: C2 does not vectorize a loop over two ranges of one array. */
public final class VectorBlockKernels implements BlockKernels {
    private static final int LANES = DOUBLES.length();

    @Override
    public void addScaled(double[] numbers, int to, double scale, int from, int length) {
        DoubleVector scales = DoubleVector.broadcast(DOUBLES, scale);
        int i = 0;
        for (; i <= length - LANES; i += LANES) {
            DoubleVector.fromArray(DOUBLES, numbers, from + i)
                    .fma(scales, DoubleVector.fromArray(DOUBLES, numbers, to + i))
                    .intoArray(numbers, to + i);
        }
        for (; i < length; i++) {
            numbers[to + i] = Math.fma(numbers[from + i], scale, numbers[to + i]);
        }
    }
}
