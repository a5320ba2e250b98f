package org.tiltwalk.internal.linalg;

import java.util.Arrays;
import java.util.function.Consumer;
import org.tiltwalk.Workers;
import org.tiltwalk.blas.Blas;
import org.tiltwalk.blas.Blas.Form;
import org.tiltwalk.blas.Blas.Side;
import org.tiltwalk.blas.Matrix;
import org.tiltwalk.blas.PositiveDefinite;
import org.tiltwalk.blas.Scratch;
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

    private static final int MOST_GRAM_PARTS = 32;
    private static final long GRAM_NUMBERS = 1 << 23;

    private TiledBlas() {}

    /** Memory that the lent workers can reach. */
    public static Scratch scratch() {
        return Workers.lentThreads() > 1 ? Scratch.shared() : new Scratch();
    }

    /** Writes a block of consecutive vectors, one in each column. Several threads may call it at once. */
    @FunctionalInterface
    public interface VectorSource {
        void write(int from, Matrix block);
    }

    /** Σ v·vᵀ over many vectors, in the lower triangle. They are never all in memory at once. */
    public static Matrix gram(Scratch scratch, int count, int width, VectorSource vectors) {
        // Each part has a sum of its own, so there are only as many as take little memory and time.
        int parts = Math.clamp(
                Math.min(count / (8L * (width + SIDE)), GRAM_NUMBERS / ((width + 1L) * (width + SIDE))),
                1,
                MOST_GRAM_PARTS);
        Matrix[] sums = new Matrix[parts];
        Arrays.setAll(sums, _ -> scratch.zeros(width, width));
        Workers.runLent(parts, (_, part) -> {
            try (Scratch own = parts == 1 ? scratch() : new Scratch()) {
                Matrix whole = own.zeros(width, SIDE);
                int end = (int) ((part + 1L) * count / parts);
                for (int from = (int) ((long) part * count / parts); from < end; from += SIDE) {
                    Workers.stopIfInterrupted();
                    Matrix block = whole.block(0, 0, width, Math.min(SIDE, end - from));
                    vectors.write(from, block);
                    if (parts == 1 && width > SIDE) {
                        syrk(1, block, Form.PLAIN, 1, sums[part]);
                    } else {
                        Blas.syrk(1, block, Form.PLAIN, 1, sums[part]);
                    }
                }
            }
        });
        for (int part = 1; part < parts; part++) {
            for (int j = 0; j < width; j++) {
                for (int i = j; i < width; i++) {
                    sums[0].set(i, j, sums[0].get(i, j) + sums[part].get(i, j));
                }
            }
        }
        return sums[0];
    }

    /** As {@link PositiveDefinite#factor}. */
    public static boolean factor(Matrix matrix) {
        int order = matrix.rows();
        if (order <= SIDE) {
            return PositiveDefinite.factor(matrix);
        }
        int half = order / 2 / ALIGNMENT * ALIGNMENT;
        Matrix upper = matrix.block(0, 0, half, half);
        Matrix corner = matrix.block(half, 0, order - half, half);
        Matrix lower = matrix.block(half, half, order - half, order - half);
        if (!factor(upper)) {
            return false;
        }
        inStrips(Side.RIGHT, corner, strip -> Blas.trsm(1, Side.RIGHT, upper, Form.TRANSPOSED, strip));
        syrk(-1, corner, Form.PLAIN, 1, lower);
        return factor(lower);
    }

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
        inStrips(side, b, strip -> Blas.trmm(alpha, side, triangle, form, strip));
    }

    /** Cuts b into strips that a triangle on one side of it does not mix. */
    private static void inStrips(Side side, Matrix b, Consumer<Matrix> task) {
        boolean byRows = side == Side.RIGHT;
        int length = byRows ? b.rows() : b.columns();
        double work = (double) b.rows() * b.columns() * (byRows ? b.columns() : b.rows()) / 2;
        // There is only one direction to cut, so a large matrix gets narrower strips, or many threads would be idle.
        int cuts = length > 2 * SIDE ? 2 : 1;
        Tiles.forEach(
                length,
                tileLength(cuts * length, work, true) / cuts,
                (from, to) -> task.accept(strip(b, byRows, from, to - from)));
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
