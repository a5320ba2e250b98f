package org.tiltwalk.cli.table;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.Source;

/** One row of text, for formats that split lines as tables do but hold something else. It can be refilled. */
public final class Cells {
    /** The separator that stands for any run of spaces and tabs, with no quoting. */
    public static final char WHITESPACE = Rows.WHITESPACE;

    final Row row = new Row();

    /** Splits text into rows. */
    public static final class Splitter {
        private final Rows rows;

        /** Splits {@code start} and then {@code rest}, which together follow {@code linesBefore} lines. */
        public Splitter(Source source, char separator, String start, Reader rest, long linesBefore) {
            rows = Rows.of(source, separator, start, rest, linesBefore);
        }

        /** Fills {@code cells} with the next row, blank or not; false at the end. */
        public boolean read(Cells cells) throws IOException {
            return rows.read(cells.row);
        }
    }

    /** The separator that {@code --separator} names. */
    public static char separator(String name) {
        if (name.equals("whitespace")) {
            return WHITESPACE;
        }
        String text = name.equals("tab") || name.equals("\\t") ? "\t" : name;
        if (text.length() != 1 || "\"\r\n".contains(text)) {
            throw new InputException("--separator takes one character, tab or whitespace, not " + Source.quote(name));
        }
        return text.charAt(0);
    }

    /** The line on which the row starts, from 1. */
    public long line() {
        return row.line();
    }

    /** The number of cells up to the last that is not empty. */
    public int size() {
        return row.filledSize();
    }

    /** The number of cells, empty ones included. */
    public int paddedSize() {
        return row.size();
    }

    /** The cell's text; empty past the row's end. */
    public String text(int column) {
        return column < row.size() ? row.text(column) : "";
    }

    public List<String> texts() {
        return row.texts(size());
    }

    /** The cell's value, or NaN if it is not a number. */
    public double number(int column, char decimalMark) {
        return column < row.size() ? row.number(column, decimalMark) : Double.NaN;
    }

    /** Whether the cell is a number in any spelling, such as 1,5 or 12%. */
    public boolean isNumber(int column) {
        return column < row.size() && row.kind(column) == CellKind.NUMBER;
    }

    /** Whether the cell is neither a number nor a mark for a missing one. */
    public boolean isWord(int column) {
        return column < row.size() && row.kind(column) == CellKind.TEXT;
    }
}
