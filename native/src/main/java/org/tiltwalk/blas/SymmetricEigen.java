package org.tiltwalk.blas;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.tiltwalk.blas.Matrix.COLUMN_MAJOR;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** The eigenvalues and eigenvectors of symmetric matrices. It owns its workspace, so its calls allocate nothing. */
public final class SymmetricEigen {
    /** The largest order whose workspace a 32-bit integer can count. */
    private static final int MAX_ORDER = 32_000;

    private static final int BLOCK = 64;

    private final Matrix matrix;
    private final Matrix values;
    private final Matrix work;
    private final MemorySegment integerWork;

    /** Works in place in a square matrix, of which it reads the lower triangle. */
    public SymmetricEigen(Matrix matrix) {
        int order = matrix.rows();
        if (order > MAX_ORDER) {
            throw new IllegalArgumentException("an eigendecomposition takes at most " + MAX_ORDER + " rows");
        }
        Matrix.require(order == matrix.columns(), "dsyevd");
        this.matrix = matrix;
        values = Matrix.zeros(matrix.allocator, order, 1);
        // Past dsyevd's minimum of 1 + 6n + 2n², so that its last step has room to work in blocks.
        work = Matrix.zeros(matrix.allocator, BLOCK * (BLOCK + 1) + (6 + BLOCK) * order + 2 * order * order, 1);
        integerWork = matrix.allocator.allocate(JAVA_INT, 3 + 5L * order);
    }

    /** Replaces the leading block of that order by its eigenvectors, one a column. The eigenvalues ascend. */
    public void decompose(int order, double[] eigenvalues) {
        Matrix.require(order >= 0 && order <= matrix.rows(), "dsyevd");
        int info;
        OpenBlas.enter();
        try {
            info = (int) Handles.SYEVD.invokeExact(
                    COLUMN_MAJOR,
                    (byte) 'V',
                    (byte) 'L',
                    order,
                    matrix.data,
                    matrix.stride,
                    values.data,
                    work.data,
                    work.rows(),
                    integerWork,
                    3 + 5 * matrix.rows());
        } catch (Throwable thrown) {
            throw OpenBlas.failure(thrown);
        } finally {
            OpenBlas.leave();
        }
        if (info != 0) {
            throw new ArithmeticException("an eigendecomposition did not converge");
        }
        values.read(0, 0, eigenvalues, 0, order);
    }

    private static final class Handles {
        static final MethodHandle SYEVD = OpenBlas.bind("LAPACKE_dsyevd_work", "i(iccipippipi)");
    }
}
