package org.tiltwalk.internal.simd;

import static org.tiltwalk.internal.simd.Species.DOUBLES;

import jdk.incubator.vector.DoubleVector;

/**
 * The product in tiles of four rows by two vectors, which keeps eight sums in registers. A tile that would overhang
 * repeats its last row or vector, and so writes the same numbers twice.
 */
final class VectorLaneProduct implements LaneProduct {
    private static final int LANES = DOUBLES.length();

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
        int whole = DOUBLES.loopBound(width);
        for (int left = 0; left < whole; left += 2 * LANES) {
            int right = Math.min(left + LANES, whole - LANES);
            for (int row0 = 0; row0 < rows; row0 += 4) {
                int row1 = Math.min(row0 + 1, rows - 1);
                int row2 = Math.min(row0 + 2, rows - 1);
                int row3 = Math.min(row0 + 3, rows - 1);
                DoubleVector left0 = DoubleVector.fromArray(DOUBLES, c, row0 * width + left);
                DoubleVector left1 = DoubleVector.fromArray(DOUBLES, c, row1 * width + left);
                DoubleVector left2 = DoubleVector.fromArray(DOUBLES, c, row2 * width + left);
                DoubleVector left3 = DoubleVector.fromArray(DOUBLES, c, row3 * width + left);
                DoubleVector right0 = DoubleVector.fromArray(DOUBLES, c, row0 * width + right);
                DoubleVector right1 = DoubleVector.fromArray(DOUBLES, c, row1 * width + right);
                DoubleVector right2 = DoubleVector.fromArray(DOUBLES, c, row2 * width + right);
                DoubleVector right3 = DoubleVector.fromArray(DOUBLES, c, row3 * width + right);
                for (int k = 0, at = aFrom, from = 0; k < inner; k++, at += innerStride, from += width) {
                    DoubleVector bLeft = DoubleVector.fromArray(DOUBLES, b, from + left);
                    DoubleVector bRight = DoubleVector.fromArray(DOUBLES, b, from + right);
                    DoubleVector entry = DoubleVector.broadcast(DOUBLES, a[at + row0 * rowStride]);
                    left0 = bLeft.fma(entry, left0);
                    right0 = bRight.fma(entry, right0);
                    entry = DoubleVector.broadcast(DOUBLES, a[at + row1 * rowStride]);
                    left1 = bLeft.fma(entry, left1);
                    right1 = bRight.fma(entry, right1);
                    entry = DoubleVector.broadcast(DOUBLES, a[at + row2 * rowStride]);
                    left2 = bLeft.fma(entry, left2);
                    right2 = bRight.fma(entry, right2);
                    entry = DoubleVector.broadcast(DOUBLES, a[at + row3 * rowStride]);
                    left3 = bLeft.fma(entry, left3);
                    right3 = bRight.fma(entry, right3);
                }
                left0.intoArray(c, row0 * width + left);
                left1.intoArray(c, row1 * width + left);
                left2.intoArray(c, row2 * width + left);
                left3.intoArray(c, row3 * width + left);
                right0.intoArray(c, row0 * width + right);
                right1.intoArray(c, row1 * width + right);
                right2.intoArray(c, row2 * width + right);
                right3.intoArray(c, row3 * width + right);
            }
        }
        for (int row = 0; row < rows && whole < width; row++) {
            ScalarLaneProduct.addRow(a, aFrom + row * rowStride, innerStride, inner, b, c, row * width, whole, width);
        }
    }
}
