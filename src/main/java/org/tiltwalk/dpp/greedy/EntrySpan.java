package org.tiltwalk.dpp.greedy;

import static org.tiltwalk.internal.simd.subset.SubsetKernels.WIDTH;

import java.util.Arrays;
import org.tiltwalk.dpp.kernel.LikelihoodKernel;
import org.tiltwalk.dpp.ondemand.OnDemandKernel;
import org.tiltwalk.internal.simd.subset.SubsetKernels;

/**
 * A span that asks its kernel for no entry twice. Each item keeps its row of the Cholesky factor, and extends that only until
 * it is seen not to win. Most rows stay far shorter than the picks are many.
 */
final class EntrySpan implements Span {
    /** The most numbers that the rows may come to. */
    static final long MOST_NUMBERS = 1 << 26;

    private final OnDemandKernel kernel;
    private final double tolerance;
    private final double[][] coordinates;
    private final int[] depths;
    private final double[] residuals;
    private final int[] picks;
    private final double[] inversePivots;

    /** The rows of each {@code WIDTH} picks, as [coordinate][pick]. */
    private final double[][] panels;

    private final int[] others = new int[WIDTH];
    private final double[] entries = new double[WIDTH];
    private final double[] explained = new double[WIDTH];
    private int size;
    private int checkedSize;

    EntrySpan(OnDemandKernel kernel, int mostPicks) {
        this.kernel = kernel;
        tolerance = kernel.tolerance();
        coordinates = new double[kernel.items][];
        Arrays.fill(coordinates, new double[0]);
        depths = new int[kernel.items];
        residuals = new double[kernel.items];
        Arrays.fill(residuals, 1);
        picks = new int[mostPicks];
        inversePivots = new double[mostPicks];
        panels = new double[Math.ceilDiv(mostPicks, WIDTH)][];
    }

    @Override
    public int batchSize() {
        return 16;
    }

    @Override
    public void bound(int[] items, int count, double[] bounds) {
        for (int k = 0; k < count; k++) {
            bounds[k] = knownBound(items[k]);
        }
    }

    @Override
    public double residual(int item, double bound, double tooSmall) {
        while (depths[item] < size && residuals[item] >= tooSmall) {
            extend(item);
        }
        if (residuals[item] < LikelihoodKernel.SUSPECT_RESIDUAL && checkedSize < size) {
            checkedSize = size;
            kernel.requireSemidefinite(picks, depths[item], item);
        }
        return knownBound(item);
    }

    @Override
    public void add(int item) {
        inversePivots[size] = 1 / Math.sqrt(Math.max(tolerance, residual(item, 1, 0)));
        if (size % WIDTH == 0) {
            panels[size / WIDTH] = new double[(size + WIDTH) * WIDTH];
        }
        for (int t = 0; t < size; t++) {
            panels[size / WIDTH][t * WIDTH + size % WIDTH] = coordinates[item][t];
        }
        picks[size++] = item;
    }

    private double knownBound(int item) {
        return residuals[item] > tolerance ? residuals[item] : 0;
    }

    /** Adds the item's coordinates along the picks of one panel. Those that are not yet known are 0. */
    private void extend(int item) {
        int depth = depths[item];
        int first = depth - depth % WIDTH;
        int end = Math.min(size, first + WIDTH);
        if (end > coordinates[item].length) {
            coordinates[item] = Arrays.copyOf(coordinates[item], Math.min(panels.length * WIDTH, 4 * (first + WIDTH)));
        }
        double[] row = coordinates[item];
        double[] panel = panels[depth / WIDTH];
        for (int t = depth; t < end; t++) {
            others[t - depth] = picks[t];
        }
        SubsetKernels.ACTIVE.combine(row, depth, panel, explained);
        kernel.similarities(item, others, end - depth, entries);
        double residual = residuals[item];
        for (int t = depth; t < end; t++) {
            double rest = entries[t - depth] - explained[t - first];
            for (int u = depth; u < t; u++) {
                rest -= row[u] * panel[u * WIDTH + t - first];
            }
            row[t] = rest * inversePivots[t];
            residual -= row[t] * row[t];
        }
        residuals[item] = residual;
        depths[item] = end;
    }
}
