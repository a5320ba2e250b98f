package org.tiltwalk.dpp.greedy;

import static org.tiltwalk.internal.simd.matrix.LaneProduct.PANEL;
import static org.tiltwalk.internal.simd.matrix.LaneProduct.STEP;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tiltwalk.Workers;
import org.tiltwalk.dpp.kernel.LikelihoodKernel;
import org.tiltwalk.dpp.kernel.RowKernel;
import org.tiltwalk.internal.linalg.VectorOps;
import org.tiltwalk.internal.simd.matrix.LaneProduct;

/**
 * The span of k picks as the Cholesky factor of their own k × k kernel. It keeps nothing for the other items, so its
 * memory does not grow with n. A residual is computed afresh in O(kd + k²), for a batch of items in the SIMD lanes.
 */
public final class RowSpan implements Span {

    private final RowKernel kernel;

    private final int width;

    private final double[] scratch;
    private final double[] residuals = new double[PANEL];

    /** The batch's rows, each whole, and then laid out as [coordinate][lane]. */
    private final RowKernel.Rows batch = new RowKernel.Rows();

    private final double[] laneRows;

    private int size;
    private int checkedSize;
    private int[] pickItems = {};
    private final RowKernel.Rows picks = new RowKernel.Rows();
    private double[] pickRows = {};

    /** The negated factor in panels of rows, and its diagonal tiles, as {@link LaneProduct#substitute} reads them. */
    private double[][] panels = {};

    private double[] triangles = {};

    /** The batch's kernel entries with the picks, and then its coordinates, as [pick][lane]. */
    private double[] laneCoordinates = {};

    private double[] ones = {};

    public RowSpan(RowKernel kernel) {
        this.kernel = kernel;

        width = kernel.width();

        scratch = new double[width];
        batch.numbers = new double[PANEL][width];
        batch.squares = new double[PANEL];
        laneRows = new double[width * PANEL];
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    @Override
    public int batchSize() {
        return PANEL;
    }

    @Override
    public void bound(int[] items, int count, double[] bounds) {
        System.arraycopy(solve(items, 0, count, size), 0, bounds, 0, count);
    }

    @Override
    public void add(int item) {
        addAll(new int[] {item}, 1);
    }

    public void addAll(int[] items, int count) {
        for (int from = 0; from < count; from += PANEL) {
            List<KernelPoint> added = new ArrayList<>();
            for (KernelPoint point : points(Arrays.copyOfRange(items, from, Math.min(count, from + PANEL)))) {
                project(point, added, 0);
                point.becomePick(kernel.tolerance());
                added.add(point);
                append(point);
            }
        }
    }

    /**
     * The residuals of up to a batch of items, given only the first {@code depth} picks: all of them, or a multiple of 4.
     * The next call overwrites the array.
     */
    public double[] solve(int[] items, int from, int count, int depth) {
        Workers.stopIfInterrupted();
        load(items, from, count);
        int padded = Math.ceilDiv(depth, STEP) * STEP;
        Arrays.fill(laneCoordinates, 0, padded * PANEL, 0);
        LaneProduct.ACTIVE.add(pickRows, 0, width, 1, depth, width, laneRows, 0, laneCoordinates, 0, PANEL);
        picks.count = depth;
        kernel.toEntries(laneCoordinates, PANEL, picks, batch);
        for (int first = 0; first < depth; first += STEP) {
            LaneProduct.ACTIVE.substitute(
                    panels[first / PANEL], first % PANEL, first, triangles, first * STEP, laneCoordinates, 0);
        }
        Arrays.fill(residuals, 1);
        LaneProduct.ACTIVE.subtractSquares(ones, laneCoordinates, 0, depth, residuals, PANEL);
        double tolerance = kernel.tolerance();
        for (int lane = 0; lane < count; lane++) {
            if (residuals[lane] < LikelihoodKernel.SUSPECT_RESIDUAL && checkedSize != size) {
                checkedSize = size;
                kernel.requireSemidefinite(pickItems, depth, items[from + lane]);
            }
            residuals[lane] = residuals[lane] > tolerance ? residuals[lane] : 0;
        }
        return residuals;
    }

    /** The item in one lane of the last {@link #solve}, which was to this depth. */
    public KernelPoint point(int item, int lane, int depth) {
        double[] coordinates = new double[depth + depth / 4 + PANEL];
        for (int k = 0; k < depth; k++) {
            coordinates[k] = laneCoordinates[k * PANEL + lane];
        }
        return new KernelPoint(item, batch.numbers[lane].clone(), coordinates, depth, residuals[lane]);
    }

    /** Some items, each with its coordinates along all the picks. */
    public List<KernelPoint> points(int[] items) {
        List<KernelPoint> points = new ArrayList<>();
        for (int k = 0; k < items.length; k++) {
            if (k % PANEL == 0) {
                solve(items, k, Math.min(PANEL, items.length - k), size);
            }
            points.add(point(items[k], k % PANEL, size));
        }
        return points;
    }

    /** Projects a point on further picks, which follow those that it knows. It stops once the residual is too small. */
    public void project(KernelPoint point, List<KernelPoint> further, double tooSmall) {
        for (int k = 0; k < further.size() && (tooSmall == 0 || point.residual() > tooSmall); k++) {
            point.project(further.get(k), kernel, scratch);
        }
    }

    /** Fills the lanes. Spare ones keep their old rows. */
    private void load(int[] items, int from, int count) {
        batch.count = count;
        // Scattered rows wait for memory, so all are read before any is used.
        for (int lane = 0; lane < count; lane++) {
            kernel.normalizedRow(items[from + lane], batch.numbers[lane]);
        }
        for (int lane = 0; lane < count; lane++) {
            double[] row = batch.numbers[lane];
            batch.squares[lane] = VectorOps.dot(row, row, width);
            for (int c = 0; c < width; c++) {
                laneRows[c * PANEL + lane] = row[c];
            }
        }
    }

    private void append(KernelPoint pick) {
        if (size == panels.length * PANEL) {
            grow();
        }
        System.arraycopy(pick.row, 0, pickRows, size * width, width);
        pickItems[size] = pick.item;
        picks.numbers[size] = pick.row;
        picks.squares[size] = VectorOps.dot(pick.row, pick.row, width);
        int tile = size - size % STEP;
        if (tile == size) {
            // A diagonal of 0 makes the coordinates of the tile's unused rows 0.
            Arrays.fill(triangles, tile * STEP, (tile + STEP) * STEP, 0);
        }
        for (int k = 0; k < tile; k++) {
            panels[size / PANEL][k * PANEL + size % PANEL] = -pick.coordinates[k];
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
        pickRows = Arrays.copyOf(pickRows, Math.multiplyExact(capacity, width));
        picks.numbers = Arrays.copyOf(picks.numbers, capacity);
        pickItems = Arrays.copyOf(pickItems, capacity);
        picks.squares = Arrays.copyOf(picks.squares, capacity);
        triangles = Arrays.copyOf(triangles, capacity * STEP);
        laneCoordinates = Arrays.copyOf(laneCoordinates, capacity * PANEL);
        ones = new double[capacity];
        Arrays.fill(ones, 1);
    }
}
