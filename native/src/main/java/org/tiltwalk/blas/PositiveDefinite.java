package org.tiltwalk.blas;

import static org.tiltwalk.blas.Matrix.COLUMN_MAJOR;

import java.lang.invoke.MethodHandle;

/** LAPACK's routines for a positive definite matrix, in place in its lower triangle. */
public final class PositiveDefinite {

    private PositiveDefinite() {}

    /** Replaces the matrix by its Cholesky factor, and returns false if it is not positive definite. */
    public static boolean factor(Matrix matrix) {
        return call(false, matrix);
    }

    /** Replaces a Cholesky factor by the inverse of its matrix, and returns false if there is none. */
    public static boolean invertFactored(Matrix factor) {
        return call(true, factor);
    }

    private static boolean call(boolean invert, Matrix matrix) {
        Matrix.require(matrix.rows() == matrix.columns(), invert ? "dpotri" : "dpotrf");
        OpenBlas.enter();
        try {
            return (int) (invert ? Handles.POTRI : Handles.POTRF)
                            .invokeExact(COLUMN_MAJOR, (byte) 'L', matrix.rows(), matrix.data, matrix.stride)
                    == 0;
        } catch (Throwable thrown) {
            throw OpenBlas.failure(thrown);
        } finally {
            OpenBlas.leave();
        }
    }

    private static final class Handles {
        static final MethodHandle POTRF = OpenBlas.bind("LAPACKE_dpotrf_work", "i(icipi)");
        static final MethodHandle POTRI = OpenBlas.bind("LAPACKE_dpotri_work", "i(icipi)");
    }
}
