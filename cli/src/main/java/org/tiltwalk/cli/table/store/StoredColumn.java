package org.tiltwalk.cli.table.store;

/** A column of a {@link ColumnStore}. */
public interface StoredColumn {
    /** How a cell is stored. */
    enum Kind {
        NUMBER,
        /** A list of numbers, or a vector of Spark ML. */
        LIST,
        /** A string, a boolean, a date or a time. */
        TEXT,
        /** Bytes, which old writers also use for strings. */
        BYTES,
        /** A struct, a map or a list of lists, with numbers in it. It cannot be read. */
        NESTED_NUMBERS,
        /** A list of anything else that is plain, such as tags. */
        WORDS,
        /** Anything else. It is not read. */
        OTHER
    }

    String name();

    Kind kind();

    boolean isCategorical();

    /** Whether it names the rows. */
    default boolean isIndex() {
        return false;
    }

    boolean isListOfFloats();

    /** Whether a double holds each of the column's numbers exactly. */
    default boolean isFloatingPoint() {
        return true;
    }

    /** One of the column's numbers as text, with no more digits than its type has. */
    default String format(double value) {
        return Double.toString(value);
    }
}
