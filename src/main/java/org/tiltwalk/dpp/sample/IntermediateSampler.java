package org.tiltwalk.dpp.sample;

import java.util.Arrays;
import java.util.Optional;
import org.tiltwalk.Workers;
import org.tiltwalk.blas.Blas;
import org.tiltwalk.blas.Matrix;
import org.tiltwalk.blas.PositiveDefinite;
import org.tiltwalk.blas.Scratch;
import org.tiltwalk.blas.SymmetricEigen;
import org.tiltwalk.dpp.kernel.ConditionedKernel;
import org.tiltwalk.dpp.kernel.LikelihoodKernel;
import org.tiltwalk.dpp.spectrum.Spectrum;
import org.tiltwalk.internal.Roots;
import org.tiltwalk.internal.linalg.VectorOps;
import org.tiltwalk.internal.random.AliasTables;
import org.tiltwalk.internal.random.Rng;

/**
 * Draws k items exactly from a kernel too large to form (Dereziński, Calandriello and Valko 2019). It picks about k²
 * items independently by approximate leverage, corrects that pool by rejection, and draws from the DPP on the pool. L
 * is scaled so that draws have about k items, and draws of other sizes are discarded. A low-rank sketch of L gives
 * the leverages: a poor sketch costs time, never accuracy.
 */
public final class IntermediateSampler {
    private static final int MAX_SIZE = 50;
    private static final int SKETCH_LIMIT = 1 << 26;
    private static final int TRIES = 5000;
    private static final int BLOCK = 512;

    /** The largest trace of the scaled L at which the pool's determinant keeps enough digits. */
    private static final double MAX_TRACE = 1e10;

    private final ConditionedKernel conditioned;
    private final int size;

    /** What each item's row of L is multiplied by when it enters a pool. */
    private final double[] poolScales;

    private final AliasTables proposals;
    private final double meanPool;
    private final double logBound;
    private final double logBoundPerItem;

    private IntermediateSampler(
            ConditionedKernel conditioned, int size, double scale, double[] leverages, double logBound) {
        this.conditioned = conditioned;
        this.size = size;
        this.logBound = logBound;
        double total = Arrays.stream(leverages).sum();
        double rate = Math.max(total * total / 2, 4 * total);
        logBoundPerItem = total / rate;
        meanPool = rate * Math.exp(logBoundPerItem);
        poolScales = new double[leverages.length];
        Arrays.setAll(poolScales, i -> Math.sqrt(scale * logBoundPerItem / leverages[i]));
        proposals = new AliasTables(leverages);
    }

    public static boolean suits(int items, int size) {
        return size > 0 && size <= MAX_SIZE && (items > LikelihoodKernel.DENSE_LIMIT || 4 * size * size <= items);
    }

    /** About how many a set-up takes whose sketch is not cut short, which would make most pools fail. */
    public static double multiplications(int items, double entryCost, int size) {
        double rank = fullRank(size);
        return items * rank * (entryCost + rank / 2);
    }

    /** Empty if the size is too near the numerical rank. */
    public static Optional<IntermediateSampler> of(ConditionedKernel conditioned, int size) {
        return of(conditioned, size, sketchRank(conditioned.kernel.items, size));
    }

    private static int sketchRank(int items, int size) {
        return Math.clamp(SKETCH_LIMIT / items, size, fullRank(size));
    }

    private static int fullRank(int size) {
        return size * size / 4 + 4 * size;
    }

    public static Optional<IntermediateSampler> of(ConditionedKernel conditioned, int size, int sketchRank) {
        int items = conditioned.kernel.items;
        double[] residuals = new double[items];
        double[][] sketch = conditioned.sketch(sketchRank, residuals);
        int rank = sketch.length;
        try (Scratch scratch = new Scratch()) {
            Matrix gram = scratch.zeros(rank, rank);
            Matrix block = scratch.zeros(BLOCK, rank);
            for (int from = 0; from < items; from += BLOCK) {
                Blas.syrk(1, rows(sketch, from, items, block), Blas.Form.TRANSPOSED, 1, gram);
            }
            double[] eigenvalues = new double[rank];
            new SymmetricEigen(gram).decompose(rank, eigenvalues);
            Arrays.setAll(eigenvalues, j -> Math.max(0, eigenvalues[j]));
            double[] logEigenvalues = Arrays.stream(eigenvalues).map(Math::log).toArray();
            double residualTrace = Arrays.stream(residuals).sum();
            double scale = Math.exp(Roots.bracketAndBisect(
                    logScale -> Math.min(items, Math.exp(Math.min(logScale, 600)) * residualTrace)
                            + Spectrum.meanSize(logEigenvalues, logScale)
                            - size,
                    0,
                    0.01));
            if (!(scale * (residualTrace + Arrays.stream(eigenvalues).sum() + conditioned.magnitude) < MAX_TRACE)) {
                return Optional.empty();
            }
            double logBound = -Spectrum.meanSize(logEigenvalues, Math.log(scale));
            for (double eigenvalue : eigenvalues) {
                logBound += Math.log1p(scale * eigenvalue);
            }
            double[] leverages = residuals;
            VectorOps.scale(scale, leverages, 0, items);
            Matrix rotated = scratch.zeros(BLOCK, rank);
            double[] column = new double[BLOCK];
            for (int from = 0; from < items; from += BLOCK) {
                Matrix rows = rows(sketch, from, items, block);
                Blas.gemm(1, rows, Blas.Form.PLAIN, gram, Blas.Form.PLAIN, 0, rotated.block(0, 0, rows.rows(), rank));
                for (int j = 0; j < rank; j++) {
                    rotated.read(0, j, column, 0, rows.rows());
                    double weight = scale / (1 + scale * eigenvalues[j]);
                    for (int b = 0; b < rows.rows(); b++) {
                        leverages[from + b] += weight * column[b] * column[b];
                    }
                }
            }
            return Optional.of(new IntermediateSampler(conditioned, size, scale, leverages, logBound));
        }
    }

    /** An attempt for one thread. */
    public Attempt attempt() {
        return new Pool();
    }

    private static Matrix rows(double[][] columns, int from, int items, Matrix block) {
        Workers.stopIfInterrupted();
        int count = Math.min(BLOCK, items - from);
        for (int j = 0; j < columns.length; j++) {
            block.write(0, j, columns[j], from, count);
        }
        return block.block(0, 0, count, columns.length);
    }

    private final class Pool implements Attempt {
        /** The Poisson size of a pool exceeds this with probability far under 2⁻⁶⁴. */
        private final int capacity = (int) (meanPool + 10 * Math.sqrt(meanPool) + 30);

        private final int[] members = new int[capacity];
        private final int[] drawn = new int[capacity];
        private final double[] values = new double[capacity * capacity];
        private final Matrix storage = Matrix.zeros(capacity, capacity);
        private final Matrix[] leadingBlocks = new Matrix[capacity + 1];
        private final CoinFlipLdl factorization = new CoinFlipLdl(values, capacity);

        Pool() {
            Arrays.setAll(leadingBlocks, order -> storage.block(0, 0, order, order));
        }

        @Override
        public int draw(Rng rng, int[] into) {
            for (int t = 0; t < TRIES; t++) {
                Workers.stopIfInterrupted();
                Matrix matrix = leadingBlocks[fill(rng)];
                if (matrix.rows() >= size && accepts(matrix, rng.nextDouble())) {
                    CoinFlipLdl.complementOfInverse(matrix, values);
                    if (factorization.ofOrder(matrix.rows()).draw(rng, drawn) == size && copyDistinct(into)) {
                        return size;
                    }
                }
            }
            return GAVE_UP;
        }

        /** Draws a Poisson number of members, and returns it. */
        private int fill(Rng rng) {
            int count = 0;
            double time = -Math.log(rng.nextDouble());
            for (; time < meanPool && count < capacity; time -= Math.log(rng.nextDouble())) {
                members[count++] = proposals.choose(0, poolScales.length, rng.nextLong());
            }
            return count;
        }

        /** Factors I + L over the pool, and compares its determinant with the tangent bound at the sketch. */
        private boolean accepts(Matrix matrix, double uniform) {
            int count = matrix.rows();
            for (int j = 0; j < count; j++) {
                for (int i = j; i < count; i++) {
                    values[i] =
                            poolScales[members[j]] * poolScales[members[i]] * conditioned.entry(members[j], members[i]);
                }
                values[j] += 1;
                matrix.write(j, j, values, j, count - j);
            }
            if (!PositiveDefinite.factor(matrix)) {
                return false;
            }
            double logRatio = -logBound - count * logBoundPerItem;
            for (int j = 0; j < count; j++) {
                logRatio += 2 * Math.log(matrix.get(j, j));
            }
            return Math.log(uniform) < logRatio;
        }

        private boolean copyDistinct(int[] into) {
            for (int s = 0; s < size; s++) {
                into[s] = members[drawn[s]];
            }
            Arrays.sort(into, 0, size);
            for (int s = 1; s < size; s++) {
                if (into[s] == into[s - 1]) {
                    return false;
                }
            }
            return true;
        }
    }
}
