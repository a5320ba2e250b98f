package org.tiltwalk.dpp.greedy;

import static org.tiltwalk.internal.simd.matrix.LaneProduct.PANEL;
import static org.tiltwalk.internal.simd.matrix.LaneProduct.STEP;

import java.util.Arrays;
import org.tiltwalk.internal.linalg.VectorOps;

/** The picks of a {@link RowSpan} and their Cholesky factor, laid out for an {@link ItemPanel}. */
final class PickFactor {
    final int width;
    int size;
    int[] items = {};

    // The picks' rows, each whole and then end to end, and their squared lengths.
    double[][] rows = {};
    double[] flatRows = {};
    double[] squares = {};

    /** The negated factor in panels of rows, and its diagonal tiles, as {@code LaneProduct.substitute} reads them. */
    double[][] panels = {};

    double[] triangles = {};
    double[] ones = {};

    PickFactor(int width) {
        this.width = width;
    }

    void append(KernelPoint pick) {
        if (size == items.length) {
            grow();
        }
        System.arraycopy(pick.row, 0, flatRows, size * width, width);
        items[size] = pick.item;
        rows[size] = pick.row;
        squares[size] = VectorOps.dot(pick.row, pick.row, width);
        int tile = size - size % STEP;
        if (tile == size) {
            // A diagonal of 0 makes the coordinates of the tile's unused rows 0.
            Arrays.fill(triangles, tile * STEP, (tile + STEP) * STEP, 0);
        }
        double[] panel = panels[size / PANEL];
        int lane = size % PANEL;
        for (int k = 0; k < tile; k++) {
            panel[k * PANEL + lane] = -pick.coordinates[k];
        }
        for (int k = tile; k <= size; k++) {
            triangles[k * STEP + size % STEP] = k < size ? -pick.coordinates[k] : 1 / pick.coordinates[k];
        }
        size++;
    }

    private void grow() {
        int old = panels.length;
        panels = Arrays.copyOf(panels, old + old / 4 + 1);
        for (int p = old; p < panels.length; p++) {
            panels[p] = new double[(p + 1) * PANEL * PANEL];
        }
        int capacity = panels.length * PANEL;
        flatRows = Arrays.copyOf(flatRows, Math.multiplyExact(capacity, width));
        rows = Arrays.copyOf(rows, capacity);
        items = Arrays.copyOf(items, capacity);
        squares = Arrays.copyOf(squares, capacity);
        triangles = Arrays.copyOf(triangles, capacity * STEP);
        ones = new double[capacity];
        Arrays.fill(ones, 1);
    }
}
