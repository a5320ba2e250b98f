package org.tiltwalk.internal.simd.matrix;

import static jdk.incubator.vector.VectorOperators.FMA;
import static org.tiltwalk.internal.simd.Fma.FUSED;
import static org.tiltwalk.internal.simd.Species.DOUBLES;

import jdk.incubator.vector.DoubleVector;

/**
 * The product in tiles of six rows by two vectors, whose twelve sums fit AVX2's registers. A tile that would overhang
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
            int bFrom,
            double[] c,
            int cFrom,
            int width) {
        int whole = DOUBLES.loopBound(width);
        int start = 0;
        for (; rows == 1 && start + 2 * LANES < whole; start += 4 * LANES) {
            addWideRow(
                    a,
                    aFrom,
                    innerStride,
                    inner,
                    b,
                    bFrom + start,
                    c,
                    cFrom + start,
                    Math.min(3 * LANES, whole - LANES - start),
                    width);
        }
        for (int left = start; left < whole; left += 2 * LANES) {
            int right = left + LANES < whole ? LANES : 0;
            for (int row = 0; row < rows; row += TILE_ROWS) {
                int first = aFrom + row * rowStride;
                int sums = cFrom + row * width + left;
                if (row == rows - 1) {
                    addRow(a, first, innerStride, inner, b, bFrom + left, c, sums, right, width);
                } else if (rowStride == 1 && right == LANES && row + TILE_ROWS <= rows) {
                    addWholeTile(a, first, innerStride, inner, b, bFrom + left, c, sums, width);
                } else {
                    addTile(
                            a,
                            first,
                            rowStride,
                            innerStride,
                            rows - row - 1,
                            inner,
                            b,
                            bFrom + left,
                            c,
                            sums,
                            right,
                            width);
                }
            }
        }
        for (int row = 0; row < rows && whole < width; row++) {
            ScalarLaneProduct.addRow(
                    a,
                    aFrom + row * rowStride,
                    innerStride,
                    inner,
                    b,
                    bFrom + whole,
                    c,
                    cFrom + row * width + whole,
                    width - whole,
                    width);
        }
    }

    @Override
    public void substitute(double[] a, int aFrom, int depth, double[] t, int tFrom, double[] b, int bFrom) {
        addFourRows(a, aFrom, depth, b, bFrom);
        solveFourRows(t, tFrom, b, bFrom + depth * PANEL);
    }

    private static void addFourRows(double[] a, int aFrom, int depth, double[] b, int bFrom) {
        int next = bFrom + depth * PANEL;
        DoubleVector left0 = DoubleVector.fromArray(DOUBLES, b, next);
        DoubleVector right0 = DoubleVector.fromArray(DOUBLES, b, next + LANES);
        DoubleVector left1 = DoubleVector.fromArray(DOUBLES, b, next + PANEL);
        DoubleVector right1 = DoubleVector.fromArray(DOUBLES, b, next + PANEL + LANES);
        DoubleVector left2 = DoubleVector.fromArray(DOUBLES, b, next + 2 * PANEL);
        DoubleVector right2 = DoubleVector.fromArray(DOUBLES, b, next + 2 * PANEL + LANES);
        DoubleVector left3 = DoubleVector.fromArray(DOUBLES, b, next + 3 * PANEL);
        DoubleVector right3 = DoubleVector.fromArray(DOUBLES, b, next + 3 * PANEL + LANES);
        for (int k = 0; k < depth * PANEL; k += PANEL) {
            DoubleVector bLeft = DoubleVector.fromArray(DOUBLES, b, bFrom + k);
            DoubleVector bRight = DoubleVector.fromArray(DOUBLES, b, bFrom + k + LANES);
            DoubleVector entry = DoubleVector.broadcast(DOUBLES, a[aFrom + k]);
            left0 = FUSED ? bLeft.fma(entry, left0) : bLeft.mul(entry).add(left0);
            right0 = FUSED ? bRight.fma(entry, right0) : bRight.mul(entry).add(right0);
            entry = DoubleVector.broadcast(DOUBLES, a[aFrom + k + 1]);
            left1 = FUSED ? bLeft.fma(entry, left1) : bLeft.mul(entry).add(left1);
            right1 = FUSED ? bRight.fma(entry, right1) : bRight.mul(entry).add(right1);
            entry = DoubleVector.broadcast(DOUBLES, a[aFrom + k + 2]);
            left2 = FUSED ? bLeft.fma(entry, left2) : bLeft.mul(entry).add(left2);
            right2 = FUSED ? bRight.fma(entry, right2) : bRight.mul(entry).add(right2);
            entry = DoubleVector.broadcast(DOUBLES, a[aFrom + k + 3]);
            left3 = FUSED ? bLeft.fma(entry, left3) : bLeft.mul(entry).add(left3);
            right3 = FUSED ? bRight.fma(entry, right3) : bRight.mul(entry).add(right3);
        }
        left0.intoArray(b, next);
        right0.intoArray(b, next + LANES);
        left1.intoArray(b, next + PANEL);
        right1.intoArray(b, next + PANEL + LANES);
        left2.intoArray(b, next + 2 * PANEL);
        right2.intoArray(b, next + 2 * PANEL + LANES);
        left3.intoArray(b, next + 3 * PANEL);
        right3.intoArray(b, next + 3 * PANEL + LANES);
    }

    private static void solveFourRows(double[] t, int tFrom, double[] b, int bFrom) {
        for (int at = bFrom; at < bFrom + PANEL; at += LANES) {
            DoubleVector x0 = DoubleVector.fromArray(DOUBLES, b, at).mul(t[tFrom]);
            DoubleVector x1 = DoubleVector.fromArray(DOUBLES, b, at + PANEL);
            DoubleVector x2 = DoubleVector.fromArray(DOUBLES, b, at + 2 * PANEL);
            DoubleVector x3 = DoubleVector.fromArray(DOUBLES, b, at + 3 * PANEL);
            x1 = FUSED
                    ? x0.lanewise(FMA, t[tFrom + 1], x1)
                    : x0.mul(t[tFrom + 1]).add(x1);
            x1 = x1.mul(t[tFrom + 5]);
            x2 = FUSED
                    ? x0.lanewise(FMA, t[tFrom + 2], x2)
                    : x0.mul(t[tFrom + 2]).add(x2);
            x3 = FUSED
                    ? x0.lanewise(FMA, t[tFrom + 3], x3)
                    : x0.mul(t[tFrom + 3]).add(x3);
            x2 = FUSED
                    ? x1.lanewise(FMA, t[tFrom + 6], x2)
                    : x1.mul(t[tFrom + 6]).add(x2);
            x2 = x2.mul(t[tFrom + 10]);
            x3 = FUSED
                    ? x1.lanewise(FMA, t[tFrom + 7], x3)
                    : x1.mul(t[tFrom + 7]).add(x3);
            x3 = FUSED
                    ? x2.lanewise(FMA, t[tFrom + 11], x3)
                    : x2.mul(t[tFrom + 11]).add(x3);
            x3 = x3.mul(t[tFrom + 15]);
            x0.intoArray(b, at);
            x1.intoArray(b, at + PANEL);
            x2.intoArray(b, at + 2 * PANEL);
            x3.intoArray(b, at + 3 * PANEL);
        }
    }

    @Override
    public void subtractSquares(double[] weights, double[] b, int from, int to, double[] sums, int width) {
        for (int lane = 0; lane < width; lane += LANES) {
            DoubleVector sum = DoubleVector.fromArray(DOUBLES, sums, lane);
            for (int k = from; k < to; k++) {
                DoubleVector entry = DoubleVector.fromArray(DOUBLES, b, k * width + lane);
                DoubleVector weighted = entry.mul(-weights[k]);
                sum = FUSED ? weighted.fma(entry, sum) : weighted.mul(entry).add(sum);
            }
            sum.intoArray(sums, lane);
        }
    }

    private static void addRow(
            double[] a,
            int aFrom,
            int innerStride,
            int inner,
            double[] b,
            int bFrom,
            double[] c,
            int cFrom,
            int right,
            int width) {
        DoubleVector leftSum = DoubleVector.fromArray(DOUBLES, c, cFrom);
        DoubleVector rightSum = DoubleVector.fromArray(DOUBLES, c, cFrom + right);
        for (int k = 0, at = aFrom, from = bFrom; k < inner; k++, at += innerStride, from += width) {
            DoubleVector entry = DoubleVector.broadcast(DOUBLES, a[at]);
            DoubleVector bLeft = DoubleVector.fromArray(DOUBLES, b, from);
            DoubleVector bRight = DoubleVector.fromArray(DOUBLES, b, from + right);
            leftSum = FUSED ? bLeft.fma(entry, leftSum) : bLeft.mul(entry).add(leftSum);
            rightSum = FUSED ? bRight.fma(entry, rightSum) : bRight.mul(entry).add(rightSum);
        }
        leftSum.intoArray(c, cFrom);
        rightSum.intoArray(c, cFrom + right);
    }

    /** One row by four vectors, since two sums alone would wait for their own last step. */
    private static void addWideRow(
            double[] a,
            int aFrom,
            int innerStride,
            int inner,
            double[] b,
            int bFrom,
            double[] c,
            int cFrom,
            int last,
            int width) {
        DoubleVector sum0 = DoubleVector.fromArray(DOUBLES, c, cFrom);
        DoubleVector sum1 = DoubleVector.fromArray(DOUBLES, c, cFrom + LANES);
        DoubleVector sum2 = DoubleVector.fromArray(DOUBLES, c, cFrom + 2 * LANES);
        DoubleVector sum3 = DoubleVector.fromArray(DOUBLES, c, cFrom + last);
        for (int k = 0, at = aFrom, from = bFrom; k < inner; k++, at += innerStride, from += width) {
            DoubleVector entry = DoubleVector.broadcast(DOUBLES, a[at]);
            DoubleVector b0 = DoubleVector.fromArray(DOUBLES, b, from);
            DoubleVector b1 = DoubleVector.fromArray(DOUBLES, b, from + LANES);
            DoubleVector b2 = DoubleVector.fromArray(DOUBLES, b, from + 2 * LANES);
            DoubleVector b3 = DoubleVector.fromArray(DOUBLES, b, from + last);
            sum0 = FUSED ? b0.fma(entry, sum0) : b0.mul(entry).add(sum0);
            sum1 = FUSED ? b1.fma(entry, sum1) : b1.mul(entry).add(sum1);
            sum2 = FUSED ? b2.fma(entry, sum2) : b2.mul(entry).add(sum2);
            sum3 = FUSED ? b3.fma(entry, sum3) : b3.mul(entry).add(sum3);
        }
        sum0.intoArray(c, cFrom);
        sum1.intoArray(c, cFrom + LANES);
        sum2.intoArray(c, cFrom + 2 * LANES);
        sum3.intoArray(c, cFrom + last);
    }

    private static void addTile(
            double[] a,
            int aFrom,
            int rowStride,
            int innerStride,
            int lastRow,
            int inner,
            double[] b,
            int bFrom,
            double[] c,
            int cFrom,
            int right,
            int width) {
        int row2 = Math.min(2, lastRow);
        int row3 = Math.min(3, lastRow);
        int row4 = Math.min(4, lastRow);
        int row5 = Math.min(5, lastRow);
        DoubleVector left0 = DoubleVector.fromArray(DOUBLES, c, cFrom);
        DoubleVector right0 = DoubleVector.fromArray(DOUBLES, c, cFrom + right);
        DoubleVector left1 = DoubleVector.fromArray(DOUBLES, c, cFrom + width);
        DoubleVector right1 = DoubleVector.fromArray(DOUBLES, c, cFrom + width + right);
        DoubleVector left2 = DoubleVector.fromArray(DOUBLES, c, cFrom + row2 * width);
        DoubleVector right2 = DoubleVector.fromArray(DOUBLES, c, cFrom + row2 * width + right);
        DoubleVector left3 = DoubleVector.fromArray(DOUBLES, c, cFrom + row3 * width);
        DoubleVector right3 = DoubleVector.fromArray(DOUBLES, c, cFrom + row3 * width + right);
        DoubleVector left4 = DoubleVector.fromArray(DOUBLES, c, cFrom + row4 * width);
        DoubleVector right4 = DoubleVector.fromArray(DOUBLES, c, cFrom + row4 * width + right);
        DoubleVector left5 = DoubleVector.fromArray(DOUBLES, c, cFrom + row5 * width);
        DoubleVector right5 = DoubleVector.fromArray(DOUBLES, c, cFrom + row5 * width + right);
        for (int k = 0, at = aFrom, from = bFrom; k < inner; k++, at += innerStride, from += width) {
            DoubleVector bLeft = DoubleVector.fromArray(DOUBLES, b, from);
            DoubleVector bRight = DoubleVector.fromArray(DOUBLES, b, from + right);
            DoubleVector entry = DoubleVector.broadcast(DOUBLES, a[at]);
            left0 = FUSED ? bLeft.fma(entry, left0) : bLeft.mul(entry).add(left0);
            right0 = FUSED ? bRight.fma(entry, right0) : bRight.mul(entry).add(right0);
            entry = DoubleVector.broadcast(DOUBLES, a[at + rowStride]);
            left1 = FUSED ? bLeft.fma(entry, left1) : bLeft.mul(entry).add(left1);
            right1 = FUSED ? bRight.fma(entry, right1) : bRight.mul(entry).add(right1);
            entry = DoubleVector.broadcast(DOUBLES, a[at + row2 * rowStride]);
            left2 = FUSED ? bLeft.fma(entry, left2) : bLeft.mul(entry).add(left2);
            right2 = FUSED ? bRight.fma(entry, right2) : bRight.mul(entry).add(right2);
            entry = DoubleVector.broadcast(DOUBLES, a[at + row3 * rowStride]);
            left3 = FUSED ? bLeft.fma(entry, left3) : bLeft.mul(entry).add(left3);
            right3 = FUSED ? bRight.fma(entry, right3) : bRight.mul(entry).add(right3);
            entry = DoubleVector.broadcast(DOUBLES, a[at + row4 * rowStride]);
            left4 = FUSED ? bLeft.fma(entry, left4) : bLeft.mul(entry).add(left4);
            right4 = FUSED ? bRight.fma(entry, right4) : bRight.mul(entry).add(right4);
            entry = DoubleVector.broadcast(DOUBLES, a[at + row5 * rowStride]);
            left5 = FUSED ? bLeft.fma(entry, left5) : bLeft.mul(entry).add(left5);
            right5 = FUSED ? bRight.fma(entry, right5) : bRight.mul(entry).add(right5);
        }
        left0.intoArray(c, cFrom);
        right0.intoArray(c, cFrom + right);
        left1.intoArray(c, cFrom + width);
        right1.intoArray(c, cFrom + width + right);
        left2.intoArray(c, cFrom + row2 * width);
        right2.intoArray(c, cFrom + row2 * width + right);
        left3.intoArray(c, cFrom + row3 * width);
        right3.intoArray(c, cFrom + row3 * width + right);
        left4.intoArray(c, cFrom + row4 * width);
        right4.intoArray(c, cFrom + row4 * width + right);
        left5.intoArray(c, cFrom + row5 * width);
        right5.intoArray(c, cFrom + row5 * width + right);
    }

    /** With constant offsets the JIT merges the bounds checks, which makes this a quarter faster. */
    private static void addWholeTile(
            double[] a,
            int aFrom,
            int innerStride,
            int inner,
            double[] b,
            int bFrom,
            double[] c,
            int cFrom,
            int width) {
        DoubleVector left0 = DoubleVector.fromArray(DOUBLES, c, cFrom);
        DoubleVector right0 = DoubleVector.fromArray(DOUBLES, c, cFrom + LANES);
        DoubleVector left1 = DoubleVector.fromArray(DOUBLES, c, cFrom + width);
        DoubleVector right1 = DoubleVector.fromArray(DOUBLES, c, cFrom + width + LANES);
        DoubleVector left2 = DoubleVector.fromArray(DOUBLES, c, cFrom + 2 * width);
        DoubleVector right2 = DoubleVector.fromArray(DOUBLES, c, cFrom + 2 * width + LANES);
        DoubleVector left3 = DoubleVector.fromArray(DOUBLES, c, cFrom + 3 * width);
        DoubleVector right3 = DoubleVector.fromArray(DOUBLES, c, cFrom + 3 * width + LANES);
        DoubleVector left4 = DoubleVector.fromArray(DOUBLES, c, cFrom + 4 * width);
        DoubleVector right4 = DoubleVector.fromArray(DOUBLES, c, cFrom + 4 * width + LANES);
        DoubleVector left5 = DoubleVector.fromArray(DOUBLES, c, cFrom + 5 * width);
        DoubleVector right5 = DoubleVector.fromArray(DOUBLES, c, cFrom + 5 * width + LANES);
        for (int k = 0; k < inner; k++) {
            int at = aFrom + k * innerStride;
            DoubleVector bLeft = DoubleVector.fromArray(DOUBLES, b, bFrom + k * width);
            DoubleVector bRight = DoubleVector.fromArray(DOUBLES, b, bFrom + k * width + LANES);
            DoubleVector entry = DoubleVector.broadcast(DOUBLES, a[at]);
            left0 = FUSED ? bLeft.fma(entry, left0) : bLeft.mul(entry).add(left0);
            right0 = FUSED ? bRight.fma(entry, right0) : bRight.mul(entry).add(right0);
            entry = DoubleVector.broadcast(DOUBLES, a[at + 1]);
            left1 = FUSED ? bLeft.fma(entry, left1) : bLeft.mul(entry).add(left1);
            right1 = FUSED ? bRight.fma(entry, right1) : bRight.mul(entry).add(right1);
            entry = DoubleVector.broadcast(DOUBLES, a[at + 2]);
            left2 = FUSED ? bLeft.fma(entry, left2) : bLeft.mul(entry).add(left2);
            right2 = FUSED ? bRight.fma(entry, right2) : bRight.mul(entry).add(right2);
            entry = DoubleVector.broadcast(DOUBLES, a[at + 3]);
            left3 = FUSED ? bLeft.fma(entry, left3) : bLeft.mul(entry).add(left3);
            right3 = FUSED ? bRight.fma(entry, right3) : bRight.mul(entry).add(right3);
            entry = DoubleVector.broadcast(DOUBLES, a[at + 4]);
            left4 = FUSED ? bLeft.fma(entry, left4) : bLeft.mul(entry).add(left4);
            right4 = FUSED ? bRight.fma(entry, right4) : bRight.mul(entry).add(right4);
            entry = DoubleVector.broadcast(DOUBLES, a[at + 5]);
            left5 = FUSED ? bLeft.fma(entry, left5) : bLeft.mul(entry).add(left5);
            right5 = FUSED ? bRight.fma(entry, right5) : bRight.mul(entry).add(right5);
        }
        left0.intoArray(c, cFrom);
        right0.intoArray(c, cFrom + LANES);
        left1.intoArray(c, cFrom + width);
        right1.intoArray(c, cFrom + width + LANES);
        left2.intoArray(c, cFrom + 2 * width);
        right2.intoArray(c, cFrom + 2 * width + LANES);
        left3.intoArray(c, cFrom + 3 * width);
        right3.intoArray(c, cFrom + 3 * width + LANES);
        left4.intoArray(c, cFrom + 4 * width);
        right4.intoArray(c, cFrom + 4 * width + LANES);
        left5.intoArray(c, cFrom + 5 * width);
        right5.intoArray(c, cFrom + 5 * width + LANES);
    }
}
