package org.tiltwalk.dpp;

import org.tiltwalk.blas.Blas;
import org.tiltwalk.blas.Blas.Form;
import org.tiltwalk.blas.Blas.Side;
import org.tiltwalk.blas.Matrix;
import org.tiltwalk.internal.simd.Kernels;
import org.tiltwalk.internal.simd.RidgeCholesky;
import org.tiltwalk.internal.simd.Simd;

/**
 * Factors and inverts in one recursion onto {@code dtrmm} and {@code dsyrk}, which run much nearer to {@code dgemm}'s
 * rate than {@code dpotrf} and {@code dtrtri} do. The leaves are {@link PanelCholesky}'s.
 */
final class BlasCholesky implements RidgeCholesky {
    private static final int LEAF = Simd.AVAILABLE ? 256 : 16;

    private final int order;
    private final double[] matrix;
    private final Matrix work;
    private final Block whole;
    private final double[] column;
    private final double[] leaf = new double[LEAF * LEAF];
    private final PanelCholesky panels = new PanelCholesky(LEAF);

    /** Shares a symmetric matrix. */
    BlasCholesky(int order, double[] matrix) {
        this.order = order;
        this.matrix = matrix;
        work = Matrix.zeros(order, order);
        column = new double[order];
        whole = block(0, order);
    }

    @Override
    public int lanes() {
        return 1;
    }

    @Override
    public int paddedOrder() {
        return order;
    }

    @Override
    public void factor(double[] ridge, double[] residual, double[] tail) {
        for (int j = 0; j < order; j++) {
            work.write(j, j, matrix, j * order + j, order - j);
        }
        whole.invertFactor(ridge, residual);
        for (int j = 0; j < order; j++) {
            int below = order - j - 1;
            work.read(j + 1, j, column, 0, below);
            tail[j] = Kernels.ACTIVE.dot(column, 0, column, 0, below);
        }
    }

    /** A diagonal block, which replaces itself by the inverse of its Cholesky factor. */
    private interface Block {
        void invertFactor(double[] ridge, double[] residual);
    }

    private Block block(int first, int size) {
        if (size <= LEAF) {
            return (ridge, residual) -> invertLeaf(first, size, ridge, residual);
        }
        int half = Math.ceilDiv(size, 2 * LEAF) * LEAF;
        Block upperBlock = block(first, half);
        Block lowerBlock = block(first + half, size - half);
        Matrix upper = work.block(first, first, half, half);
        Matrix corner = work.block(first + half, first, size - half, half);
        Matrix lower = work.block(first + half, first + half, size - half, size - half);
        return (ridge, residual) -> {
            upperBlock.invertFactor(ridge, residual);
            Blas.trmm(1, Side.RIGHT, upper, Form.TRANSPOSED, corner);
            Blas.syrk(-1, corner, Form.PLAIN, 1, lower);
            Blas.trmm(1, Side.RIGHT, upper, Form.PLAIN, corner);
            lowerBlock.invertFactor(ridge, residual);
            Blas.trmm(-1, Side.LEFT, lower, Form.PLAIN, corner);
        };
    }

    private void invertLeaf(int first, int size, double[] ridge, double[] residual) {
        for (int j = 0; j < size; j++) {
            work.read(first + j, first + j, leaf, j * size + j, size - j);
        }
        Vectors.scale(-1, leaf, 0, size * size);
        panels.load(leaf, size);
        panels.factorAndInvert(ridge, residual, first);
        for (int j = 0; j < size; j++) {
            panels.readInverse(j, column);
            work.write(first + j, first + j, column, 0, size - j);
        }
    }
}
