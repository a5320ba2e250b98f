package org.tiltwalk.internal.linalg;

import org.tiltwalk.blas.Blas;
import org.tiltwalk.blas.Blas.Form;
import org.tiltwalk.blas.Blas.Side;
import org.tiltwalk.blas.Matrix;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.simd.Simd;

/**
 * Factors and inverts in one recursion onto {@code dtrmm} and {@code dsyrk}, which run much nearer to {@code dgemm}'s
 * rate than {@code dpotrf} and {@code dtrtri} do. The leaves are {@link PanelCholesky}'s. An instance belongs to one thread.
 */
public final class InverseCholesky {
    private static final int LEAF = Simd.AVAILABLE ? 256 : 16;
    private static final int STRIP = 96;

    private final double[] column = new double[LEAF];
    private final double[] leaf = new double[LEAF * LEAF];
    private final PanelCholesky panels = new PanelCholesky(LEAF);

    /**
     * Replaces the lower triangle of a matrix by the inverse of the Cholesky factor of that matrix plus a ridge. It gets NaNs if
     * there is none.
     *
     * @param residual gets each pivot before its ridge is added
     */
    public void invertFactor(Matrix matrix, double[] ridge, double[] residual) {
        invertFactor(matrix, 0, matrix.rows(), ridge, residual);
    }

    /** Writes the lower triangle of WᵀW, the whole inverse, given the inverse factor W with zeros above its diagonal. */
    public static void multiplyOut(Matrix inverseFactor, Matrix inverse) {
        int order = inverse.rows();
        Tiles.forEach(
                order,
                STRIP,
                (from, to) -> Blas.gemm(
                        1,
                        inverseFactor.block(from, from, order - from, to - from),
                        Form.TRANSPOSED,
                        inverseFactor.block(from, 0, order - from, to),
                        Form.PLAIN,
                        0,
                        inverse.block(from, 0, to - from, to)));
    }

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
        TiledBlas.trmm(1, Side.RIGHT, upper, Form.TRANSPOSED, corner);
        TiledBlas.syrk(-1, corner, Form.PLAIN, 1, lower);
        TiledBlas.trmm(1, Side.RIGHT, upper, Form.PLAIN, corner);
        invertFactor(work, first + half, size - half, ridge, residual);
        TiledBlas.trmm(-1, Side.LEFT, lower, Form.PLAIN, corner);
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
