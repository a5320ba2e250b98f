package org.tiltwalk.dpp.spectrum;

import java.util.Arrays;
import java.util.Optional;
import org.tiltwalk.blas.Matrix;
import org.tiltwalk.blas.Scratch;
import org.tiltwalk.blas.SymmetricEigen;
import org.tiltwalk.dpp.kernel.ConditionedKernel;
import org.tiltwalk.dpp.kernel.FeatureKernel;
import org.tiltwalk.dpp.kernel.PivotedLq;
import org.tiltwalk.internal.linalg.TiledBlas;
import org.tiltwalk.internal.linalg.VectorOps;

/**
 * Three ways to compute a {@link Spectrum}. Each takes the number of unpinned items to be drawn, or a negative number
 * if no size is fixed, since that decides which eigenvalues have to be accurate.
 */
public final class Spectra {
    /** A plain eigendecomposition serves if the eigenvalues that matter are within this factor of the largest. */
    public static final double MAX_CONDITION = 1e5;

    /** Under this part of the largest, an eigenvalue is rounding error. */
    private static final double ROUNDING = 0x1p-50;

    private Spectra() {}

    /** From the n × n matrix, unless that would lose digits. */
    public static Optional<Spectrum> ofMatrix(ConditionedKernel conditioned, double size) {
        int items = conditioned.kernel.items;
        try (Scratch scratch = TiledBlas.scratch()) {
            Matrix matrix = scratch.zeros(items, items);
            conditioned.write(1, 0, matrix);
            return decompose(matrix, conditioned, size, (vectors, eigenvalues) -> {
                for (double[] vector : vectors) {
                    Arrays.setAll(vector, i -> conditioned.amplitudes[i] == 0 ? 0 : vector[i]);
                }
                return stored(vectors);
            });
        }
    }

    /** From the d × d matrix ΦᵀΦ, with no copy of the features, unless that would lose digits. */
    public static Optional<Spectrum> ofGram(FeatureKernel factor, ConditionedKernel conditioned, double size) {
        int width = factor.width;
        double[] amplitudes = conditioned.amplitudes;
        try (Scratch scratch = TiledBlas.scratch()) {
            Matrix gram = TiledBlas.gram(scratch, factor.items, width, (from, block) -> {
                double[] row = new double[width];
                for (int b = 0; b < block.columns(); b++) {
                    factor.copyRow(from + b, amplitudes[from + b], row, 0);
                    block.write(0, b, row, 0, width);
                }
            });
            return decompose(gram, conditioned, size, (directions, eigenvalues) -> {
                for (int j = 0; j < directions.length; j++) {
                    VectorOps.scale(1 / Math.sqrt(eigenvalues[j]), directions[j], 0, width);
                }
                return FeatureEigenvectors.of(factor, amplitudes, directions);
            });
        }
    }

    /** From a pivoted LQ factorization, which it overwrites. This is accurate for any factor and qualities. */
    public static Spectrum ofElimination(PivotedLq elimination, FeatureKernel factor, double size) {
        Whitening whitening = new Whitening(elimination, factor);
        whitening.run(size);
        int rank = elimination.rank;
        double[] probabilities = new double[rank];
        double[] logOdds = new double[rank];
        whitening.decompose(probabilities, logOdds);
        int first = firstAboveRounding(probabilities, rank == 0 ? 0 : Math.max(probabilities[rank - 1], 1e-19));
        double[][] vectors = Arrays.copyOfRange(elimination.columns, first, rank);
        double logConstant = whitening.logNormalizer;
        for (int j = first; j < rank; j++) {
            double[] vector = vectors[j - first];
            VectorOps.scale(1 / Math.sqrt(VectorOps.dot(vector, vector, vector.length)), vector, 0, vector.length);
            logConstant += Math.log(probabilities[j]) - logOdds[j];
        }
        return new Spectrum(
                factor.items,
                Arrays.copyOfRange(logOdds, first, rank),
                stored(vectors),
                2 * whitening.logScale,
                logConstant);
    }

    private interface Lift {
        Spectrum.Eigenvectors toItems(double[][] vectors, double[] eigenvalues);
    }

    private static Optional<Spectrum> decompose(Matrix matrix, ConditionedKernel conditioned, double size, Lift lift) {
        int order = matrix.rows();
        if (size > order) {
            return Optional.empty();
        }
        double[] all = new double[order];
        new SymmetricEigen(matrix).decompose(order, all);
        double largest = Math.max(all[order - 1], conditioned.magnitude);
        double threshold = size < 0
                ? Math.max(all[0], Math.exp(-2 * conditioned.logUnit))
                : all[order - Math.max(1, (int) Math.ceil(size))];
        if (!(largest <= MAX_CONDITION * threshold)) {
            return Optional.empty();
        }
        int first = firstAboveRounding(all, largest);
        double[] eigenvalues = Arrays.copyOfRange(all, first, order);
        double[][] vectors = new double[eigenvalues.length][order];
        double[] logOdds = new double[eigenvalues.length];
        for (int j = 0; j < vectors.length; j++) {
            matrix.read(0, first + j, vectors[j], 0, order);
            logOdds[j] = Math.log(eigenvalues[j]) + (size < 0 ? 2 * conditioned.logUnit : 0);
        }
        return Optional.of(new Spectrum(
                conditioned.kernel.items,
                logOdds,
                lift.toItems(vectors, eigenvalues),
                size < 0 ? 0 : -2 * conditioned.logUnit,
                conditioned.logPins));
    }

    private static int firstAboveRounding(double[] ascending, double largest) {
        int first = 0;
        while (first < ascending.length && ascending[first] <= ROUNDING * largest) {
            first++;
        }
        return first;
    }

    private static Spectrum.Eigenvectors stored(double[][] vectors) {
        return (j, i) -> vectors[j][i];
    }
}
