package org.tiltwalk.dpp.greedy;

import java.util.Arrays;
import org.tiltwalk.dpp.kernel.LikelihoodKernel;
import org.tiltwalk.dpp.ondemand.OnDemandKernel;
import org.tiltwalk.internal.linalg.VectorOps;

/**
 * A span that asks its kernel for no entry twice. Each item keeps its row of the Cholesky factor, and extends that only until
 * it is seen not to win. Most rows stay far shorter than the picks are many.
 */
final class EntrySpan implements Span {
    /** The most numbers that the rows may come to. */
    static final long MOST_NUMBERS = 1 << 26;

    private static final int AT_ONCE = 4;

    private final OnDemandKernel kernel;
    private final double tolerance;
    private final double[][] coordinates;
    private final int[] depths;
    private final double[] residuals;
    private final int[] picks;
    private final double[] inversePivots;
    private final int[] others = new int[AT_ONCE];
    private final double[] entries = new double[AT_ONCE];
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
        picks[size++] = item;
    }

    private double knownBound(int item) {
        return residuals[item] > tolerance ? residuals[item] : 0;
    }

    private void extend(int item) {
        int depth = depths[item];
        int count = Math.min(AT_ONCE, size - depth);
        if (depth + count > coordinates[item].length) {
            coordinates[item] = Arrays.copyOf(coordinates[item], Math.min(picks.length, 2 * depth + 4 * AT_ONCE));
        }
        double[] row = coordinates[item];
        System.arraycopy(picks, depth, others, 0, count);
        kernel.similarities(item, others, count, entries);
        for (int t = depth; t < depth + count; t++) {
            row[t] = (entries[t - depth] - VectorOps.dot(row, coordinates[picks[t]], t)) * inversePivots[t];
            residuals[item] -= row[t] * row[t];
        }
        depths[item] = depth + count;
    }
}
