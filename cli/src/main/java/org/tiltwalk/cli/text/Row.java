package org.tiltwalk.cli.text;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tiltwalk.cli.io.NumberText;

/** One row of cells. It is reused for each row, so reading allocates nothing per cell. Cells past its end are empty. */
public final class Row {
    char[] chars = new char[0];
    String dictionary = "";
    /** How many lines the row takes: more than one if a quoted cell holds a line break. */
    int lines;

    /** For each cell: its start in chars, its end, and 1 if it was quoted. */
    private int[] cells = new int[48];

    private int size;
    private long line;

    /** A row of cells that some other format has already split. */
    public static Row of(List<String> cells) {
        Row row = new Row();
        row.chars = String.join("", cells).toCharArray();
        int at = 0;
        for (String cell : cells) {
            row.add(at, at + cell.length(), true);
            at += cell.length();
        }
        return row;
    }

    void begin(long startLine) {
        line = startLine;
        size = 0;
        lines = 1;
        dictionary = "";
    }

    /** Adds a range of chars as a cell, less the white space around it. */
    void add(int from, int to, boolean quoted) {
        int start = from;
        int end = to;
        while (start < end && isPadding(chars[start])) {
            start++;
        }
        while (start < end && isPadding(chars[end - 1])) {
            end--;
        }
        if (3 * size == cells.length) {
            cells = Arrays.copyOf(cells, 2 * cells.length);
        }
        cells[3 * size] = start;
        cells[3 * size + 1] = end;
        cells[3 * size++ + 2] = quoted ? 1 : 0;
    }

    /** The line on which the row starts, from 1. */
    public long line() {
        return line;
    }

    /** The number of cells up to the last that is not empty. */
    public int size() {
        int filled = size;
        while (filled > 0 && start(filled - 1) == end(filled - 1)) {
            filled--;
        }
        return filled;
    }

    /** The number of cells, empty ones included. */
    public int paddedSize() {
        return size;
    }

    /** Whether the row has {@code width} cells, not counting empty ones after them. */
    public boolean fits(int width) {
        return size >= width && size() <= width;
    }

    /** The {@code {...}} that ends an edge's line, as written; empty if there is none. It is not a cell. */
    public String dictionary() {
        return dictionary;
    }

    public String text(int column) {
        return new String(chars, start(column), end(column) - start(column));
    }

    public List<String> texts() {
        return texts(size());
    }

    public List<String> texts(int width) {
        return IntStream.range(0, width).mapToObj(this::text).toList();
    }

    public boolean isQuoted(int column) {
        return column < size && cells[3 * column + 2] == 1;
    }

    /** The cell's value, or NaN if it is not a number. */
    public double number(int column, char decimalMark) {
        return NumberText.parse(chars, start(column), end(column), decimalMark);
    }

    /** The cell's value with either decimal mark, or NaN. */
    public double anyNumber(int column) {
        double value = number(column, '.');
        return Double.isNaN(value) ? number(column, ',') : value;
    }

    public CellKind kind(int column) {
        return Double.isNaN(number(column, '.')) ? CellKind.ofUnparsed(text(column)) : CellKind.NUMBER;
    }

    /** Whether the cell is a number in any spelling, such as 1,5 or 12%. */
    public boolean isNumber(int column) {
        return kind(column) == CellKind.NUMBER;
    }

    /** Whether some cell is a number or a list of numbers. */
    public boolean hasNumber() {
        return IntStream.range(0, size).anyMatch(column -> kind(column).isNumeric());
    }

    int start(int column) {
        return column < size ? cells[3 * column] : 0;
    }

    int end(int column) {
        return column < size ? cells[3 * column + 1] : 0;
    }

    private static boolean isPadding(char character) {
        return character == ' ' || character == '\t' || character == '\u00A0';
    }
}
