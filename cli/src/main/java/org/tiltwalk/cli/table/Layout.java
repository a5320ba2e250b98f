package org.tiltwalk.cli.table;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.Source;

/** Where a text table's data start, and what its columns are. */
final class Layout {
    final int width;
    final Columns columns;
    final char decimalMark;
    /** The rows above the data: titles, a line of counts and the header. */
    final int leadingRows;
    /** A first line such as {@code 178,13}, to be checked against the number of rows. */
    final @Nullable Row counts;

    final List<String> remarks = new ArrayList<>();

    private final Source source;
    private final TableOptions options;

    Layout(Source source, Preview preview, TableOptions options) {
        this.source = source;
        this.options = options;
        List<Row> rows = preview.rows;
        width = preview.width();
        int start = firstTableRow(rows);
        Row first = rows.get(start);
        List<Row> body = new ArrayList<>();
        for (Row row : rows.subList(start + 1, rows.size())) {
            if (row.fits(width)) {
                body.add(row);
            }
        }
        counts = start == 1 && isCounts(rows.getFirst()) ? rows.getFirst() : null;
        List<ColumnProfile> profiles = ColumnProfile.of(body, width);
        boolean header = isHeader(first, HeaderGuess.of(first, profiles, preview.separator));
        if (!header) {
            body.add(first);
            profiles = ColumnProfile.of(body, width);
        }
        if (counts != null) {
            remarks.add("line " + counts.line() + " counts the rows and columns");
        } else if (start > 0) {
            requireTitles(rows.subList(0, start), header);
            remarks.add("the table starts at line " + first.line());
        }
        if (header && HeaderGuess.hasNumber(first)) {
            remarks.add("line " + first.line() + " is the header");
        }
        leadingRows = header ? start + 1 : start;
        decimalMark = options.decimalComma ? ',' : ColumnProfile.decimalMark(profiles);
        if (decimalMark == ',') {
            remarks.add("commas are decimal marks");
        }
        columns = Columns.ofText(header ? first.texts(width) : List.of(), profiles);
    }

    /** The fault of a row that does not fit the table. */
    InputException misfit(Row row) {
        return source.faultAt(
                row.line(),
                misfitCause(row)
                        + options.advice(
                                width + row.size() == 3
                                        ? "if its commas are decimal marks, pass --decimal-comma"
                                        : "mend the line, or name the separator with --separator"));
    }

    /** The fault of a row above the table that may or may not be part of it. */
    InputException unexplained(Row row) {
        String commas = width == 2 && row.size() == 1 ? ", or --decimal-comma for one column of numbers like 1,5" : "";
        return source.faultAt(
                row.line(),
                misfitCause(row)
                        + options.advice("if it is not part of the table, pass --skip-lines " + row.line() + commas));
    }

    private String misfitCause(Row row) {
        int cells = row.fits(width) ? row.filledSize() : row.size();
        return "has " + cells + (cells == 1 ? " cell" : " cells") + ", but the table's rows have " + width;
    }

    /** The first row of full width, or a header below it when it is a title that a spreadsheet has padded. */
    private int firstTableRow(List<Row> rows) {
        int first = 0;
        while (!rows.get(first).fits(width)) {
            first++;
        }
        for (int next = first; next < rows.size() && width > 1; next++) {
            Row row = rows.get(next);
            if (row.fits(width) && row.filledSize() > 1 && !HeaderGuess.hasNumber(row) && hasNoGap(row)) {
                return next;
            }
            if (row.kind(0) != CellKind.TEXT || row.filledSize() > 1) {
                break;
            }
        }
        return first;
    }

    private boolean hasNoGap(Row row) {
        return !row.texts(width).subList(1, width).contains("");
    }

    private boolean isCounts(Row row) {
        if (row.size() < 2 || Boolean.FALSE.equals(options.header())) {
            return false;
        }
        double columnCount = row.number(1, '.');
        return row.number(0, '.') >= 1 && (columnCount == width || columnCount == width - 1);
    }

    private boolean isHeader(Row first, HeaderGuess guess) {
        Boolean stated = options.header();
        // --header is satisfied by a line of counts.
        if (stated != null && counts == null) {
            return stated;
        }
        if (guess == HeaderGuess.UNCLEAR) {
            throw source.faultAt(
                    first.line(),
                    Source.quote(String.join(" ", first.texts(width))) + " could be a header or a row of data"
                            + options.advice("pass --header or --no-header"));
        }
        return guess == HeaderGuess.HEADER;
    }

    /** Comments and Excel's sep= line are never data, and nor is text above a header. */
    private void requireTitles(List<Row> rows, boolean aboveHeader) {
        for (Row row : rows.reversed()) {
            boolean title = aboveHeader && row.kind(0) != CellKind.NUMBER;
            if (!title && !row.text(0).startsWith("#") && !row.text(0).startsWith("sep=")) {
                throw unexplained(row);
            }
        }
    }
}
