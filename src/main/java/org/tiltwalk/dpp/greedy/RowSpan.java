package org.tiltwalk.dpp.greedy;

import static org.tiltwalk.internal.simd.matrix.LaneProduct.PANEL;
import static org.tiltwalk.internal.simd.matrix.LaneProduct.STEP;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Workers;
import org.tiltwalk.dpp.kernel.RowKernel;
import org.tiltwalk.internal.Tiles;

/**
 * The span of k picks as the Cholesky factor of their own k × k kernel. It keeps nothing for the other items, so its
 * memory does not grow with n. A residual is computed afresh in O(kd + k²), for a panel of items in the SIMD lanes, and the
 * panels are shared among the lent workers.
 */
public final class RowSpan implements Span {
    private static final int BATCH = 128;
    private static final int FAVOURITES = 32;

    private final RowKernel kernel;
    private final PickFactor factor;
    private final double[] scratch;
    private final List<ItemPanel> panels = new ArrayList<>();
    private int[] bounded = {};
    /** The latest item that could win, so that picking it needs no second solve. */
    private @Nullable KernelPoint leader;

    /** Receives a panel that holds the items from {@code from} on. Several threads may call it at once. */
    @FunctionalInterface
    public interface Visitor {
        void accept(ItemPanel panel, int from, int count);
    }

    public RowSpan(RowKernel kernel) {
        this.kernel = kernel;
        factor = new PickFactor(kernel.width());
        scratch = new double[kernel.width()];
    }

    /** About the multiplications that one item's residual takes, given so many picks. */
    public double work(int depth) {
        return 2000 + 32.0 * kernel.width() + depth * (kernel.width() + 30 + depth / 2.0);
    }

    public int size() {
        return factor.size;
    }

    public void clear() {
        factor.size = 0;
        leader = null;
    }

    @Override
    public int batchSize() {
        return BATCH;
    }

    @Override
    public int favourites() {
        return FAVOURITES;
    }

    @Override
    public void bound(int[] items, int count, double[] bounds) {
        bounded = items;
        solveAndKeep(items, 0, count);
        for (int k = 0; k < count; k++) {
            bounds[k] = panels.get(k / PANEL).residual(k % PANEL);
        }
    }

    @Override
    public double residual(int item, double bound, double tooSmall) {
        int k = 0;
        while (bounded[k] != item) {
            k++;
        }
        leader = panels.get(k / PANEL).point(k % PANEL);
        return bound;
    }

    @Override
    public void add(int item) {
        add(
                leader != null && leader.item == item
                        ? leader
                        : points(new int[] {item}).getFirst());
    }

    /** Picks a point that knows its coordinates along all the picks so far. */
    public void add(KernelPoint point) {
        point.becomePick(kernel.tolerance());
        factor.append(point);
        leader = null;
    }

    public void addAll(int[] items, int count) {
        // Each entry takes the same operations however many panels start together, so this may follow the threads.
        int together = Math.min(Workers.lentThreads() * PANEL, BATCH);
        List<KernelPoint> added = new ArrayList<>();
        for (int k = 0; k < count; k++) {
            if (k % together == 0) {
                solveAndKeep(items, k, Math.min(together, count - k));
            }
            ItemPanel panel = panels.get(k % together / PANEL);
            if (k % STEP == 0) {
                panel.solveTo(size());
                added.clear();
            }
            KernelPoint point = panel.point(k % PANEL);
            project(point, added, 0);
            add(point);
            added.add(point);
        }
    }

    /** Solves for some items, given only the first {@code depth} picks: all of them, or a multiple of 4. */
    public void solve(int[] items, int count, int depth, Visitor visitor) {
        reserve(Workers.lentThreads());
        int length = itemsATask(depth);
        Workers.runLent(Math.ceilDiv(count, length), (worker, task) -> {
            ItemPanel panel = panels.get(worker);
            for (int from = task * length; from < Math.min(count, (task + 1L) * length); from += PANEL) {
                panel.load(items, from, Math.min(PANEL, count - from)).solveTo(depth);
                visitor.accept(panel, from, Math.min(PANEL, count - from));
            }
        });
    }

    /** Some items, each with its coordinates along all the picks. */
    public List<KernelPoint> points(int[] items) {
        KernelPoint[] points = new KernelPoint[items.length];
        solve(items, items.length, size(), (panel, from, count) -> {
            for (int lane = 0; lane < count; lane++) {
                points[from + lane] = panel.point(lane);
            }
        });
        return Arrays.asList(points);
    }

    /** Projects a point on further picks, which follow those that it knows. It stops once the residual is too small. */
    public void project(KernelPoint point, List<KernelPoint> further, double tooSmall) {
        for (int k = 0; k < further.size() && (tooSmall == 0 || point.residual() > tooSmall); k++) {
            point.project(further.get(k), kernel, scratch);
        }
    }

    /** Leaves item {@code first + k} in lane k % PANEL of panel k / PANEL. */
    private void solveAndKeep(int[] items, int first, int count) {
        reserve(Math.ceilDiv(count, PANEL));
        Tiles.forEach(count, itemsATask(size()), (from, to) -> {
            for (int k = from; k < to; k += PANEL) {
                panels.get(k / PANEL)
                        .load(items, first + k, Math.min(PANEL, to - k))
                        .solveTo(size());
            }
        });
    }

    private int itemsATask(int depth) {
        return PANEL * Tiles.lengthFor(PANEL * work(depth));
    }

    private void reserve(int count) {
        while (panels.size() < count) {
            panels.add(new ItemPanel(kernel, factor));
        }
    }
}
