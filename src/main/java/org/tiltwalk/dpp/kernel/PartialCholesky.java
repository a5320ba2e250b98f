package org.tiltwalk.dpp.kernel;

import java.util.Arrays;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.linalg.VectorOps;

/**
 * A pivoted Cholesky factorization of a kernel, grown by one chosen pivot at a time in O(n · rank). As a kernel it is
 * the Schur complement: the L of the other items, given that the pivots are in the draw. Once it stops growing,
 * threads may share it.
 */
public final class PartialCholesky extends LikelihoodKernel {
    private final LikelihoodKernel kernel;
    private final double[] residuals;
    private final double[] noise;
    private final double[] scratch;
    private double[][] columns = new double[8][];
    private int[] pivots = new int[8];
    private int rank;

    public PartialCholesky(LikelihoodKernel kernel) {
        super(kernel.items);
        this.kernel = kernel;
        residuals = new double[items];
        noise = new double[items];
        scratch = new double[items];
        for (int i = 0; i < items; i++) {
            residuals[i] = Math.max(0, kernel.diagonal(i));
            noise[i] = Math.max(0, kernel.noise(i));
        }
    }

    public int rank() {
        return rank;
    }

    public double[][] columns() {
        return Arrays.copyOf(columns, rank);
    }

    /** The item that would multiply the determinant most, or -1 if none is left. */
    public int best(double[] logQuality) {
        return Gains.largestGain(residuals, logQuality, scratch);
    }

    /** Takes an item whose diagonal is not 0 as the next pivot. */
    public void add(int pivot) {
        Workers.stopIfInterrupted();
        double[] column = new double[items];
        kernel.column(pivot, column);
        for (int t = 0; t < rank; t++) {
            scratch[t] = -columns[t][pivot];
        }
        Tiles.forEach(
                items,
                Math.max(VectorOps.LEAST_RUN, Tiles.lengthFor(rank)),
                (from, to) -> VectorOps.addCombination(columns, scratch, 0, rank, column, from, to));
        VectorOps.scale(1 / Math.sqrt(residuals[pivot]), column, 0, items);
        VectorOps.addSquares(-1, column, residuals);
        residuals[pivot] = 0;
        int suspect = -1;
        for (int i = 0; i < items; i++) {
            if (residuals[i] <= noise[i]) {
                suspect = residuals[i] < 0 && residuals[i] < SUSPECT_RESIDUAL * kernel.diagonal(i) ? i : suspect;
                residuals[i] = 0;
            }
        }
        if (rank == columns.length) {
            columns = Arrays.copyOf(columns, 2 * rank);
            pivots = Arrays.copyOf(pivots, 2 * rank);
        }
        pivots[rank] = pivot;
        columns[rank++] = column;
        if (suspect >= 0) {
            kernel.requireSemidefinite(pivots, rank, suspect);
        }
    }

    @Override
    public void forEachColumn(LowerColumns visitor) {
        kernel.forEachColumn((j, column) -> {
            double[] weights = new double[rank];
            double[] explained = new double[items];
            Arrays.setAll(weights, t -> columns[t][j]);

            VectorOps.addCombination(columns, weights, 0, rank, explained, j, items);
            for (int i = j; i < items; i++) {
                column[i - j] -= explained[i];
            }
            visitor.accept(j, column);
        });
    }

    @Override
    public double diagonal(int i) {
        return residuals[i];
    }

    @Override
    public double noise(int i) {
        return noise[i];
    }

    @Override
    public int entryCost() {
        return kernel.entryCost() + rank;
    }

    @Override
    public double entry(int i, int j) {
        double entry = kernel.entry(i, j);
        for (int t = 0; t < rank; t++) {
            entry -= columns[t][i] * columns[t][j];
        }
        return entry;
    }

    @Override
    public double[] times(int[] support, double[] weights) {
        double[] product = kernel.times(support, weights);
        for (int t = 0; t < rank; t++) {
            double along = 0;
            for (int s = 0; s < support.length; s++) {
                along += weights[s] * columns[t][support[s]];
            }
            VectorOps.addScaled(-along, columns[t], product, 0, items);
        }
        return product;
    }
}
