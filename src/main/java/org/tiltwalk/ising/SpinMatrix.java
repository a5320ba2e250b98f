package org.tiltwalk.ising;

import static org.tiltwalk.internal.simd.SpinKernels.PANEL;

import org.tiltwalk.internal.simd.SpinKernels;

/**
 * A full matrix on the spins, for products with one column in each lane. OpenBLAS would copy the matrix for every such
 * thin product, and does not promise a column the same bits in every place.
 */
final class SpinMatrix {
    private final double[][] rows;

    @FunctionalInterface
    interface Entry {
        double of(int row, int column, double coupling);
    }

    /** The matrix that has an entry wherever the system has a coupling. */
    SpinMatrix(SpinSystem system, Entry entry) {
        rows = new double[Math.ceilDiv(system.size, PANEL) * PANEL][system.size];
        for (int row = 0; row < system.size; row++) {
            for (int e = system.start[row]; e < system.start[row + 1]; e++) {
                int column = system.neighbour[e];
                rows[row][column] = entry.of(row, column, system.coupling[e]);
            }
        }
    }

    /** The rows, with those that pad the last panel. */
    int paddedRows() {
        return rows.length;
    }

    double[] row(int row) {
        return rows[row];
    }

    void multiply(double[] columns, double[] out) {
        for (int row = 0; row < rows.length; row += PANEL) {
            SpinKernels.ACTIVE.multiply(rows, row, columns, out, row);
        }
    }

    /** Writes only the panel that starts at {@code row}, to the start of {@code out}. */
    void multiplyPanel(int row, double[] columns, double[] out) {
        SpinKernels.ACTIVE.multiply(rows, row, columns, out, 0);
    }
}
