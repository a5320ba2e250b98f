package org.tiltwalk.internal.simd.wide;

import org.tiltwalk.internal.simd.Fma;
import org.tiltwalk.internal.simd.Processor;
import org.tiltwalk.internal.simd.Simd;

/**
 * Multiply-adds on rows of wide numbers. Part k of number i is {@code x[k * plane + i]}, so that a vector holds the same
 * part of adjacent numbers. A number gets the same bits at any lane count.
 */
public interface WideKernels {
    WideKernels ACTIVE = Simd.AVAILABLE && Fma.FUSED && Processor.MASKS_AND_ROOTS
            ? new VectorWideKernels()
            : new ScalarWideKernels();

    /**
     * x[to + i] += sign · Σ x[scales + k] · x[from + k · stride + i] for i below {@code count} and k below {@code depth},
     * in double-doubles: a high part and a low part.
     */
    void addPairs(double[] x, int plane, int to, int sign, int scales, int from, int stride, int count, int depth);

    /** x[to + i] += sign · x[scale] · x[from + i] for i below {@code count}, in numbers of the given format. */
    void addDigits(DigitFormat format, double[] x, int plane, int to, int sign, int scale, int from, int count);
}
