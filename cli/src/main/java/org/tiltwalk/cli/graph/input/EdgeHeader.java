package org.tiltwalk.cli.graph.input;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.Cells;

/** What stands above an edge list's edges: titles, column names or counts. */
final class EdgeHeader {
    static final Pattern FROM = Pattern.compile("(?i)(?:source|from|src|parent)(?:[_ ]?node)?(?:[_ ]?id)?");
    static final Pattern TO = Pattern.compile("(?i)(?:target|to|dst|dest|destination|child)(?:[_ ]?node)?(?:[_ ]?id)?");

    private static final Pattern NUMBERED = Pattern.compile("(?i)(?:node|vertex)[_ ]?[12]");
    private static final int MOST_TITLES = 10;

    /** The number of rows before the first that is surely an edge. */
    final int leadingRows;
    /** The row of column names, if any. */
    final @Nullable Cells names;
    /** A first row of whole numbers, which only the rest of the file can tell from an edge. */
    final @Nullable Cells counts;

    private final Reading reading;
    private final EdgePreview preview;
    private final List<Cells> rows;

    EdgeHeader(Reading reading, EdgePreview preview) {
        this.reading = reading;
        this.preview = preview;
        rows = preview.rows;
        Cells first = rows.getFirst();
        GraphOptions options = reading.options();
        boolean wholeNumbers =
                first.texts().subList(0, preview.width(first)).stream().allMatch(cell -> cell.matches("\\d{1,18}"));
        counts = wholeNumbers && !options.noHeader ? first : null;
        int namesRow = options.noHeader || wholeNumbers ? -1 : findNames();
        names = namesRow < 0 ? null : rows.get(namesRow);
        leadingRows = counts != null ? 1 : namesRow + 1;
    }

    /** Once the edges are read, refuses a guess about the first row that they cast doubt on. */
    void confirm(EdgeBuffer edges, EdgeColumns columns) {
        if (reading.options().header || reading.options().noHeader || counts != null) {
            return;
        }
        if (names != null) {
            if (edges.touches(names.text(columns.from), 0) || edges.touches(names.text(columns.to), 0)) {
                throw unclear(reading, names, "a header or an edge");
            }
            reading.note("line " + names.line() + " is the header");
            return;
        }
        Cells first = rows.getFirst();
        if (looksForeign(first) && !edges.touches(first.text(0), 1) && !edges.touches(first.text(1), 1)) {
            throw unclear(reading, first, "a header or an edge");
        }
    }

    static InputException unclear(Reading reading, Cells row, String choices) {
        return reading.source()
                .faultAt(
                        row.line(),
                        Source.quote(String.join(" ", row.texts())) + " could be " + choices
                                + "; pass --header or --no-header");
    }

    /** The row of column names, or -1. */
    private int findNames() {
        for (int at = 0; at < Math.min(rows.size(), MOST_TITLES); at++) {
            if (namesEnds(rows.get(at))) {
                requireTitles(at);
                return at;
            }
        }
        int at = 0;
        while (at + 1 < rows.size() && rows.get(at).size() == 1 && rows.get(at).isWord(0)) {
            at++;
        }
        if (standsOverNumbers(at)) {
            return at;
        }
        return reading.options().header ? 0 : -1;
    }

    private static boolean namesEnds(Cells row) {
        List<String> cells = row.texts();
        boolean named = cells.stream().anyMatch(FROM.asMatchPredicate())
                && cells.stream().anyMatch(TO.asMatchPredicate());
        return (named || cells.stream().filter(NUMBERED.asMatchPredicate()).count() == 2) && !row.isNumber(2);
    }

    private void requireTitles(int count) {
        Cells header = rows.get(count);
        for (Cells row : rows.subList(0, count)) {
            if (row.size() == header.size() && (row.size() == 2 || !row.isWord(2))) {
                throw reading.source()
                        .faultAt(
                                header.line(),
                                "looks like a header, but the lines above it look like edges; pass --skip-lines "
                                        + (header.line() - 1) + " or --no-header");
            }
        }
    }

    /** Whether the row has only words, and has them where the rows below have numbers. */
    private boolean standsOverNumbers(int at) {
        Cells row = rows.get(at);
        List<Cells> below = rows.subList(at + 1, rows.size());
        if (below.isEmpty() || row.isNumber(0) || row.isNumber(1)) {
            return false;
        }
        boolean numbered = below.stream().allMatch(edge -> edge.isNumber(0) && edge.isNumber(1));
        boolean weighted = false;
        for (int column = 2; column < preview.width(row); column++) {
            if (row.isNumber(column)) {
                return false;
            }
            int place = column;
            weighted |= row.isWord(column) && below.stream().anyMatch(edge -> edge.isNumber(place));
        }
        return numbered || weighted;
    }

    /** Whether the row is unlike an edge of this file: of another width, or long words at the top of a CSV file. */
    private boolean looksForeign(Cells row) {
        if (rows.size() == 1 || !row.isWord(0) || !row.isWord(1) || row.isNumber(2)) {
            return false;
        }
        boolean csv = preview.separator != Cells.WHITESPACE;
        return (csv && row.text(0).length() > 2 && row.text(1).length() > 2)
                || rows.stream().skip(1).noneMatch(edge -> preview.width(edge) == preview.width(row));
    }
}
