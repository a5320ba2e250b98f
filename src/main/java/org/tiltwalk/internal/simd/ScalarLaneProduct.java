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
            double[] c,
            int width) {
        for (int row = 0; row < rows; row++) {
            addRow(a, aFrom + row * rowStride, innerStride, inner, b, c, row * width, 0, width);
        }
    }

    static void addRow(
            double[] a, int aFrom, int stride, int inner, double[] b, double[] c, int cFrom, int firstLane, int width) {
        for (int k = 0; k < inner; k++) {
            double entry = a[aFrom + k * stride];
            for (int lane = firstLane; lane < width; lane++) {
                c[cFrom + lane] = Math.fma(b[k * width + lane], entry, c[cFrom + lane]);
            }
        }
    }
}
