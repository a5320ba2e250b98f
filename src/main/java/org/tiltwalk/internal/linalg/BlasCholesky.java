package org.tiltwalk.internal.linalg;

import org.tiltwalk.blas.Matrix;
import org.tiltwalk.blas.Scratch;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.simd.Kernels;
import org.tiltwalk.internal.simd.matrix.RidgeCholesky;

/** A {@link RidgeCholesky} on {@link InverseCholesky}, for large matrices. It uses the lent workers. */
public final class BlasCholesky implements RidgeCholesky {
    private static final int COLUMNS_A_TILE = 64;

    private final int order;
    private final double[][] lower;
    private final InverseCholesky cholesky = new InverseCholesky();

    /** Shares a symmetric matrix, as its columns from the diagonal down. */
    public BlasCholesky(double[][] lower) {
        order = lower.length;
        this.lower = lower;
    }

    @Override
    public int paddedOrder() {
        return order;
    }

    @Override
    public void factor(double[] ridge, double[] residual, double[] tail) {
        try (Scratch scratch = TiledBlas.scratch()) {
            Matrix work = scratch.zeros(order, order);
            Tiles.forEach(order, COLUMNS_A_TILE, (from, to) -> {
                for (int j = from; j < to; j++) {
                    work.write(j, j, lower[j], 0, order - j);
                }
            });
            cholesky.invertFactor(work, ridge, residual);
            Tiles.forEach(order, COLUMNS_A_TILE, () -> new double[order], (column, from, to) -> {
                for (int j = from; j < to; j++) {
                    int below = order - j - 1;
                    work.read(j + 1, j, column, 0, below);
                    tail[j] = Kernels.ACTIVE.dot(column, 0, column, 0, below);
                }
            });
        }
    }
}
