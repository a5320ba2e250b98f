package org.tiltwalk.cli.table.store;

import java.util.List;
import java.util.Optional;
import org.tiltwalk.Vectors;

/**
 * A table whose columns are read on request.
 *
 * @param <C> its own kind of column
 */
public interface ColumnStore<C extends StoredColumn> {
    long rows();

    /** Those of an index come first. */
    List<C> columns();

    /** The length of a column's first list that is not empty, or else 0. */
    int length(C column);

    /** The first cells of some columns, by column and then row, with "" for a null. */
    String[][] texts(List<C> columns, int count);

    /**
     * Columns of numbers and lists, written into the zeros of a row-major table. A null, or an empty list, gives NaN.
     *
     * @param offsets where each column starts in a row
     * @param lengths how many numbers each column has in a row
     */
    void numbers(List<C> columns, int[] offsets, int[] lengths, double[] values);

    /** A column of lists of floats, or empty if a row lacks a finite number. */
    Optional<Vectors> completeFloats(C vector, int length);
}
