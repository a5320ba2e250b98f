package org.tiltwalk.dpp.spectrum;

import java.util.Arrays;
import org.tiltwalk.SamplingException;
import org.tiltwalk.Workers;
import org.tiltwalk.blas.Matrix;
import org.tiltwalk.blas.Scratch;
import org.tiltwalk.blas.SymmetricEigen;
import org.tiltwalk.dpp.kernel.FeatureKernel;
import org.tiltwalk.dpp.kernel.PivotedLq;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.internal.linalg.IncrementalCholesky;
import org.tiltwalk.internal.linalg.VectorOps;

/**
 * Turns an {@link PivotedLq}'s columns, in place, into Q with QQᵀ the marginal kernel of the rescaled L.
 *
 * <p>A fixed size does not depend on the scale of L. At a scale where that size is likely, only eigenvalues of the
 * marginal kernel that are far from 0 and 1 matter, so absolute accuracy is enough however graded L is.
 */
public final class Whitening {
    /** A half log-odds of this size gives a probability that rounds to 0 or 1. */
    private static final double SATURATED = 20;

    /** Replaces a probability that rounds to 0, to keep logarithms finite. */
    private static final double MIN_PROBABILITY = 1e-35;

    private static final int RUN = 512;

    /** The logarithm of the factor on the qualities. */
    double logScale;

    /** The logarithm of the total weight of all sizes, at that scale. */
    double logNormalizer;

    private final PivotedLq source;
    private final int items;
    private final IncrementalCholesky cholesky;
    private final double[] shrink;
    private final double[] scratch;
    private final double[] rotated;
    private final Lazy<double[][]> runs;

    public Whitening(PivotedLq source, FeatureKernel factor) {
        this.source = source;
        items = factor.items;
        int capacity = Math.min(items, factor.width);
        cholesky = new IncrementalCholesky(capacity);
        shrink = new double[capacity];
        scratch = new double[capacity];
        rotated = new double[Math.min(items, RUN)];
        runs = new Lazy<>(() -> new double[capacity][Math.min(items, RUN)]);
    }

    /** Whitens at a scale where about {@code size} items that are not pinned are drawn, or at 1 if it is negative. */
    public void run(double size) {
        logScale = size < 0 ? 0 : logScaleFor(size);
        logNormalizer = source.logConstant + 2 * logScale * source.forced;
        double[][] columns = source.columns;
        cholesky.clear();
        for (int t = 0; t < source.rank; t++) {
            Workers.stopIfInterrupted();
            double level = source.logScales[t] + logScale;
            shrink[t] = Math.exp(Math.min(level, 0));
            double[] row = cholesky.nextRow();
            for (int u = 0; u < t; u++) {
                row[u] = shrink[t] * shrink[u] * VectorOps.dot(columns[t], columns[u], items);
            }
            double pivot = cholesky.pivot(shrink[t] * shrink[t] * VectorOps.dot(columns[t], columns[t], items)
                    + Math.exp(-2 * Math.max(level, 0)));
            if (!(pivot > 0)) {
                throw new SamplingException("the kernel is too ill-conditioned to factor");
            }
            cholesky.append(pivot);
            logNormalizer += Math.log(pivot) + (t < source.forced ? 0 : 2 * Math.max(level, 0));
        }
        for (int t = 0; t < source.rank; t++) {
            for (int u = 0; u < t; u++) {
                scratch[u] = -cholesky.get(t, u) / cholesky.get(t, t);
            }
            VectorOps.scale(shrink[t] / cholesky.get(t, t), columns[t], 0, items);
            VectorOps.addCombination(columns, scratch, 0, t, columns[t], 0, items);
        }
    }

    /**
     * Writes the marginal kernel's eigenvalues, ascending, and their log-odds. Turns the columns, in place, into the
     * eigenvectors, each with its eigenvalue as its squared length.
     */
    public void decompose(double[] probabilities, double[] logOdds) {
        int rank = source.rank;
        try (Scratch memory = new Scratch()) {
            Matrix gram = memory.zeros(rank, rank);
            for (int t = 0; t < rank; t++) {
                Workers.stopIfInterrupted();
                for (int u = t; u < rank; u++) {
                    scratch[u] = VectorOps.dot(source.columns[t], source.columns[u], items);
                }
                gram.write(t, t, scratch, t, rank - t);
            }
            new SymmetricEigen(gram).decompose(rank, probabilities);
            rotateColumns(gram);
        }
        for (int j = 0; j < rank; j++) {
            probabilities[j] = j < rank - source.forced ? Math.clamp(probabilities[j], MIN_PROBABILITY, 1) : 1;
            logOdds[j] = Math.log(probabilities[j] / Math.max(1 - probabilities[j], MIN_PROBABILITY));
        }
    }

    private void rotateColumns(Matrix rotation) {
        int rank = source.rank;
        double[][] before = runs.get();
        for (int from = 0; from < items; from += rotated.length) {
            Workers.stopIfInterrupted();
            int count = Math.min(rotated.length, items - from);
            for (int t = 0; t < rank; t++) {
                System.arraycopy(source.columns[t], from, before[t], 0, count);
            }
            for (int j = 0; j < rank; j++) {
                rotation.read(0, j, scratch, 0, rank);
                Arrays.fill(rotated, 0);
                VectorOps.addCombination(before, scratch, 0, rank, rotated, 0, count);
                System.arraycopy(rotated, 0, source.columns[j], from, count);
            }
        }
    }

    private double logScaleFor(double size) {
        int rank = source.rank;
        for (int t = 0; t < rank; t++) {
            scratch[t] =
                    -source.logScales[t] - Math.log(VectorOps.dot(source.columns[t], source.columns[t], items)) / 2;
        }
        Arrays.sort(scratch, 0, rank);
        int lastIn = (int) Math.ceil(size) - 1;
        int firstOut = (int) size;
        if (lastIn < source.forced) {
            return firstOut < rank ? scratch[firstOut] - SATURATED : 0;
        }
        return firstOut < rank ? scratch[lastIn] / 2 + scratch[firstOut] / 2 : scratch[lastIn] + SATURATED;
    }
}
