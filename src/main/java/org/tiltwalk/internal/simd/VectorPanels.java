package org.tiltwalk.internal.simd;

import static org.tiltwalk.internal.simd.Species.DOUBLES;

import jdk.incubator.vector.DoubleVector;

/** The panel products on the Vector API. */
final class VectorPanels implements Panels {
    private static final int LANES = DOUBLES.length();

    @Override
    public void combineRows(double[] matrix, int stride, double[] weights, int rows, double[] out, int width) {
        for (int c = 0; c < width; c += LANES) {
            DoubleVector even = DoubleVector.zero(DOUBLES);
            DoubleVector odd = even;
            int r = 0;
            for (; r + 1 < rows; r += 2) {
                even = even.add(
                        DoubleVector.fromArray(DOUBLES, matrix, r * stride + c).mul(weights[r]));
                odd = odd.add(DoubleVector.fromArray(DOUBLES, matrix, (r + 1) * stride + c)
                        .mul(weights[r + 1]));
            }
            for (; r < rows; r++) {
                even = even.add(
                        DoubleVector.fromArray(DOUBLES, matrix, r * stride + c).mul(weights[r]));
            }
            even.add(odd).intoArray(out, c);
        }
    }

    @Override
    public void addOuter(double[] matrix, int stride, double scale, double[] weights, int rows, double[] x, int width) {
        for (int c = 0; c < width; c += LANES) {
            DoubleVector scaled = DoubleVector.fromArray(DOUBLES, x, c).mul(scale);
            for (int r = 0; r < rows; r++) {
                DoubleVector.fromArray(DOUBLES, matrix, r * stride + c)
                        .add(scaled.mul(weights[r]))
                        .intoArray(matrix, r * stride + c);
            }
        }
    }
}
