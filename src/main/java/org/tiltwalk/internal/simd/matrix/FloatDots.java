package org.tiltwalk.internal.simd.matrix;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.internal.simd.Simd;

/** Dot products of floats, four at a time so that they share the loads of one vector. */
public interface FloatDots {
    FloatDots ACTIVE = Simd.AVAILABLE ? new VectorFloatDots() : new ScalarFloatDots();

    int AT_ONCE = 4;

    /**
     * Writes to {@code out[j]} the product of the {@code length} numbers from {@code x[xFrom]} with those from {@code
     * others[first + j][starts[first + j]]}, for j below 4. Each product is summed in a fixed order, so its bits depend on the lane count
     * but not on the other three, nor on which of its two vectors is x.
     */
    void four(float[] x, int xFrom, float[][] others, int[] starts, int first, int length, float[] out);

    /** The same for a, b, c and d. If x is null, each is multiplied by itself, with the bits that it would have as x. */
    void four(
            float @Nullable [] x,
            int xFrom,
            float[] a,
            int aFrom,
            float[] b,
            int bFrom,
            float[] c,
            int cFrom,
            float[] d,
            int dFrom,
            int length,
            float[] out);

    /** The same, with the same bits, for vectors that start at these floats of one segment. A negative x stands for null. */
    void four(MemorySegment floats, long x, long a, long b, long c, long d, int length, float[] out);
}
