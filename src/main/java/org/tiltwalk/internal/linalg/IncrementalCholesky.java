package org.tiltwalk.internal.linalg;

import java.util.Arrays;

/**
 * The Cholesky factor C of a symmetric matrix A = CCᵀ that grows by one row and column at a time. Row n takes O(n²) and
 * allocates nothing.
 *
 * <p>To add row n, write A[n][0..n) into {@link #nextRow}, call {@link #pivot} with A[n][n], and then {@link #append} if
 * the pivot is acceptable. A row that is not appended leaves the factor as it was.
 */
public final class IncrementalCholesky {
    private final double[][] rows;
    private final double[] inverseDiagonal;
    private int order;

    public IncrementalCholesky(int capacity) {
        rows = new double[capacity][];
        Arrays.setAll(rows, i -> new double[i + 1]);
        inverseDiagonal = new double[capacity];
    }

    /** Starts again from the empty matrix. */
    public void clear() {
        order = 0;
    }

    /** The buffer for the new row's entries left of the diagonal. */
    public double[] nextRow() {
        return rows[order];
    }

    /**
     * Replaces the new row a by C⁻¹a, and returns the Schur complement {@code diagonal} - ‖C⁻¹a‖². That is the factor by
     * which the row would multiply det A.
     */
    public double pivot(double diagonal) {
        double[] row = rows[order];
        double pivot = diagonal;
        for (int j = 0; j < order; j++) {
            row[j] = (row[j] - VectorOps.dot(row, rows[j], j)) * inverseDiagonal[j];
            pivot -= row[j] * row[j];
        }
        return pivot;
    }

    /** Keeps the new row, given its positive {@link #pivot}. */
    public void append(double pivot) {
        rows[order][order] = Math.sqrt(pivot);
        inverseDiagonal[order] = 1 / rows[order][order];
        order++;
    }

    /** C[i][j], for j ≤ i. */
    public double get(int i, int j) {
        return rows[i][j];
    }
}
