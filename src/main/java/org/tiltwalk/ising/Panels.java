package org.tiltwalk.ising;

import static org.tiltwalk.internal.simd.SpinKernels.PANEL;

import org.tiltwalk.internal.simd.SpinKernels;

/**
 * A full matrix on the spins, packed once for products with a fixed number of columns. OpenBLAS would pack it again for
 * every such thin product, and does not promise a column the same bits in every place.
 */
final class Panels {
    private final double[][] panels;

    @FunctionalInterface
    interface Entry {
        double of(int row, int column, double coupling);
    }

    /** The matrix that has an entry wherever the system has a coupling. */
    Panels(SpinSystem system, Entry entry) {
        panels = new double[Math.ceilDiv(system.size, PANEL)][system.size * PANEL];
        for (int row = 0; row < system.size; row++) {
            for (int e = system.start[row]; e < system.start[row + 1]; e++) {
                int column = system.neighbour[e];
                panels[row / PANEL][column * PANEL + row % PANEL] = entry.of(row, column, system.coupling[e]);
            }
        }
    }

    /** The rows, with those that pad the last panel. */
    int paddedRows() {
        return panels.length * PANEL;
    }

    void multiply(double[] columns, double[] out) {
        for (int p = 0; p < panels.length; p++) {
            SpinKernels.ACTIVE.multiply(panels[p], columns, out, p * PANEL);
        }
    }

    /** Writes only the panel that starts at {@code row}, to the start of {@code out}. */
    void multiplyPanel(int row, double[] columns, double[] out) {
        SpinKernels.ACTIVE.multiply(panels[row / PANEL], columns, out, 0);
    }
}
