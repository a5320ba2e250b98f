package org.tiltwalk.dpp.kernel;

/**
 * A kernel whose entry is a function of two rows, scaled here to have a diagonal of 1. Many entries at once are computed from
 * the rows' dot products and lengths, where those are enough.
 */
public interface RowKernel {
    /** Some {@linkplain #normalizedRow normalized rows}, with their squared lengths. */
    final class Rows {
        public double[][] numbers = {};
        public double[] squares = {};
        public int count;
    }

    int width();

    /** Writes a row in the units that the methods below take. */
    void normalizedRow(int item, double[] into);

    /** The entry of two normalized rows. {@code scratch} is as long as they are. */
    double entry(double[] row, double[] other, double[] scratch);

    /** Turns dot products into entries, in place. That of pick p and item i is at {@code p * stride + i}. */
    void toEntries(double[] products, int stride, Rows picks, Rows items);

    /** A residual under this is rounding error. */
    double tolerance();

    /** As {@link LikelihoodKernel#requireSemidefinite}. */
    void requireSemidefinite(int[] picks, int count, int item);
}
