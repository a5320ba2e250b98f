package org.tiltwalk.dpp.kernel;

import org.tiltwalk.blas.Matrix;
import org.tiltwalk.blas.Scratch;
import org.tiltwalk.blas.SymmetricEigen;
import org.tiltwalk.internal.linalg.VectorOps;

/** A symmetric marginal kernel K. Its factor is that of L = K(I - K)⁻¹, forced where K has an eigenvalue of 1. */
public final class MarginalKernel extends LikelihoodKernel {
    private final double[] values;
    private final double tolerance;

    public MarginalKernel(double[] values, int items, double tolerance) {
        super(items);
        this.values = values;
        this.tolerance = tolerance;
    }

    @Override
    public double entry(int i, int j) {
        return factor().entry(i, j);
    }

    @Override
    public double[] marginalKernel() {
        return values;
    }

    @Override
    public boolean hasEntries() {
        return false;
    }

    @Override
    FeatureKernel makeFactor() {
        try (Scratch scratch = new Scratch()) {
            Matrix matrix = scratch.ofColumns(values, items);
            double[] eigenvalues = new double[items];
            new SymmetricEigen(matrix).decompose(items, eigenvalues);
            int rank = 0;
            while (rank < items && eigenvalues[items - 1 - rank] > tolerance) {
                rank++;
            }
            double[][] columns = new double[rank][items];
            int forced = 0;
            double logConstant = 0;
            for (int c = 0; c < rank; c++) {
                double probability = eigenvalues[items - 1 - c];
                matrix.read(0, items - 1 - c, columns[c], 0, items);
                if (probability >= 1 - tolerance) {
                    forced++;
                } else {
                    VectorOps.scale(Math.sqrt(probability / (1 - probability)), columns[c], 0, items);
                    logConstant += Math.log1p(-probability);
                }
            }
            return FeatureKernel.ofColumns(columns, items, forced, 0, Math.sqrt(tolerance), logConstant);
        }
    }
}
