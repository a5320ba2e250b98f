package org.tiltwalk.internal.simd.matrix;

import org.jspecify.annotations.Nullable;

/** The products of bytes without vectors. */
final class ScalarByteDots implements ByteDots {
    @Override
    public void four(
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
            float[] out) {
        out[0] = dot(x, xFrom, a, aFrom, length);
        out[1] = dot(x, xFrom, b, bFrom, length);
        out[2] = dot(x, xFrom, c, cFrom, length);
        out[3] = dot(x, xFrom, d, dFrom, length);
    }

    static int dot(byte @Nullable [] x, int xFrom, byte[] y, int yFrom, int length) {
        if (x == null) {
            return dot(y, yFrom, y, yFrom, length);
        }
        int sum = 0;
        for (int i = 0; i < length; i++) {
            sum += x[xFrom + i] * y[yFrom + i];
        }
        return sum;
    }
}
