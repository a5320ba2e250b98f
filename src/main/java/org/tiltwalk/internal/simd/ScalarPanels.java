package org.tiltwalk.internal.simd;

/** The panel products in plain Java. */
final class ScalarPanels implements Panels {
    @Override
    public void combineRows(double[] matrix, int stride, double[] weights, int rows, double[] out, int width) {
        for (int c = 0; c < width; c++) {
            double even = 0;
            double odd = 0;
            for (int r = 0; r + 1 < rows; r += 2) {
                even += matrix[r * stride + c] * weights[r];
                odd += matrix[(r + 1) * stride + c] * weights[r + 1];
            }
            out[c] = (rows % 2 == 0 ? even : even + matrix[(rows - 1) * stride + c] * weights[rows - 1]) + odd;
        }
    }

    @Override
    public void addOuter(double[] matrix, int stride, double scale, double[] weights, int rows, double[] x, int width) {
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < width; c++) {
                matrix[r * stride + c] += x[c] * scale * weights[r];
            }
        }
    }
}
