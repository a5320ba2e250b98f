package org.tiltwalk.internal.simd.matrix;

import org.jspecify.annotations.Nullable;
import org.tiltwalk.internal.simd.Processor;
import org.tiltwalk.internal.simd.Simd;

/** As {@link FloatDots}, for signed bytes. The sums are exact until they are rounded to floats, so every machine agrees. */
public interface ByteDots {
    ByteDots ACTIVE = Simd.AVAILABLE && Processor.MASKS_AND_ROOTS ? new VectorByteDots() : new ScalarByteDots();

    /** A longer sum could overflow an int. */
    int LONGEST = Integer.MAX_VALUE / (Byte.MIN_VALUE * Byte.MIN_VALUE);

    /** Writes the products of a, b, c and d with x, or each with itself if x is null. */
    void four(
            byte @Nullable [] x,
            int xFrom,
            byte[] a,
            int aFrom,
            byte[] b,
            int bFrom,
            byte[] c,
            int cFrom,
            byte[] d,
            int dFrom,
            int length,
            float[] out);
}
