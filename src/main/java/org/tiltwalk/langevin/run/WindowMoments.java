package org.tiltwalk.langevin.run;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.internal.linalg.SquareCholesky;
import org.tiltwalk.internal.simd.Kernels;

/** The covariance of the chains within their modes, and the size of their moves, pooled over a window of warm-up. */
final class WindowMoments {
    /** A floor on the variances, so that a window in which chains were stuck cannot shrink the preconditioner to 0. */
    private static final double LEAST_VARIANCE = 1e-4;

    /** About how many successive draws are worth one independent one, for a product of coordinates. */
    private static final double DRAWS_PER_SAMPLE = 2;

    private final int dimension;
    private final boolean dense;
    private final double beta;
    private final double[] sums;
    private final double[] products;
    private final double[] squaredMoves;
    private double draws;
    private double accepted;

    WindowMoments(int dimension, boolean dense, double beta) {
        this.dimension = dimension;
        this.dense = dense;
        this.beta = beta;
        sums = new double[dimension];
        products = new double[dense ? dimension * dimension : dimension];
        squaredMoves = new double[dimension];
    }

    /** Adds a block's latest trajectory. */
    void add(MaltBlock block) {
        int width = block.dynamics.width;
        double[] q = block.residuals();
        double[] ends = block.positions();
        draws += width;
        accepted += block.acceptance;
        for (int i = 0; i < dimension; i++) {
            for (int at = i * width; at < (i + 1) * width; at++) {
                sums[i] += q[at];
                squaredMoves[i] += (ends[at] - block.previous[at]) * (ends[at] - block.previous[at]);
            }
            for (int j = dense ? 0 : i; j <= i; j++) {
                products[place(i, j)] += Kernels.ACTIVE.dot(q, i * width, q, j * width, width);
            }
        }
    }

    boolean areEnough() {
        return accepted >= 20;
    }

    /** The standard deviations, in units of 1/√β. */
    double[] scales() {
        double[] scales = new double[dimension];
        Arrays.setAll(scales, i -> Math.sqrt(Math.max(covariance(i, i), LEAST_VARIANCE)));
        return scales;
    }

    double largestScale() {
        double variance = 0;
        for (int i = 0; i < dimension; i++) {
            variance = Math.max(variance, covariance(i, i));
        }
        return Math.sqrt(variance);
    }

    /** The upper triangle R with RRᵀ the covariance: Cholesky's factor with the coordinates in reverse order. */
    double @Nullable [] factor() {
        double[] lower = SquareCholesky.factor(reversed(shrunkCovariance()), dimension);
        return lower == null ? null : reversed(lower);
    }

    private static double[] reversed(double[] matrix) {
        double[] result = new double[matrix.length];
        Arrays.setAll(result, at -> matrix[matrix.length - 1 - at]);
        return result;
    }

    /**
     * The upper triangle of the covariance, with the correlations shrunk towards 0 by the share that is sampling noise.
     */
    private double[] shrunkCovariance() {
        double[] scales = scales();
        double signal = 0;
        for (int i = 0; i < dimension; i++) {
            for (int j = 0; j < i; j++) {
                double correlation = covariance(i, j) / (scales[i] * scales[j]);
                signal += correlation * correlation;
            }
        }
        double noise = dimension * (dimension - 1) / 2.0 * DRAWS_PER_SAMPLE / draws;
        double kept = signal > noise ? 1 - noise / signal : 0;
        double[] matrix = new double[products.length];
        for (int i = 0; i < dimension; i++) {
            for (int j = 0; j <= i; j++) {
                matrix[place(j, i)] = j == i ? scales[i] * scales[i] : kept * covariance(i, j);
            }
        }
        return matrix;
    }

    /** The correlation between the ends of an accepted trajectory, in the coordinate where it is greatest. */
    double slowestCorrelation() {
        double slowest = -1;
        for (int i = 0; i < dimension; i++) {
            double variance = covariance(i, i);
            slowest =
                    variance > 0 ? Math.max(slowest, 1 - beta * squaredMoves[i] / accepted / (2 * variance)) : slowest;
        }
        return slowest;
    }

    private double covariance(int i, int j) {
        return beta * (products[place(i, j)] - sums[i] * sums[j] / draws) / (draws - 1);
    }

    private int place(int i, int j) {
        return dense ? i * dimension + j : i;
    }
}
