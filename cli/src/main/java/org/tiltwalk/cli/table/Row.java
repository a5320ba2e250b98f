package org.tiltwalk.cli.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tiltwalk.cli.io.Numbers;

/** One row of a text table. It is refilled for each row, so that reading makes no object a cell. */
final class Row {
    private char[] chars = new char[256];
    private int[] bounds = new int[16];
    private int size;
    private long line;

    void begin(long startLine) {
        line = startLine;
        size = 0;
    }

    /** Adds a cell, less the white space around it. */
    void add(char[] text, int offset, int length) {
        int start = offset;
        int end = offset + length;
        while (start < end && isPadding(text[start])) {
            start++;
        }
        while (start < end && isPadding(text[end - 1])) {
            end--;
        }
        int filled = bounds[size] + end - start;
        if (filled > chars.length) {
            chars = Arrays.copyOf(chars, Math.max(filled, 2 * chars.length));
        }
        if (size + 1 == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * bounds.length);
        }
        System.arraycopy(text, start, chars, bounds[size], end - start);
        bounds[++size] = filled;
    }

    /** The line on which the row starts, from 1. */
    long line() {
        return line;
    }

    int size() {
        return size;
    }

    /** The number of cells up to the last that is not empty. */
    int filledSize() {
        int filled = size;
        while (filled > 0 && bounds[filled - 1] == bounds[filled]) {
            filled--;
        }
        return filled;
    }

    /** Whether the row has {@code width} cells, not counting empty ones after them. */
    boolean fits(int width) {
        return size >= width && filledSize() <= width;
    }

    String text(int column) {
        return new String(chars, bounds[column], bounds[column + 1] - bounds[column]);
    }

    List<String> texts(int width) {
        List<String> texts = new ArrayList<>(width);
        for (int column = 0; column < width; column++) {
            texts.add(text(column));
        }
        return texts;
    }

    /** The cell's value, or NaN if it is not a number. */
    double number(int column, char decimalMark) {
        return Numbers.parse(chars, bounds[column], bounds[column + 1], decimalMark);
    }

    CellKind kind(int column) {
        return Double.isNaN(number(column, '.')) ? CellKind.ofUnparsed(text(column)) : CellKind.NUMBER;
    }

    private static boolean isPadding(char character) {
        return character == ' ' || character == '\t' || character == '\u00A0';
    }
}
