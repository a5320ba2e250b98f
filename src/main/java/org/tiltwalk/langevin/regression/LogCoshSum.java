package org.tiltwalk.langevin.regression;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.simd.Kernels;
import org.tiltwalk.internal.simd.Simd;
import org.tiltwalk.internal.simd.matrix.LaneProduct;
import org.tiltwalk.langevin.potential.BatchEvaluator;

/**
 * Σ ln cosh((intercept + row·coefficients) / 2) over a table's rows, and its gradient. Both matrix products, Xb and
 * Xᵀtanh, use a tile of rows while it is in the cache. Workers share out chunks of tiles, whose sums are added in a
 * fixed order.
 */
final class LogCoshSum implements BatchEvaluator, Workers.Job {
    private static final int TILE = 16 * LaneProduct.TILE_ROWS;

    /** Few enough tiles that a product of one factor in [1, 2] from each cannot overflow, and that many threads have work. */
    private static final int CHUNK = 32 * TILE;

    private static final double[] ONES =
            DoubleStream.generate(() -> 1).limit(TILE).toArray();

    /** The most numbers in a table that is also kept transposed: 32 MB. */
    private static final int MOST_TRANSPOSED = 1 << 22;

    private final double[] features;

    /** Empty, or the table laid out as [tile][column][row]. Products with it give the same bits, sooner. */
    private final double[] transposed;

    private final int rows;
    private final int columns;
    private Tiles[] scratch;
    private final Sums[] sums;
    private final double[] halfCoefficients;
    private final double[] halfIntercepts;
    private int lanes;
    private boolean wantsValues;

    LogCoshSum(double[] features, double[] transposed, int rows, int columns, int capacity) {
        this.features = features;
        this.transposed = transposed;
        this.rows = rows;
        this.columns = columns;
        int most = Simd.padded(capacity);
        sums = new Sums[Math.ceilDiv(rows, CHUNK)];
        Arrays.setAll(sums, chunk -> new Sums(columns, most));
        scratch = new Tiles[] {new Tiles(TILE * most)};
        halfCoefficients = new double[columns * most];
        halfIntercepts = new double[TILE * most];
    }

    /** The copy that the constructor takes, which is empty for a large table. */
    static double[] transpose(double[] features, int rows, int columns) {
        if ((long) (rows + TILE) * columns > MOST_TRANSPOSED) {
            return new double[0];
        }
        double[] transposed = new double[Math.ceilDiv(rows, TILE) * TILE * columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                transposed[(row / TILE * columns + column) * TILE + row % TILE] = features[row * columns + column];
            }
        }
        return transposed;
    }

    @Override
    public void evaluate(double[] points, int count, double[] gradients, double @Nullable [] values) {
        lanes = count == 1 && transposed.length > 0 ? 1 : Simd.padded(count);
        wantsValues = values != null;
        for (int k = 0; k < count; k++) {
            halfIntercepts[k] = points[k] / 2;
            for (int column = 0; column < columns; column++) {
                halfCoefficients[column * lanes + k] = points[(1 + column) * count + k] / 2;
            }
        }
        for (int filled = lanes; filled < TILE * lanes; filled *= 2) {
            System.arraycopy(halfIntercepts, 0, halfIntercepts, filled, Math.min(filled, TILE * lanes - filled));
        }
        while (sums.length > 1 && scratch.length < Workers.lentThreads()) {
            scratch = Arrays.copyOf(scratch, scratch.length + 1);
            scratch[scratch.length - 1] = new Tiles(scratch[0].half.length);
        }
        Workers.runLent(sums.length, this);
        Sums total = sums[0];
        for (int chunk = 1; chunk < sums.length; chunk++) {
            total.add(sums[chunk]);
        }
        for (int k = 0; k < count; k++) {
            gradients[k] = total.intercept[k] / 2;
            for (int column = 0; column < columns; column++) {
                gradients[(1 + column) * count + k] = total.coefficients[column * lanes + k] / 2;
            }
        }
        if (values != null) {
            System.arraycopy(total.value, 0, values, 0, count);
        }
    }

    @Override
    public void run(int worker, int chunk) {
        Tiles tiles = scratch[worker];
        Sums sum = sums[chunk];
        sum.clear();
        if (wantsValues) {
            tiles.clearValues();
        }
        int end = (int) Math.min(rows, (chunk + 1L) * CHUNK);
        for (int row = chunk * CHUNK; row < end; row += TILE) {
            int height = Math.min(TILE, end - row);
            int length = height * lanes;
            System.arraycopy(halfIntercepts, 0, tiles.half, 0, length);
            addPredictors(row, height, tiles.half);
            double[] tanh = wantsValues ? tiles.tanh : tiles.half;
            Kernels.ACTIVE.tanh(tiles.half, tanh, length);
            addGradient(row, height, tanh, sum.coefficients);
            sumRows(tanh, height, sum.intercept);
            if (wantsValues) {
                tiles.addValues(length);
            }
        }
        if (wantsValues) {
            Kernels.ACTIVE.log(tiles.products, tiles.products, TILE * lanes);
            Kernels.ACTIVE.addScaled(-1, tiles.products, tiles.sizes, tiles.sizes, TILE * lanes);
            sumRows(tiles.sizes, TILE, sum.value);
        }
    }

    /** Adds Xb for a tile. A single point has the tile's rows in the SIMD lanes. */
    private void addPredictors(int row, int height, double[] half) {
        int at = row * columns;
        if (transposed.length == 0) {
            LaneProduct.ACTIVE.add(features, at, columns, 1, height, columns, halfCoefficients, 0, half, 0, lanes);
        } else if (lanes == 1) {
            LaneProduct.ACTIVE.add(halfCoefficients, 0, 0, 1, 1, columns, transposed, at, half, 0, TILE);
        } else {
            LaneProduct.ACTIVE.add(transposed, at, 1, TILE, height, columns, halfCoefficients, 0, half, 0, lanes);
        }
    }

    /** Adds Xᵀtanh for a tile. A single point has the columns in the SIMD lanes. */
    private void addGradient(int row, int height, double[] tanh, double[] sum) {
        if (lanes == 1) {
            LaneProduct.ACTIVE.add(tanh, 0, 0, 1, 1, height, features, row * columns, sum, 0, columns);
        } else {
            LaneProduct.ACTIVE.add(features, row * columns, 1, columns, columns, height, tanh, 0, sum, 0, lanes);
        }
    }

    private void sumRows(double[] tile, int height, double[] sum) {
        if (lanes == 1) {
            sum[0] += Kernels.ACTIVE.dot(ONES, 0, tile, 0, height);
        } else {
            LaneProduct.ACTIVE.add(ONES, 0, 0, 0, 1, height, tile, 0, sum, 0, lanes);
        }
    }

    /** One worker's scratch: the tile in hand, and running totals for each of its places. */
    private static final class Tiles {
        final double[] half;
        final double[] tanh;
        final double[] sizes;
        final double[] products;

        Tiles(int length) {
            half = new double[length];
            tanh = new double[length];
            sizes = new double[length];
            products = new double[length];
        }

        void clearValues() {
            Arrays.fill(sizes, 0);
            Arrays.fill(products, 1);
        }

        /** ln cosh h = |h| - ln(1 + |tanh h|), so one logarithm of a product serves many rows. */
        void addValues(int length) {
            for (int at = 0; at < length; at++) {
                sizes[at] += Math.abs(half[at]);
                products[at] *= 1 + Math.abs(tanh[at]);
            }
        }
    }

    /** A chunk's share of the value, and of twice the gradient. */
    private static final class Sums {
        final double[] value;
        final double[] intercept;
        final double[] coefficients;

        Sums(int columns, int lanes) {
            value = new double[lanes];
            intercept = new double[lanes];
            coefficients = new double[columns * lanes];
        }

        void clear() {
            Arrays.fill(value, 0);
            Arrays.fill(intercept, 0);
            Arrays.fill(coefficients, 0);
        }

        void add(Sums other) {
            Kernels.ACTIVE.addScaled(1, other.value, value, value, value.length);
            Kernels.ACTIVE.addScaled(1, other.intercept, intercept, intercept, intercept.length);
            Kernels.ACTIVE.addScaled(1, other.coefficients, coefficients, coefficients, coefficients.length);
        }
    }
}
