package org.tiltwalk.dpp.greedy;

import static org.tiltwalk.internal.simd.matrix.FloatDots.AT_ONCE;

import java.util.Arrays;
import java.util.List;
import org.tiltwalk.Vectors;
import org.tiltwalk.dpp.kernel.FeatureKernel;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.linalg.VectorOps;
import org.tiltwalk.internal.simd.matrix.FloatDots;

/**
 * The span of features that are read where the caller keeps them. It keeps 12 bytes an item. Residuals are bounded
 * in floats, and only an item that could win is measured in doubles.
 */
final class FeatureSpan implements Span {
    /** Above the rounding error that floats leave in a residual. */
    private static final double SLACK = 2e-5;

    /** Rows of floats are read in place unless their length is beyond this or its inverse, where products could overflow. */
    private static final double LONGEST = 1e15;

    private static final int MOST_TILES = 256;

    private static final int PICKS_A_PASS = 2 * AT_ONCE;

    private final FeatureKernel kernel;
    private final Vectors rows;
    private final int width;
    private final int size;
    private final PickBasis picked;
    private final List<double[]> basis;

    /** The basis in floats. The last vector repeats, to fill a group of four. */
    private float[][] roundedBasis = {};

    private int[] zeros = {};

    /** Each item's squared length along the basis vectors applied to it so far, as a share of the whole. */
    private final double[] explained;

    private final int[] applied;
    private long catchUps;
    private final Buffers own;

    /** What one thread needs to bring a row up to date. */
    private final class Buffers {
        final double[] unitRow = new double[width];
        final float[] roundedRow = new float[width];
        final float[] products = new float[AT_ONCE];
    }

    /** {@code size} is the number of picks to come, or negative if that is not known. */
    FeatureSpan(FeatureKernel kernel, int size) {
        this.size = size;
        this.kernel = kernel;
        rows = kernel.rows.view;
        width = kernel.width;
        explained = new double[kernel.items];
        applied = new int[kernel.items];
        own = new Buffers();
        picked = new PickBasis(kernel);
        basis = picked.directions;
    }

    @Override
    public int batchSize() {
        return 128;
    }

    @Override
    public void bound(int[] items, int count, double[] bounds) {
        for (int k = 0; k < count; k++) {
            catchUps += applied[items[k]] < basis.size() ? 1 : 0;
        }
        inTiles(count, (buffers, from, to) -> {
            for (int k = from; k < to; k++) {
                bounds[k] = boundOf(items[k], buffers);
            }
        });
    }

    private void inTiles(int count, Tiles.ScratchTask<Buffers> task) {
        // A row that is read from memory takes about as long as this many passes over it.
        int length = Math.max(count / MOST_TILES, Tiles.lengthFor(32.0 * width));
        Tiles.forEach(count, length, count <= length ? () -> own : Buffers::new, task);
    }

    private double boundOf(int item, Buffers buffers) {
        if (applied[item] < basis.size()) {
            catchUp(item, buffers);
        }
        return Math.max(0, 1 - explained[item]) + SLACK;
    }

    @Override
    public double residual(int item, double bound, double tooSmall) {
        double[] unitRow = own.unitRow;
        kernel.normalizedRow(item, unitRow);
        double residual = kernel.diagonal(item) > 0 ? 1 : 0;
        for (double[] direction : basis) {
            double along = VectorOps.dot(direction, unitRow, width);
            residual -= along * along;
        }
        return residual > kernel.tolerance() ? residual : 0;
    }

    @Override
    public void add(int item) {
        double[] direction = picked.add(item);
        if (basis.size() + AT_ONCE > roundedBasis.length) {
            roundedBasis = Arrays.copyOf(roundedBasis, 2 * basis.size() + AT_ONCE);
            zeros = new int[roundedBasis.length];
        }
        Arrays.fill(roundedBasis, basis.size() - 1, basis.size() + AT_ONCE, round(direction, new float[width]));
    }

    /** Scattered rows wait for memory. So once many have been read, one pass in order brings them all up to date. */
    @Override
    public boolean boundAll(double[] bounds) {
        boolean nearlyDone = size >= 0 && size - basis.size() < PICKS_A_PASS;
        if (basis.size() % PICKS_A_PASS != 0 || nearlyDone || catchUps < bounds.length / 16) {
            return false;
        }
        inTiles(bounds.length, (buffers, from, to) -> {
            for (int item = from; item < to; item++) {
                if (bounds[item] > 0) {
                    bounds[item] = boundOf(item, buffers);
                }
            }
        });
        catchUps = 0;
        return true;
    }

    private void catchUp(int item, Buffers buffers) {
        double[] unitRow = buffers.unitRow;
        float[] roundedRow = buffers.roundedRow;
        float[] products = buffers.products;
        double squaredScale = kernel.scale(item) * kernel.scale(item) / kernel.diagonal(item);
        float[] row = rows.floatArray(item);
        int from = (int) rows.offset(item);
        if (!rows.holdsFloats() || !(squaredScale < LONGEST * LONGEST && squaredScale > 1 / LONGEST / LONGEST)) {
            kernel.normalizedRow(item, unitRow);
            row = round(unitRow, roundedRow);
            from = 0;
            squaredScale = 1;
        } else if (row == null) {
            rows.copyRow(item, roundedRow, 0);
            row = roundedRow;
            from = 0;
        }
        int picks = basis.size();
        double sum = 0;
        for (int first = applied[item]; first < picks; first += AT_ONCE) {
            FloatDots.ACTIVE.four(row, from, roundedBasis, zeros, first, width, products);
            for (int j = 0; j < Math.min(AT_ONCE, picks - first); j++) {
                sum += (double) products[j] * products[j];
            }
        }
        explained[item] += sum * squaredScale;
        applied[item] = picks;
    }

    private static float[] round(double[] numbers, float[] into) {
        for (int i = 0; i < numbers.length; i++) {
            into[i] = (float) numbers[i];
        }
        return into;
    }
}
