package org.tiltwalk.dpp.greedy;

import static org.tiltwalk.internal.simd.matrix.LaneProduct.PANEL;
import static org.tiltwalk.internal.simd.matrix.LaneProduct.STEP;

import java.util.Arrays;
import org.tiltwalk.Workers;
import org.tiltwalk.dpp.kernel.LikelihoodKernel;
import org.tiltwalk.dpp.kernel.RowKernel;
import org.tiltwalk.internal.linalg.VectorOps;
import org.tiltwalk.internal.simd.matrix.LaneProduct;

/** Some items, one in each SIMD lane, with their coordinates along the picks of a {@link RowSpan}. One thread at a time uses it. */
public final class ItemPanel {
    private final RowKernel kernel;
    private final PickFactor factor;
    private final int width;
    private final int[] items = new int[PANEL];
    private final double[] residuals = new double[PANEL];

    /** The items' rows, each whole, and then laid out as [coordinate][lane]. */
    private final RowKernel.Rows rows = new RowKernel.Rows();

    private final double[] laneRows;
    private final RowKernel.Rows picks = new RowKernel.Rows();

    /** The kernel's entries with the picks, and then the coordinates, as [pick][lane]. */
    private double[] coordinates = {};

    private int depth;
    private int checkedSize;

    ItemPanel(RowKernel kernel, PickFactor factor) {
        this.kernel = kernel;
        this.factor = factor;
        width = kernel.width();
        rows.numbers = new double[PANEL][width];
        rows.squares = new double[PANEL];
        laneRows = new double[width * PANEL];
    }

    public double residual(int lane) {
        return residuals[lane] > kernel.tolerance() ? residuals[lane] : 0;
    }

    public KernelPoint point(int lane) {
        double[] own = new double[depth + depth / 4 + 2 * PANEL];
        for (int k = 0; k < depth; k++) {
            own[k] = coordinates[k * PANEL + lane];
        }
        return new KernelPoint(items[lane], rows.numbers[lane].clone(), own, depth, residual(lane));
    }

    /** Fills the lanes. Spare ones keep their old rows. */
    ItemPanel load(int[] source, int from, int count) {
        Workers.stopIfInterrupted();
        depth = 0;
        rows.count = count;
        System.arraycopy(source, from, items, 0, count);
        Arrays.fill(residuals, 1);
        // Scattered rows wait for memory, so all are read before any is used.
        for (int lane = 0; lane < count; lane++) {
            kernel.normalizedRow(items[lane], rows.numbers[lane]);
        }
        for (int lane = 0; lane < count; lane++) {
            double[] row = rows.numbers[lane];
            rows.squares[lane] = VectorOps.dot(row, row, width);
            for (int c = 0; c < width; c++) {
                laneRows[c * PANEL + lane] = row[c];
            }
        }
        return this;
    }

    /** Adds the coordinates along the picks up to {@code end}: all of them, or a multiple of 4. */
    void solveTo(int end) {
        if (end == depth) {
            return;
        } else if (coordinates.length < factor.items.length * PANEL) {
            coordinates = Arrays.copyOf(coordinates, factor.items.length * PANEL);
        }
        int first = depth - depth % STEP;
        writeEntries(first, end);
        for (int row = first; row < end; row += STEP) {
            LaneProduct.ACTIVE.substitute(
                    factor.panels[row / PANEL], row % PANEL, row, factor.triangles, row * STEP, coordinates, 0);
        }
        LaneProduct.ACTIVE.subtractSquares(factor.ones, coordinates, depth, end, residuals, PANEL);
        depth = end;
        for (int lane = 0; lane < rows.count; lane++) {
            if (residuals[lane] < LikelihoodKernel.SUSPECT_RESIDUAL && checkedSize != factor.size) {
                checkedSize = factor.size;
                kernel.requireSemidefinite(factor.items, depth, items[lane]);
            }
        }
    }

    private void writeEntries(int first, int end) {
        int length = Math.ceilDiv(end - first, STEP) * STEP * PANEL;
        double[] entries = first == 0 ? coordinates : new double[length];
        Arrays.fill(entries, 0, length, 0);
        picks.count = end - first;
        picks.numbers = first == 0 ? factor.rows : Arrays.copyOfRange(factor.rows, first, end);
        picks.squares = first == 0 ? factor.squares : Arrays.copyOfRange(factor.squares, first, end);
        LaneProduct.ACTIVE.add(
                factor.flatRows, first * width, width, 1, picks.count, width, laneRows, 0, entries, 0, PANEL);
        kernel.toEntries(entries, PANEL, picks, rows);
        if (first > 0) {
            System.arraycopy(entries, 0, coordinates, first * PANEL, length);
        }
    }
}
