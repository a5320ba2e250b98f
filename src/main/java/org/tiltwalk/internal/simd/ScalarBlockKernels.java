package org.tiltwalk.internal.simd;

/** The row operations one number at a time. */
public final class ScalarBlockKernels implements BlockKernels {
    @Override
    public void addScaled(double[] numbers, int to, double scale, int from, int length) {
        for (int i = 0; i < length; i++) {
            numbers[to + i] = Math.fma(numbers[from + i], scale, numbers[to + i]);
        }
    }
}
