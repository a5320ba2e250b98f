package org.tiltwalk.internal.simd;

/**
 * Products with a small row-major matrix whose rows are padded to whole vectors, so that short rows need no tails and
 * no sums across lanes. Each works on the first {@code width} columns and may touch the padding after them. Both
 * implementations give the same bits.
 */
public interface Panels {
    Panels ACTIVE = Simd.AVAILABLE ? new VectorPanels() : new ScalarPanels();

    /** The least stride, and vector length, for rows of this width. */
    static int padded(int width) {
        return Math.ceilDiv(width, Simd.LANES) * Simd.LANES;
    }

    /** out = Σ weights[r] · row r, over the first {@code rows} rows. */
    void combineRows(double[] matrix, int stride, double[] weights, int rows, double[] out, int width);

    /** Adds scale · weights[r] · x to each of the first {@code rows} rows. */
    void addOuter(double[] matrix, int stride, double scale, double[] weights, int rows, double[] x, int width);
}
