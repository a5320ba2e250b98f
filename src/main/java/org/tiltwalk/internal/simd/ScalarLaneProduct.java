package org.tiltwalk.internal.simd;

/** The product one number at a time. */
final class ScalarLaneProduct implements LaneProduct {
    @Override
    public void add(
            double[] a,
            int aFrom,
            int rowStride,
            int innerStride,
            int rows,
            int inner,
            double[] b,
            int bFrom,
            double[] c,
            int cFrom,
            int width) {
        for (int row = 0; row < rows; row++) {
            addRow(a, aFrom + row * rowStride, innerStride, inner, b, bFrom, c, cFrom + row * width, width, width);
        }
    }

    @Override
    public void subtractSquares(double[] weights, double[] b, int from, int to, double[] sums, int width) {
        for (int k = from; k < to; k++) {
            for (int lane = 0; lane < width; lane++) {
                sums[lane] -= b[k * width + lane] * b[k * width + lane] * weights[k];
            }
        }
    }

    static void addRow(
            double[] a,
            int aFrom,
            int stride,
            int inner,
            double[] b,
            int bFrom,
            double[] c,
            int cFrom,
            int lanes,
            int width) {
        for (int k = 0; k < inner; k++) {
            double entry = a[aFrom + k * stride];
            for (int lane = 0; lane < lanes; lane++) {
                c[cFrom + lane] = Math.fma(b[bFrom + k * width + lane], entry, c[cFrom + lane]);
            }
        }
    }
}
