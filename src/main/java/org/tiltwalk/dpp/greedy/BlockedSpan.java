package org.tiltwalk.dpp.greedy;

import java.util.Arrays;
import org.tiltwalk.dpp.kernel.FeatureKernel;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.simd.Kernels;
import org.tiltwalk.internal.simd.matrix.LaneProduct;

/**
 * The span of features that lie in one array of doubles. After each block of picks, one matrix product
 * brings every residual up to date, so that a question costs only the products with the picks since.
 */
final class BlockedSpan implements Span {
    private static final int BLOCK = 16;
    private static final int ROWS_AT_ONCE = 8 * LaneProduct.TILE_ROWS;

    private final FeatureKernel kernel;
    private final double[] rows;
    private final int width;
    private final int size;
    private final PickBasis picks;

    /** What each row is multiplied by to have length 1. */
    private final double[] scales;

    private final double[] residuals;

    /** How many picks each residual allows for. */
    private final int[] applied;

    /** {@code size} is the number of picks to come, or negative if that is not known. */
    BlockedSpan(FeatureKernel kernel, double[] rows, int size) {
        this.kernel = kernel;
        this.rows = rows;
        this.size = size;
        width = kernel.width;
        picks = new PickBasis(kernel);
        scales = new double[kernel.items];
        residuals = new double[kernel.items];
        applied = new int[kernel.items];
        for (int item = 0; item < scales.length; item++) {
            double diagonal = kernel.diagonal(item);
            scales[item] = diagonal > 0 ? kernel.scale(item) / Math.sqrt(diagonal) : 0;
            residuals[item] = diagonal > 0 ? 1 : 0;
        }
    }

    @Override
    public int batchSize() {
        return 4;
    }

    @Override
    public void bound(int[] items, int count, double[] bounds) {
        for (int k = 0; k < count; k++) {
            int item = items[k];
            // One product often shows that the item cannot win.
            if (applied[item] < picks.directions.size()) {
                applyNext(item);
            }
            bounds[k] = knownBound(item);
        }
    }

    @Override
    public double residual(int item, double bound, double tooSmall) {
        while (applied[item] < picks.directions.size() && residuals[item] >= tooSmall) {
            applyNext(item);
        }
        return knownBound(item);
    }

    private void applyNext(int item) {
        double[] direction = picks.directions.get(applied[item]++);
        double along = scales[item] * Kernels.ACTIVE.dot(rows, item * width, direction, 0, width);
        residuals[item] -= along * along;
    }

    private double knownBound(int item) {
        return residuals[item] > kernel.tolerance() ? residuals[item] : 0;
    }

    @Override
    public void add(int item) {
        picks.add(item);
    }

    @Override
    public boolean boundAll(double[] bounds) {
        int count = picks.directions.size();
        if (count % BLOCK != 0 || (size >= 0 && size - count < BLOCK / 2)) {
            return false;
        }
        updateAll(count - BLOCK);
        for (int item = 0; item < bounds.length; item++) {
            bounds[item] = bounds[item] > 0 ? knownBound(item) : 0;
        }
        return true;
    }

    private void updateAll(int first) {
        double[] block = new double[width * BLOCK];
        for (int t = 0; t < BLOCK; t++) {
            double[] direction = picks.directions.get(first + t);
            for (int c = 0; c < width; c++) {
                block[c * BLOCK + t] = direction[c];
            }
        }
        Tiles.forEach(
                residuals.length,
                ROWS_AT_ONCE * Tiles.lengthFor((double) ROWS_AT_ONCE * BLOCK * width),
                () -> new double[ROWS_AT_ONCE * BLOCK],
                (along, from, to) -> update(first, block, along, from, to));
    }

    private void update(int first, double[] block, double[] along, int start, int end) {
        for (int from = start; from < end; from += ROWS_AT_ONCE) {
            int count = Math.min(ROWS_AT_ONCE, end - from);
            Arrays.fill(along, 0);
            LaneProduct.ACTIVE.add(rows, from * width, width, 1, count, width, block, 0, along, 0, BLOCK);
            for (int item = from; item < from + count; item++) {
                double sum = 0;
                for (int t = applied[item] - first; t < BLOCK; t++) {
                    double share = scales[item] * along[(item - from) * BLOCK + t];
                    sum += share * share;
                }
                residuals[item] -= sum;
                applied[item] = first + BLOCK;
            }
        }
    }
}
