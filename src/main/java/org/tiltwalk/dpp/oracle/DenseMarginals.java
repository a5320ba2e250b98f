package org.tiltwalk.dpp.oracle;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Oracle;
import org.tiltwalk.Workers;
import org.tiltwalk.dpp.kernel.LikelihoodKernel;
import org.tiltwalk.internal.linalg.BlasCholesky;
import org.tiltwalk.internal.linalg.PanelRidgeCholesky;
import org.tiltwalk.internal.linalg.VectorOps;
import org.tiltwalk.internal.simd.Kernels;
import org.tiltwalk.internal.simd.Simd;
import org.tiltwalk.internal.simd.matrix.LaneCholesky;
import org.tiltwalk.internal.simd.matrix.RidgeCholesky;

/**
 * The tilted marginals of a symmetric L-ensemble, by one Cholesky factor and its inverse for each field.
 *
 * <p>With L's diagonal moved into the field, R is what is left and b = e^(-2h). Item i's odds are r_i / b_i, where
 * r_i + b_i = 1 / [(R + diag b)⁻¹]_ii. Only b depends on the field, and r is found without subtracting it, so fields
 * of any size lose no precision. What does lose it is a nearly singular R + diag b: such fields go to the fallback.
 */
final class DenseMarginals {
    /** Past this order a field in each lane gains little over the panels, and outgrows the cache. */
    private static final int LANE_LIMIT = 128;

    /** The largest order at which the panels beat OpenBLAS. */
    private static final int PANEL_LIMIT = Simd.AVAILABLE ? 1024 : 16;

    /** One field on the panels takes about 1 + PANEL_OVERHEAD / n times as long as one in a full batch of lanes. */
    private static final int PANEL_OVERHEAD = 48;

    /** The ridge is b. One this large excludes its item to within rounding, and keeps products from underflowing. */
    private static final double MAX_RIDGE = 1e40;

    /** A probability's error is about the unit roundoff times the inverse's largest entry. */
    private static final double MAX_INVERSE = 1e5;

    private static final double SECONDS_A_CUBE = 1e-11;
    private static final double ROUNDING = 0x1p-51;

    private final double[] halfLogDiagonal;
    private final Supplier<RidgeCholesky> singleFactorizations;
    private final double @Nullable [] packedForLanes;
    private final Supplier<Oracle> fallbacks;
    private final Backend backend;

    /** The Cholesky implementation. LANES and PANELS give the same bits, so a batch too small for LANES uses PANELS. */
    enum Backend {
        LANES,
        PANELS,
        OPENBLAS
    }

    private DenseMarginals(LikelihoodKernel kernel, Supplier<Oracle> fallbacks, Backend backend) {
        int n = kernel.items;
        this.backend = backend;
        this.fallbacks = fallbacks;
        halfLogDiagonal = new double[n];
        double[] scale = new double[n];
        for (int i = 0; i < n; i++) {
            double diagonal = Math.max(0, kernel.diagonal(i));
            halfLogDiagonal[i] = Math.log(diagonal) / 2;
            scale[i] = diagonal > 0 ? 1 / Math.sqrt(diagonal) : 0;
        }
        double[][] lower = new double[n][];
        kernel.forEachColumn((j, column) -> {
            double[] unit = new double[n - j];
            for (int i = 1; i < unit.length; i++) {
                double entry = column[i] * scale[j + i] * scale[j];
                unit[i] = Math.abs(entry) < 1 / MAX_RIDGE ? 0 : entry;
            }
            unit[0] = 1;
            lower[j] = unit;
        });
        if (backend == Backend.OPENBLAS) {
            packedForLanes = null;
            singleFactorizations = () -> new BlasCholesky(lower);
            return;
        }
        double[] unit = new double[n * n];
        for (int j = 0; j < n; j++) {
            for (int i = j; i < n; i++) {
                unit[j * n + i] = lower[j][i - j];
                unit[i * n + j] = lower[j][i - j];
            }
        }
        packedForLanes = backend == Backend.LANES ? LaneCholesky.pack(n, unit) : null;
        VectorOps.scale(-1, unit, 0, unit.length);
        singleFactorizations = () -> new PanelRidgeCholesky(n, unit);
    }

    /**  Each oracle makes its fallback when it first needs one. */
    static DenseMarginals of(LikelihoodKernel kernel, Supplier<Oracle> fallbacks) {
        int n = kernel.items;
        Backend single = n <= PANEL_LIMIT ? Backend.PANELS : Backend.OPENBLAS;
        return of(kernel, fallbacks, Simd.AVAILABLE && n <= LANE_LIMIT ? Backend.LANES : single);
    }

    /** The same on one backend whatever the size, to test the backends and to measure their crossovers. */
    static DenseMarginals of(LikelihoodKernel kernel, Supplier<Oracle> fallbacks, Backend backend) {
        return new DenseMarginals(kernel, fallbacks, backend);
    }

    /** An oracle for one thread. */
    Oracle oracle() {
        return new DenseOracle();
    }

    private final class DenseOracle implements Oracle {
        private final int n = halfLogDiagonal.length;
        private final Solver single = new Solver(singleFactorizations.get());
        private final Solver batched =
                packedForLanes == null ? single : new Solver(new LaneCholesky(n, packedForLanes));
        private final double[][] oneField = new double[1][];
        private final double[][] oneAnswer = new double[1][];
        private @Nullable Oracle fallback;

        @Override
        public int items() {
            return n;
        }

        @Override
        public int batchSize() {
            return batched.lanes;
        }

        /** Filling the lanes saves too little to count. OpenBLAS's tiles use lent workers better than a window would. */
        @Override
        public double seconds(int fields, int threads) {
            double turns = Math.ceilDiv(fields, (long) Math.max(1, threads) * batched.lanes)
                    * (double) Math.min(fields, batched.lanes);
            double shared = backend == Backend.OPENBLAS ? (double) fields / Workers.lentThreads() : turns;
            return Math.min(turns, shared) * SECONDS_A_CUBE * n * n * (n + PANEL_OVERHEAD);
        }

        @Override
        public void evaluate(double[][] fields, double[][] halfLogOdds, int count) {
            for (int first = 0; first < count; ) {
                int left = Math.min(batched.lanes, count - first);
                Solver solver = left == 1 || left * (n + PANEL_OVERHEAD) < batched.lanes * n ? single : batched;
                int used = Math.min(left, solver.lanes);
                solver.solve(fields, first, used);
                for (int lane = 0; lane < used; lane++, first++) {
                    if (solver.largestInverse[lane] <= MAX_INVERSE) {
                        solver.answer(lane, fields[first], halfLogOdds[first]);
                    } else {
                        askFallback(fields[first], halfLogOdds[first]);
                    }
                }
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

    /** Answers as many fields at once as its factorization has lanes. */
    private final class Solver {
        private final int n = halfLogDiagonal.length;
        private final RidgeCholesky cholesky;
        private final int lanes;
        private final double[] ridge;
        private final double[] residual;
        private final double[] inverse;
        private final double[] largestInverse;

        Solver(RidgeCholesky cholesky) {
            this.cholesky = cholesky;
            lanes = cholesky.lanes();
            ridge = new double[cholesky.paddedOrder() * lanes];
            residual = new double[ridge.length];
            inverse = new double[ridge.length];
            largestInverse = new double[lanes];
        }

        void solve(double[][] fields, int first, int used) {
            loadRidges(fields, first, used);
            cholesky.factor(ridge, residual, inverse);
            findResiduals();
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
    }
}
