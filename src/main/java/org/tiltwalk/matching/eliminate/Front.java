package org.tiltwalk.matching.eliminate;

import org.jspecify.annotations.Nullable;

/**
 * The shape and storage of one region's frontal matrix: the dense block of K on the vertices that its halves could not
 * eliminate. The rows and columns that pass to the parent come first. The pivots come last, on a diagonal. The region's
 * block of K⁻¹ has the transposed shape.
 */
final class Front {
    private static final int[] NONE = {};

    /** Rows are padded with zeros to a multiple of this, so that vector loops seldom have tails. */
    private static final int PADDING = 8;

    final int[] rowVertices;
    final int[] columnVertices;
    final int rows;
    final int columns;
    final int pivots;
    final int stride;
    final int inverseStride;

    /** The region's own edges. */
    int[] edges = NONE;

    /** The row and column of each of those edges. */
    int[] entryRows = NONE;

    int[] entryColumns = NONE;

    @Nullable
    Front parent;

    /** For each row and column that passes to the parent, its index in the parent's front. */
    int[] rowsInParent = NONE;

    int[] columnsInParent = NONE;

    int at;
    int inverseAt;

    Front(int[] rowVertices, int[] columnVertices, int pivots) {
        this.rowVertices = rowVertices;
        this.columnVertices = columnVertices;
        this.pivots = pivots;
        rows = rowVertices.length;
        columns = columnVertices.length;
        stride = padded(columns);
        inverseStride = padded(rows);
    }

    static int padded(int length) {
        return Math.ceilDiv(length, PADDING) * PADDING;
    }

    int keptRows() {
        return rows - pivots;
    }

    int keptColumns() {
        return columns - pivots;
    }

    /** The index of K⁻¹[v][u], for the entry K[u][v] of an edge. */
    int inverseEntry(int entry) {
        return inverseAt + entryColumns[entry] * inverseStride + entryRows[entry];
    }
}
