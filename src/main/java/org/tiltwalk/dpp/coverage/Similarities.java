package org.tiltwalk.dpp.coverage;

import static org.tiltwalk.internal.simd.matrix.LaneProduct.PANEL;

import java.util.Arrays;
import org.tiltwalk.Workers;
import org.tiltwalk.dpp.kernel.RowKernel;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.linalg.VectorOps;
import org.tiltwalk.internal.simd.matrix.LaneProduct;

/** The similarities of any items to some fixed ones, the <i>columns</i>, in blocks that are matrix products. */
final class Similarities {
    private static final int ROWS = 8 * LaneProduct.TILE_ROWS;

    /** Receives blocks, on several threads. All those of one row come to one thread. */
    @FunctionalInterface
    interface Visitor {
        /** {@code block[r * PANEL + c]} is the similarity of row {@code top + r} to column {@code left + c}. */
        void accept(double[] block, int top, int height, int left, int width);
    }

    private final RowKernel kernel;
    private final int width;
    private final RowKernel.Rows[] panels;

    /** Each panel's rows as [coordinate][lane]. */
    private final double[][] lanes;

    Similarities(RowKernel kernel, int[] columns) {
        this.kernel = kernel;
        width = kernel.width();
        panels = new RowKernel.Rows[Math.ceilDiv(columns.length, PANEL)];
        lanes = new double[panels.length][];
        Tiles.forEach(columns.length, PANEL, (from, to) -> {
            RowKernel.Rows panel = room(PANEL);
            load(columns, from, to, panel);
            panels[from / PANEL] = panel;
            lanes[from / PANEL] = VectorOps.sideBySide(panel.numbers, width, PANEL);
        });
    }

    /** With {@code upper}, the rows are the first of the columns, and blocks that lie below the diagonal are left out. */
    void forEachBlock(int[] rows, boolean upper, Visitor visitor) {
        Tiles.forEach(rows.length, ROWS, Strip::new, (strip, from, to) -> {
            Workers.stopIfInterrupted();
            int height = to - from;
            load(rows, from, to, strip.rows);
            for (int r = 0; r < height; r++) {
                System.arraycopy(strip.rows.numbers[r], 0, strip.flat, r * width, width);
            }
            for (int p = upper ? from / PANEL : 0; p < panels.length; p++) {
                Arrays.fill(strip.block, 0);
                LaneProduct.ACTIVE.add(strip.flat, 0, width, 1, height, width, lanes[p], 0, strip.block, 0, PANEL);
                kernel.toEntries(strip.block, PANEL, strip.rows, panels[p]);
                visitor.accept(strip.block, from, height, p * PANEL, panels[p].count);
            }
        });
    }

    private final class Strip {
        final RowKernel.Rows rows = room(ROWS);
        final double[] flat = new double[ROWS * width];
        final double[] block = new double[ROWS * PANEL];
    }

    private RowKernel.Rows room(int count) {
        RowKernel.Rows rows = new RowKernel.Rows();
        rows.numbers = new double[count][width];
        rows.squares = new double[count];
        return rows;
    }

    private void load(int[] items, int from, int to, RowKernel.Rows into) {
        into.count = to - from;
        for (int r = 0; r < into.count; r++) {
            kernel.normalizedRow(items[from + r], into.numbers[r]);
            into.squares[r] = VectorOps.dot(into.numbers[r], into.numbers[r], width);
        }
    }
}
