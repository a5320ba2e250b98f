package org.tiltwalk.internal.simd.matrix;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** The products without vectors. They are summed in doubles, since one long sum of floats would lose more digits. */
final class ScalarFloatDots implements FloatDots {
    @Override
    public void four(float[] x, int xFrom, float[][] others, int[] starts, int first, int length, float[] out) {
        for (int j = 0; j < AT_ONCE; j++) {
            out[j] = dot(x, xFrom, others[first + j], starts[first + j], length);
        }
    }

    @Override
    public void four(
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
            float[] out) {
        out[0] = dot(x, xFrom, a, aFrom, length);
        out[1] = dot(x, xFrom, b, bFrom, length);
        out[2] = dot(x, xFrom, c, cFrom, length);
        out[3] = dot(x, xFrom, d, dFrom, length);
    }

    @Override
    public void four(MemorySegment floats, long x, long a, long b, long c, long d, int length, float[] out) {
        out[0] = dot(floats, x, a, 0, length);
        out[1] = dot(floats, x, b, 0, length);
        out[2] = dot(floats, x, c, 0, length);
        out[3] = dot(floats, x, d, 0, length);
    }

    static float dot(MemorySegment floats, long x, long y, int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += floats.getAtIndex(JAVA_FLOAT_UNALIGNED, (x < 0 ? y : x) + i)
                    * floats.getAtIndex(JAVA_FLOAT_UNALIGNED, y + i);
        }
        return (float) sum;
    }

    static float dot(float @Nullable [] x, int xFrom, float[] y, int yFrom, int length) {
        if (x == null) {
            return dot(y, yFrom, y, yFrom, length);
        }
        double sum = 0;
        for (int i = 0; i < length; i++) {
            sum += x[xFrom + i] * y[yFrom + i];
        }
        return (float) sum;
    }
}
