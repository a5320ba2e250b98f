package org.tiltwalk.blas;

import static org.tiltwalk.blas.Matrix.COLUMN_MAJOR;

import java.lang.invoke.MethodHandle;

/**
 * The level-3 routines, which allocate nothing. Symmetric and triangular matrices use their lower triangles. A
 * result's last bits depend on the shapes, so on a draw's path pad a batch to a fixed width.
 */
public final class Blas {
    private static final int LOWER = 122;
    private static final int NON_UNIT = 131;

    /** How a matrix enters a product. */
    public enum Form {
        PLAIN(111),
        TRANSPOSED(112);

        private final int code;

        Form(int code) {
            this.code = code;
        }

        private int rows(Matrix matrix) {
            return this == PLAIN ? matrix.rows() : matrix.columns();
        }

        private int columns(Matrix matrix) {
            return this == PLAIN ? matrix.columns() : matrix.rows();
        }
    }

    /** The side of a product that a triangular matrix stands on. */
    public enum Side {
        LEFT(141),
        RIGHT(142);

        private final int code;

        Side(int code) {
            this.code = code;
        }
    }

    private Blas() {}

    /** c = alpha·a·b + beta·c. */
    public static void gemm(double alpha, Matrix a, Form aForm, Matrix b, Form bForm, double beta, Matrix c) {
        int inner = aForm.columns(a);
        Matrix.require(aForm.rows(a) == c.rows() && bForm.rows(b) == inner && bForm.columns(b) == c.columns(), "dgemm");
        OpenBlas.enter();
        try {
            Gemm.HANDLE.invokeExact(
                    COLUMN_MAJOR,
                    aForm.code,
                    bForm.code,
                    c.rows(),
                    c.columns(),
                    inner,
                    alpha,
                    a.data,
                    a.stride,
                    b.data,
                    b.stride,
                    beta,
                    c.data,
                    c.stride);
        } catch (Throwable thrown) {
            throw OpenBlas.failure(thrown);
        } finally {
            OpenBlas.leave();
        }
    }

    /** c = alpha·a·aᵀ + beta·c, or with aᵀ·a if {@code form} is transposed. */
    public static void syrk(double alpha, Matrix a, Form form, double beta, Matrix c) {
        Matrix.require(form.rows(a) == c.rows() && c.rows() == c.columns(), "dsyrk");
        OpenBlas.enter();
        try {
            Syrk.HANDLE.invokeExact(
                    COLUMN_MAJOR,
                    LOWER,
                    form.code,
                    c.rows(),
                    form.columns(a),
                    alpha,
                    a.data,
                    a.stride,
                    beta,
                    c.data,
                    c.stride);
        } catch (Throwable thrown) {
            throw OpenBlas.failure(thrown);
        } finally {
            OpenBlas.leave();
        }
    }

    /** Multiplies b by alpha times a triangle. */
    public static void trmm(double alpha, Side side, Matrix triangle, Form form, Matrix b) {
        triangular(false, alpha, side, triangle, form, b);
    }

    /** Multiplies b by alpha times the inverse of a triangle. */
    public static void trsm(double alpha, Side side, Matrix triangle, Form form, Matrix b) {
        triangular(true, alpha, side, triangle, form, b);
    }

    private static void triangular(boolean inverse, double alpha, Side side, Matrix triangle, Form form, Matrix b) {
        int order = side == Side.LEFT ? b.rows() : b.columns();
        Matrix.require(triangle.rows() == order && triangle.columns() == order, inverse ? "dtrsm" : "dtrmm");
        OpenBlas.enter();
        try {
            (inverse ? Trsm.HANDLE : Trmm.HANDLE)
                    .invokeExact(
                            COLUMN_MAJOR,
                            side.code,
                            LOWER,
                            form.code,
                            NON_UNIT,
                            b.rows(),
                            b.columns(),
                            alpha,
                            triangle.data,
                            triangle.stride,
                            b.data,
                            b.stride);
        } catch (Throwable thrown) {
            throw OpenBlas.failure(thrown);
        } finally {
            OpenBlas.leave();
        }
    }

    // Linking a signature takes milliseconds, so each waits in a class of its own until it is used.

    private static final class Gemm {
        static final MethodHandle HANDLE = OpenBlas.bind("cblas_dgemm", "v(iiiiiidpipidpi)");
    }

    private static final class Syrk {
        static final MethodHandle HANDLE = OpenBlas.bind("cblas_dsyrk", "v(iiiiidpidpi)");
    }

    private static final class Trmm {
        static final MethodHandle HANDLE = OpenBlas.bind("cblas_dtrmm", "v(iiiiiiidpipi)");
    }

    private static final class Trsm {
        static final MethodHandle HANDLE = OpenBlas.bind("cblas_dtrsm", "v(iiiiiiidpipi)");
    }
}
