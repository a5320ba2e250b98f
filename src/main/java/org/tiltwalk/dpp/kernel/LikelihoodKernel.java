package org.tiltwalk.dpp.kernel;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.internal.linalg.VectorOps;
import org.tiltwalk.internal.simd.Kernels;

/**
 * A symmetric positive semidefinite L, read by entries or as a {@link FeatureKernel}. Qualities, fields, pins and sizes are
 * not part of it, so every model made from a kernel shares its set-up.
 *
 * <p>A new kernel is one subclass. It must give {@link #entry}, and each further method that it overrides opens a faster way
 * to answer.
 */
public abstract class LikelihoodKernel {
    /** The largest n for which the library forms an n × n matrix of its own. */
    public static final int DENSE_LIMIT = 8192;

    /** A residual under this suggests that L is not positive semidefinite, though rounding may yet explain it. */
    public static final double SUSPECT_RESIDUAL = -1e-3;

    /** The most numbers in the columns that are computed of a kernel too large to form. */
    private static final int COLUMNS_LIMIT = 1 << 25;

    private static final int LEAST_COLUMNS = 50;

    public final int items;
    private final Lazy<FeatureKernel> factor = new Lazy<>(this::makeFactor);

    protected LikelihoodKernel(int items) {
        this.items = items;
    }

    public abstract double entry(int i, int j);

    /** Receives the lower triangle of a symmetric matrix. */
    @FunctionalInterface
    public interface LowerColumns {
        /** {@code column[i - j]} is entry (i, j), for i from j on. The receiver may change the array, but not keep it. */
        void accept(int j, double[] column);
    }

    /** Visits the columns in any order, and perhaps on several threads at once. */
    public void forEachColumn(LowerColumns visitor) {
        double[] column = new double[items];
        for (int j = 0; j < items; j++) {
            Workers.stopIfInterrupted();
            for (int i = j; i < items; i++) {
                column[i - j] = entry(j, i);
            }
            visitor.accept(j, column);
        }
    }

    /** The factor, if the kernel is held as one. */
    public Optional<FeatureKernel> features() {
        return Optional.empty();
    }

    /** The kernel as a function of rows, which lets the walk and the greedy work on any number of items. */
    public Optional<RowKernel> byRows() {
        return Optional.empty();
    }

    /** K = L(I + L)⁻¹ in row-major order, if the kernel is held so. */
    public double @Nullable [] marginalKernel() {
        return null;
    }

    public OptionalDouble bandwidth() {
        return OptionalDouble.empty();
    }

    /** An upper bound on the rank, at no cost. */
    public int rankBound() {
        return items;
    }

    /** Refuses a row for which L is undefined, unless its log-quality of -∞ excludes it. */
    public void requireDefined(double[] logQuality) {}

    /**
     * Called when an item has a {@link #SUSPECT_RESIDUAL} given the first {@code count} picks. A kernel that could not be checked
     * when it was made checks those items now.
     */
    public void requireSemidefinite(int[] picks, int count, int item) {}

    /** Whether entries may be so dear that a draw of a fixed size should ask for as few as it can. */
    public boolean sparesEntries() {
        return false;
    }

    /** L_ij / √(L_ii L_jj), or 0 if either of those is 0. */
    public final double similarity(int i, int j) {
        double scale = Math.sqrt(diagonal(i)) * Math.sqrt(diagonal(j));
        return scale > 0 ? entry(i, j) / scale : 0;
    }

    /** False if some direction is in every draw, so that L is infinite there and only the factor describes it. */
    public boolean hasEntries() {
        return true;
    }

    /** Whether working on the n × n matrix is possible, and no slower than working on the factor. */
    public boolean prefersDense() {
        return items <= DENSE_LIMIT;
    }

    /** The most columns of L that {@link #factor} may compute. */
    public int mostColumns() {
        return prefersDense() || features().isPresent() || byRows().isEmpty()
                ? Integer.MAX_VALUE
                : Math.max(LEAST_COLUMNS, COLUMNS_LIMIT / items);
    }

    /** The refusal of a question that needs more than {@link #mostColumns}. */
    public InvalidInputException tooManyColumns() {
        return new InvalidInputException(
                "an exact answer needs the whole kernel, which is formed for at most " + DENSE_LIMIT
                        + " points, or a numerical rank of at most " + mostColumns() + " on these " + items
                        + ". The best subset of a fixed size, and draws of one by the walk, work at any size");
    }

    /** ln(q_i² L_ii), an item's weight alone, and -∞ for an item that is pinned either way. */
    public double[] logWeights(double[] logQuality) {
        double[] logs = new double[items];
        Arrays.setAll(logs, i -> Math.max(0, diagonal(i)));
        Kernels.ACTIVE.log(logs, logs, items);
        for (int i = 0; i < items; i++) {
            logs[i] = Double.isFinite(logQuality[i]) ? logs[i] + 2 * logQuality[i] : Double.NEGATIVE_INFINITY;
        }
        return logs;
    }

    /** About how many multiplications an entry takes. */
    public int entryCost() {
        return 1;
    }

    public double diagonal(int i) {
        return entry(i, i);
    }

    /** A Cholesky pivot under this fraction of its diagonal entry is rounding error. */
    public double tolerance() {
        return tolerance(items);
    }

    public static double tolerance(int items) {
        return 0x1p-52 * Math.clamp(items, 32, DENSE_LIMIT);
    }

    /** The absolute size under which item i's Cholesky pivot is rounding error. */
    public double noise(int i) {
        return tolerance() * diagonal(i);
    }

    protected void column(int j, double[] into) {
        for (int i = 0; i < items; i++) {
            into[i] = entry(j, i);
        }
    }

    /** L·x, for the vector x that is {@code weights} at {@code support} and 0 elsewhere. */
    public double[] times(int[] support, double[] weights) {
        double[] product = new double[items];
        double[] column = new double[items];
        for (int s = 0; s < support.length; s++) {
            column(support[s], column);
            VectorOps.addScaled(weights[s], column, product, 0, items);
        }
        return product;
    }

    /** Each item's similarity to a query, at most 1. */
    public double[] similarities(double[] query) {
        throw noQuery();
    }

    public static IllegalArgumentException noQuery() {
        return new InvalidInputException("a query needs features or points to compare with, not a kernel matrix");
    }

    /** L in row-major order, which the caller must not change. */
    public double[] dense() {
        double[] matrix = new double[items * items];
        forEachColumn((j, column) -> {
            for (int i = j; i < items; i++) {
                matrix[j * items + i] = column[i - j];
                matrix[i * items + j] = column[i - j];
            }
        });
        return matrix;
    }

    /** The kernel of some items alone, in factored form. */
    public FeatureKernel restrict(int[] subset) {
        if (!hasEntries()) {
            return factor().restrict(subset);
        }
        int order = subset.length;
        double[] matrix = new double[order * order];
        for (int i = 0; i < order; i++) {
            Workers.stopIfInterrupted();
            for (int j = 0; j <= i; j++) {
                matrix[i * order + j] = entry(subset[i], subset[j]);
                matrix[j * order + i] = matrix[i * order + j];
            }
        }
        return new DenseKernel(matrix, order, tolerance()).factor();
    }

    public final FeatureKernel factor() {
        return factor.get();
    }

    FeatureKernel makeFactor() {
        double[] toUnitDiagonal = new double[items];
        Arrays.setAll(toUnitDiagonal, i -> diagonal(i) > 0 ? -Math.log(diagonal(i)) / 2 : 0);
        PartialCholesky cholesky = new PartialCholesky(this);
        for (int pivot = cholesky.best(toUnitDiagonal); pivot >= 0; pivot = cholesky.best(toUnitDiagonal)) {
            if (cholesky.rank() == mostColumns()) {
                throw tooManyColumns();
            }
            cholesky.add(pivot);
        }
        return FeatureKernel.ofColumns(cholesky.columns(), items, 0, Math.sqrt(tolerance()), 0, 0);
    }
}
