package org.tiltwalk.dpp;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Oracle;
import org.tiltwalk.internal.simd.Kernels;
import org.tiltwalk.internal.simd.LaneCholesky;
import org.tiltwalk.internal.simd.RidgeCholesky;
import org.tiltwalk.internal.simd.Simd;

/**
 * The tilted marginals of a symmetric L-ensemble, by one Cholesky factor and its inverse for each field.
 *
 * <p>With L's diagonal moved into the field, R is what is left and b = e^(-2h). Item i's odds are r_i / b_i, where
 * r_i + b_i = 1 / [(R + diag b)⁻¹]_ii. Only b depends on the field, and r is found without subtracting it, so fields
 * of any size lose no precision. What does lose it is a nearly singular R + diag b: such fields go to the fallback.
 */
final class DenseMarginals {
    /** The largest order at which a field in each lane beats OpenBLAS. */
    private static final int LANE_LIMIT = 128;

    /** A ridge this large leaves its item out, to rounding, and keeps every product far from underflow. */
    private static final double MAX_RIDGE = 1e40;

    /** A probability's error is about the unit roundoff times the inverse's largest entry. */
    private static final double MAX_INVERSE = 1e5;

    private static final double ROUNDING = 0x1p-51;

    private final double[] halfLogDiagonal;
    private final Supplier<RidgeCholesky> factorizations;
    private final Supplier<Oracle> fallbacks;

    private DenseMarginals(int n, double[] kernel, Supplier<Oracle> fallbacks, boolean lanes) {
        this.fallbacks = fallbacks;
        halfLogDiagonal = new double[n];
        double[] scale = new double[n];
        for (int i = 0; i < n; i++) {
            double diagonal = Math.max(0, kernel[i * n + i]);
            halfLogDiagonal[i] = Math.log(diagonal) / 2;
            scale[i] = diagonal > 0 ? 1 / Math.sqrt(diagonal) : 0;
        }
        double[] unit = new double[n * n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                double entry = kernel[i * n + j] * scale[i] * scale[j];
                unit[i * n + j] = i == j ? 1 : Math.abs(entry) < 1 / MAX_RIDGE ? 0 : entry;
            }
        }
        double[] shared = lanes ? LaneCholesky.pack(n, unit) : unit;
        factorizations = lanes ? () -> new LaneCholesky(n, shared) : () -> new BlasCholesky(n, shared);
    }

    /** For a positive semidefinite kernel in row order. Each oracle makes its fallback when it first needs one. */
    static DenseMarginals of(int n, double[] kernel, Supplier<Oracle> fallbacks) {
        return of(n, kernel, fallbacks, Simd.AVAILABLE && n <= LANE_LIMIT);
    }

    /** The same on lanes or on OpenBLAS whatever the size, to test them and to measure their crossover. */
    static DenseMarginals of(int n, double[] kernel, Supplier<Oracle> fallbacks, boolean lanes) {
        return new DenseMarginals(n, kernel, fallbacks, lanes);
    }

    /** An oracle for one thread. */
    Oracle oracle() {
        return new DenseOracle();
    }

    private final class DenseOracle implements Oracle {
        private final int n = halfLogDiagonal.length;
        private final RidgeCholesky cholesky = factorizations.get();
        private final int lanes = cholesky.lanes();
        private final double[] ridge = new double[cholesky.paddedOrder() * lanes];
        private final double[] residual = new double[ridge.length];
        private final double[] inverse = new double[ridge.length];
        private final double[] largestInverse = new double[lanes];
        private final double[][] oneField = new double[1][];
        private final double[][] oneAnswer = new double[1][];
        private @Nullable Oracle fallback;

        @Override
        public int items() {
            return n;
        }

        @Override
        public int batchSize() {
            return lanes;
        }

        @Override
        public void evaluate(double[][] fields, double[][] halfLogOdds, int count) {
            for (int first = 0; first < count; first += lanes) {
                int used = Math.min(lanes, count - first);
                loadRidges(fields, first, used);
                cholesky.factor(ridge, residual, inverse);
                findResiduals();
                for (int lane = 0; lane < used; lane++) {
                    if (largestInverse[lane] <= MAX_INVERSE) {
                        answer(lane, fields[first + lane], halfLogOdds[first + lane]);
                    } else {
                        askFallback(fields[first + lane], halfLogOdds[first + lane]);
                    }
                }
            }
        }

        private void loadRidges(double[][] fields, int first, int used) {
            double lowest = -Math.log(MAX_RIDGE) / 2;
            for (int lane = 0; lane < lanes; lane++) {
                double[] field = fields[first + Math.min(lane, used - 1)];
                for (int i = 0; i < n; i++) {
                    double total = field[i] + halfLogDiagonal[i];
                    ridge[i * lanes + lane] = total < lowest ? lowest : total;
                }
            }
            Kernels.ACTIVE.exp(-2, ridge, ridge, n * lanes);
        }

        /** Turns the factorization's two parts into ln r and the inverse's diagonal. */
        private void findResiduals() {
            for (int at = 0; at < n * lanes; at++) {
                double pivot = residual[at] + ridge[at];
                double share = inverse[at] * pivot;
                residual[at] = (residual[at] - ridge[at] * share) / (1 + share);
                inverse[at] = (1 + share) / pivot;
            }
            for (int lane = 0; lane < lanes; lane++) {
                double largest = 1;
                for (int at = lane; at < n * lanes; at += lanes) {
                    largest = Math.max(largest, inverse[at] > 0 ? inverse[at] : Double.POSITIVE_INFINITY);
                }
                largestInverse[lane] = largest;
                // An r within rounding of 0 belongs to an item in the span of those that are pinned in.
                for (int at = lane; at < n * lanes; at += lanes) {
                    if (residual[at] * Math.max(1, inverse[at]) < ROUNDING * largest) {
                        residual[at] = 0;
                    }
                }
            }
            Kernels.ACTIVE.log(residual, residual, n * lanes);
        }

        private void answer(int lane, double[] field, double[] halfLogOdds) {
            for (int i = 0; i < n; i++) {
                halfLogOdds[i] = field[i] + halfLogDiagonal[i] + residual[i * lanes + lane] / 2;
            }
        }

        private void askFallback(double[] field, double[] halfLogOdds) {
            if (fallback == null) {
                fallback = fallbacks.get();
            }
            oneField[0] = field;
            oneAnswer[0] = halfLogOdds;
            fallback.evaluate(oneField, oneAnswer, 1);
        }
    }
}
