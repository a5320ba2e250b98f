package org.tiltwalk.internal.linalg;

import org.tiltwalk.blas.Blas;
import org.tiltwalk.blas.Blas.Form;
import org.tiltwalk.blas.Blas.Side;
import org.tiltwalk.blas.Matrix;
import org.tiltwalk.blas.Scratch;
import org.tiltwalk.internal.simd.Kernels;
import org.tiltwalk.internal.simd.Simd;
import org.tiltwalk.internal.simd.matrix.RidgeCholesky;

/**
 * Factors and inverts in one recursion onto {@code dtrmm} and {@code dsyrk}, which run much nearer to {@code dgemm}'s
 * rate than {@code dpotrf} and {@code dtrtri} do. The leaves are {@link PanelCholesky}'s.
 */
public final class BlasCholesky implements RidgeCholesky {
    private static final int LEAF = Simd.AVAILABLE ? 256 : 16;

    private final int order;
    private final double[] matrix;
    private final double[] column;
    private final double[] leaf = new double[LEAF * LEAF];
    private final PanelCholesky panels = new PanelCholesky(LEAF);

    /** Shares a symmetric matrix. */
    public BlasCholesky(int order, double[] matrix) {
        this.order = order;
        this.matrix = matrix;
        column = new double[order];
    }

    @Override
    public int paddedOrder() {
        return order;
    }

    @Override
    public void factor(double[] ridge, double[] residual, double[] tail) {
        try (Scratch scratch = new Scratch()) {
            Matrix work = scratch.zeros(order, order);
            for (int j = 0; j < order; j++) {
                work.write(j, j, matrix, j * order + j, order - j);
            }
            invertFactor(work, 0, order, ridge, residual);
            for (int j = 0; j < order; j++) {
                int below = order - j - 1;
                work.read(j + 1, j, column, 0, below);
                tail[j] = Kernels.ACTIVE.dot(column, 0, column, 0, below);
            }
        }
    }

    /** Replaces a diagonal block by the inverse of its Cholesky factor. */
    private void invertFactor(Matrix work, int first, int size, double[] ridge, double[] residual) {
        if (size <= LEAF) {
            invertLeaf(work, first, size, ridge, residual);
            return;
        }
        int half = Math.ceilDiv(size, 2 * LEAF) * LEAF;
        Matrix upper = work.block(first, first, half, half);
        Matrix corner = work.block(first + half, first, size - half, half);
        Matrix lower = work.block(first + half, first + half, size - half, size - half);
        invertFactor(work, first, half, ridge, residual);
        Blas.trmm(1, Side.RIGHT, upper, Form.TRANSPOSED, corner);
        Blas.syrk(-1, corner, Form.PLAIN, 1, lower);
        Blas.trmm(1, Side.RIGHT, upper, Form.PLAIN, corner);
        invertFactor(work, first + half, size - half, ridge, residual);
        Blas.trmm(-1, Side.LEFT, lower, Form.PLAIN, corner);
    }

    private void invertLeaf(Matrix work, int first, int size, double[] ridge, double[] residual) {
        for (int j = 0; j < size; j++) {
            work.read(first + j, first + j, leaf, j * size + j, size - j);
        }
        VectorOps.scale(-1, leaf, 0, size * size);
        panels.load(leaf, size);
        panels.factorAndInvert(ridge, residual, first);
        for (int j = 0; j < size; j++) {
            panels.readInverse(j, column);
            work.write(first + j, first + j, column, 0, size - j);
        }
    }
}
