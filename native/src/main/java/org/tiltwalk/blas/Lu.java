package org.tiltwalk.blas;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.tiltwalk.blas.Matrix.COLUMN_MAJOR;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** LU with partial pivoting, in place in one square matrix. It owns its workspace, so its calls allocate nothing. */
public final class Lu {
    private static final int BLOCK = 64;

    private final Matrix matrix;
    private final int order;
    private final MemorySegment pivots;
    private final Matrix work;

    public Lu(Matrix matrix) {
        Matrix.require(matrix.rows() == matrix.columns(), "dgetrf");
        this.matrix = matrix;
        order = matrix.rows();
        pivots = matrix.allocator.allocate(JAVA_INT, order);
        for (int i = 0; i < order; i++) {
            pivots.setAtIndex(JAVA_INT, i, i + 1); // so that no order of calls can make dgetri swap out of bounds
        }
        work = Matrix.zeros(matrix.allocator, Math.max(1, order * BLOCK), 1);
    }

    /** Replaces the matrix by its factors, and returns false if a pivot is exactly 0. */
    public boolean factor() {
        OpenBlas.enter();
        try {
            return (int) Handles.GETRF.invokeExact(COLUMN_MAJOR, order, order, matrix.data, matrix.stride, pivots) == 0;
        } catch (Throwable thrown) {
            throw OpenBlas.failure(thrown);
        } finally {
            OpenBlas.leave();
        }
    }

    /** ln |det| of the matrix that was just factored. */
    public double logAbsDeterminant() {
        double sum = 0;
        for (int i = 0; i < order; i++) {
            sum += Math.log(Math.abs(matrix.get(i, i)));
        }
        return sum;
    }

    /** Replaces the factors by the inverse, and returns false if there is none. */
    public boolean invert() {
        OpenBlas.enter();
        try {
            return (int) Handles.GETRI.invokeExact(
                            COLUMN_MAJOR, order, matrix.data, matrix.stride, pivots, work.data, work.rows())
                    == 0;
        } catch (Throwable thrown) {
            throw OpenBlas.failure(thrown);
        } finally {
            OpenBlas.leave();
        }
    }

    private static final class Handles {
        static final MethodHandle GETRF = OpenBlas.bind("LAPACKE_dgetrf_work", "i(iiipip)");
        static final MethodHandle GETRI = OpenBlas.bind("LAPACKE_dgetri_work", "i(iipippi)");
    }
}
