package org.tiltwalk.dpp.greedy;

import static org.tiltwalk.internal.simd.matrix.LaneProduct.PANEL;

import java.util.Arrays;
import java.util.List;
import org.tiltwalk.dpp.kernel.RowKernel;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.linalg.VectorOps;
import org.tiltwalk.internal.simd.matrix.LaneProduct;

/**
 * Computes the Schur complement of some points given a span, by matrix products, and leaves it with the points. Projecting one
 * on another then reads only their coordinates past the span, and not all of them from memory. It belongs to one thread.
 */
public final class SchurBlock {
    private final RowKernel kernel;
    private final int width;
    private final RowKernel.Rows all = new RowKernel.Rows();

    // The points' rows, and their coordinates in the span, end to end.
    private double[] flatRows = {};
    private double[] flatCoordinates = {};
    private long batches;

    public SchurBlock(RowKernel kernel) {
        this.kernel = kernel;
        width = kernel.width();
    }

    /**
     * Prepares each point from {@code first} on for its projections on those before it.
     *
     * @param depth the picks in the span
     */
    public void prepare(List<KernelPoint> points, int first, int depth) {
        int count = points.size();
        if (all.squares.length < count || flatCoordinates.length < count * depth) {
            all.numbers = new double[2 * count][];
            all.squares = new double[2 * count];
            flatRows = new double[2 * count * width];
            flatCoordinates = new double[2 * count * depth];
        }
        batches++;
        for (int p = 0; p < count; p++) {
            KernelPoint point = points.get(p);
            point.batch = batches;
            point.place = p;
            point.schurDepth = depth;
            all.numbers[p] = point.row;
            all.squares[p] = VectorOps.dot(point.row, point.row, width);
            System.arraycopy(point.row, 0, flatRows, p * width, width);
            System.arraycopy(point.coordinates, 0, flatCoordinates, p * depth, depth);
        }
        Tiles.forEach(
                count - first,
                PANEL,
                (from, to) -> preparePanel(points.subList(first + from, first + to), first + to, depth));
    }

    private void preparePanel(List<KernelPoint> panel, int rows, int depth) {
        RowKernel.Rows own = new RowKernel.Rows();
        own.count = panel.size();
        own.numbers = Arrays.copyOfRange(all.numbers, rows - own.count, rows - own.count + PANEL);
        own.squares = Arrays.copyOf(Arrays.copyOfRange(all.squares, rows - own.count, rows), PANEL);
        RowKernel.Rows others = new RowKernel.Rows();
        others.count = rows;
        others.numbers = all.numbers;
        others.squares = all.squares;

        double[] lanes = new double[Math.max(width, depth) * PANEL];
        double[] entries = new double[rows * PANEL];
        fillLanes(flatRows, width, rows - own.count, rows, 1, lanes);
        LaneProduct.ACTIVE.add(flatRows, 0, width, 1, rows, width, lanes, 0, entries, 0, PANEL);
        kernel.toEntries(entries, PANEL, others, own);
        fillLanes(flatCoordinates, depth, rows - own.count, rows, -1, lanes);
        LaneProduct.ACTIVE.add(flatCoordinates, 0, depth, 1, rows, depth, lanes, 0, entries, 0, PANEL);
        for (int lane = 0; lane < own.count; lane++) {
            double[] schur = new double[rows];
            for (int p = 0; p < rows; p++) {
                schur[p] = entries[p * PANEL + lane];
            }
            panel.get(lane).schur = schur;
        }
    }

    private static void fillLanes(double[] flat, int length, int from, int to, double factor, double[] lanes) {
        for (int lane = 0; lane < to - from; lane++) {
            int start = (from + lane) * length;
            for (int c = 0; c < length; c++) {
                lanes[c * PANEL + lane] = factor * flat[start + c];
            }
        }
    }
}
