package org.tiltwalk.internal.linalg;

import org.tiltwalk.Workers;
import org.tiltwalk.blas.Blas;
import org.tiltwalk.blas.Blas.Form;
import org.tiltwalk.blas.Blas.Side;
import org.tiltwalk.blas.Matrix;
import org.tiltwalk.internal.Tiles;

/**
 * The routines of {@link Blas}, with the result cut into tiles for the lent workers. The cuts depend on the shapes alone, so
 * the bits do not depend on the threads, as they would on OpenBLAS's own.
 */
public final class TiledBlas {
    /** Each tile packs its operands again, which would cost over a twentieth of a smaller one's time. */
    private static final int SIDE = 512;

    /** Fewer multiplications than this are not worth handing to another thread. */
    private static final double LEAST_WORK = 1 << 20;

    /** A multiple of the heights and widths of OpenBLAS's register blocks. */
    private static final int ALIGNMENT = 24;

    private TiledBlas() {}

    /** c = alpha·a·b + beta·c. */
    public static void gemm(double alpha, Matrix a, Form aForm, Matrix b, Form bForm, double beta, Matrix c) {
        int inner = aForm == Form.PLAIN ? a.columns() : a.rows();
        double work = (double) c.rows() * c.columns() * inner;
        boolean tall = c.rows() >= c.columns();
        int height = tileLength(c.rows(), work, tall);
        int width = tileLength(c.columns(), work, !tall);
        int down = Math.ceilDiv(c.rows(), height);
        Workers.runLent(down * Math.ceilDiv(c.columns(), width), (_, tile) -> {
            int row = tile % down * height;
            int column = tile / down * width;
            int rows = Math.min(height, c.rows() - row);
            int columns = Math.min(width, c.columns() - column);
            Blas.gemm(
                    alpha,
                    strip(a, aForm == Form.PLAIN, row, rows),
                    aForm,
                    strip(b, bForm != Form.PLAIN, column, columns),
                    bForm,
                    beta,
                    c.block(row, column, rows, columns));
        });
    }

    /** c = alpha·a·aᵀ + beta·c, or with aᵀ·a if {@code form} is transposed, in the lower triangle. */
    public static void syrk(double alpha, Matrix a, Form form, double beta, Matrix c) {
        int order = c.rows();
        boolean plain = form == Form.PLAIN;
        double work = (double) order * a.rows() * a.columns() / 2;
        int side = tileLength(order, work, true);
        int across = Math.ceilDiv(order, side);
        // The tiles on the diagonal are half the work, so they come last and even out the threads' loads.
        Workers.runLent(across * across, (_, tile) -> {
            int column = tile % across * side;
            int row = column + (across - 1 - tile / across) * side;
            if (row >= order) {
                return;
            }
            Matrix left = strip(a, plain, row, Math.min(side, order - row));
            Matrix target = c.block(row, column, Math.min(side, order - row), Math.min(side, order - column));
            if (row == column) {
                Blas.syrk(alpha, left, form, beta, target);
            } else {
                Blas.gemm(
                        alpha,
                        left,
                        form,
                        strip(a, plain, column, side),
                        plain ? Form.TRANSPOSED : Form.PLAIN,
                        beta,
                        target);
            }
        });
    }

    /** Multiplies b by alpha times a lower triangle. */
    public static void trmm(double alpha, Side side, Matrix triangle, Form form, Matrix b) {
        boolean byRows = side == Side.RIGHT;
        int length = byRows ? b.rows() : b.columns();
        double work = (double) length * triangle.rows() * triangle.rows() / 2;
        // There is only one direction to cut, so the strips are narrower than other tiles.
        Tiles.forEach(
                length,
                tileLength(2 * length, work, true) / 2,
                (from, to) -> Blas.trmm(alpha, side, triangle, form, strip(b, byRows, from, to - from)));
    }

    /** Cuts a length into nearly equal parts, unless the work is small. An even number of them suits two threads. */
    private static int tileLength(int length, double work, boolean even) {
        long parts = Math.min(Math.ceilDiv(length, SIDE), (long) (work / LEAST_WORK));
        if (even && work >= 2 * LEAST_WORK) {
            parts += parts % 2;
        }
        return (int) Math.max(1, Math.ceilDiv(length, Math.max(1, parts) * ALIGNMENT)) * ALIGNMENT;
    }

    private static Matrix strip(Matrix matrix, boolean ofRows, int first, int count) {
        return ofRows ? matrix.block(first, 0, count, matrix.columns()) : matrix.block(0, first, matrix.rows(), count);
    }
}
