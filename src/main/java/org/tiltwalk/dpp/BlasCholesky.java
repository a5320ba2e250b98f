package org.tiltwalk.dpp;

import org.tiltwalk.blas.Blas;
import org.tiltwalk.blas.Blas.Form;
import org.tiltwalk.blas.Blas.Side;
import org.tiltwalk.blas.Matrix;
import org.tiltwalk.internal.simd.Kernels;
import org.tiltwalk.internal.simd.RidgeCholesky;

/**
 * Factors and inverts in one recursion onto {@code dtrmm} and {@code dsyrk}, which run much nearer to {@code dgemm}'s
 * rate than {@code dpotrf} and {@code dtrtri} do. A matrix no larger than a leaf needs no OpenBLAS.
 */
final class BlasCholesky implements RidgeCholesky {
    private static final int LEAF = 16;

    private final int order;
    private final double[] matrix;
    private final Matrix work;
    private final Block whole;
    private final double[] column;
    private final double[] leaf = new double[LEAF * LEAF];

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
            work.read(first + j, first + j, leaf, j * LEAF + j, size - j);
        }
        // Each elimination step also acts on the columns to its left, which by then hold the inverse.
        for (int k = 0; k < size; k++) {
            int pivot = k * LEAF;
            residual[first + k] = leaf[pivot + k];
            double scale = 1 / Math.sqrt(leaf[pivot + k] + ridge[first + k]);
            for (int i = k + 1; i < size; i++) {
                leaf[pivot + i] *= scale;
            }
            for (int j = 0; j < k; j++) {
                leaf[j * LEAF + k] *= scale;
                subtract(leaf[j * LEAF + k], pivot, j * LEAF, k + 1, size);
            }
            for (int j = k + 1; j < size; j++) {
                subtract(leaf[pivot + j], pivot, j * LEAF, j, size);
            }
            leaf[pivot + k] = scale;
            for (int i = k + 1; i < size; i++) {
                leaf[pivot + i] *= -scale;
            }
        }
        for (int j = 0; j < size; j++) {
            work.write(first + j, first + j, leaf, j * LEAF + j, size - j);
        }
    }

    private void subtract(double factor, int source, int target, int from, int to) {
        for (int i = from; i < to; i++) {
            leaf[target + i] -= factor * leaf[source + i];
        }
    }
}
