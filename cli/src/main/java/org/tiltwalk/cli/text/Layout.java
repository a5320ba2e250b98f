package org.tiltwalk.cli.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.InputException;

/** Where a file's data start, and what its columns are. */
public final class Layout {
    /** The number of columns. An edge list's rows may have fewer. */
    public final int width;
    /** The row of column names, if any. */
    public final @Nullable Row headerRow;
    /** A name for each column, or none. A column of R's row names has the empty name. */
    public final List<String> header;
    /** A table's first line such as {@code 178,13}, which the caller checks against the number of rows. */
    public final @Nullable Row counts;
    /** The sample's rows of data. */
    public final List<Row> body;

    public final List<ColumnProfile> profiles;
    public final char decimalMark;
    /** What the user should know of these decisions. */
    public final List<String> remarks = new ArrayList<>();

    private final DelimitedText text;
    private final TextOptions options;
    private final boolean isTable;

    /** Tells a header from data, where the user has not. It throws {@link DelimitedText#unclear} if in doubt. */
    @FunctionalInterface
    public interface HeaderRule {
        boolean isHeader(Row first, List<ColumnProfile> below);
    }

    /** {@code stated} is true for --header, false for --no-header, and null for neither. */
    public Layout(DelimitedText text, @Nullable Boolean stated, HeaderRule rule) {
        this.text = text;
        options = text.start.options();
        isTable = text.start.dialect() == Dialect.TABLE;
        width = text.regularRows().stream().mapToInt(Row::size).max().orElse(2);
        List<Row> rows = text.sample;
        boolean mayHaveHeader = !Boolean.FALSE.equals(stated);
        int start = firstRow(rows, mayHaveHeader);
        counts = isTable && mayHaveHeader && start == 1 && isCounts(rows.getFirst()) ? rows.getFirst() : null;
        // R's header is one cell short, so in a table it stands above the first row that fits.
        int above = isTable ? start - 1 : start;
        boolean rowNames = mayHaveHeader && counts == null && above >= 0 && hasRowNames(above, stated != null);
        start = rowNames ? above : start;
        Row first = rows.get(start);
        List<Row> below = rows.subList(start + 1, rows.size());
        // If there is a line of counts, --header refers to it, and whether the next row is a header is still open.
        Boolean known = counts == null ? stated : null;
        boolean named = rowNames || (known != null ? known : rule.isHeader(first, profile(below)));
        headerRow = named ? first : null;
        header = new ArrayList<>(rowNames ? List.of("") : List.of());
        if (named) {
            header.addAll(first.texts(width - header.size()));
        }
        body = named ? below : rows.subList(start, rows.size());
        profiles = profile(body);
        if (counts != null) {
            remarks.add("line " + counts.line() + " counts the rows and columns");
        } else if (start > 0) {
            requireTitles(rows.subList(0, start), named);
            remarks.add("the table starts at line " + first.line());
        }
        if (rowNames) {
            remarks.add("the first column holds row names");
        }
        decimalMark = options.decimalComma ? ',' : ColumnProfile.decimalMark(profiles);
        if (decimalMark == ',') {
            remarks.add("commas are decimal marks");
        }
    }

    /** Every row of data, from the first of {@link #body}. It can be called once. */
    public RowSplitter dataRows(ObjLongConsumer<String> comments) throws IOException {
        RowSplitter rows = text.allRows(comments);
        rows.refusesStrayQuotes = true;
        Row row = new Row();
        for (int skipped = body.size(); skipped < text.sample.size(); skipped++) {
            rows.next(row);
        }
        return rows;
    }

    /** Whether a column's whole numbers are quoted where other numbers are not, as R writes row names and factors. */
    public boolean quotesAsText(int column) {
        return profiles.get(column).hasQuotes()
                && body.stream().allMatch(row -> row.isQuoted(column) || row.kind(column) == CellKind.MISSING)
                && profiles.get(column).hasOnlyIntegers()
                && profiles.stream().anyMatch(profile -> profile.isNumeric() && !profile.hasQuotes());
    }

    /** The fault of a row of data that has the wrong width. */
    public InputException misfit(Row row) {
        return misfit(
                row,
                width + row.paddedSize() == 3
                        ? "if its commas are decimal marks, pass --decimal-comma"
                        : "mend the line, or name the separator with --separator");
    }

    /** The fault of a row above the data that may or may not be part of them. */
    public InputException unexplained(Row row) {
        String commas = isTable && width == 2 && row.paddedSize() == 1
                ? ", or --decimal-comma for one column of numbers like 1,5"
                : "";
        return misfit(row, "if it is not part of the table, pass --skip-lines " + row.line() + commas);
    }

    private InputException misfit(Row row, String remedy) {
        int cells = row.fits(width) ? row.size() : row.paddedSize();
        String cause = "has " + cells + (cells == 1 ? " cell" : " cells") + ", but the table's rows have " + width;
        return text.start.source().faultAt(row.line(), cause + options.advice(remedy));
    }

    private boolean fits(Row row) {
        return isTable ? row.fits(width) : row.size() > 1;
    }

    private List<ColumnProfile> profile(List<Row> rows) {
        return ColumnProfile.of(rows.stream().filter(this::fits).toList(), width);
    }

    /**
     * The index of the first row of the expected width. If that is a comment, or a title that a spreadsheet has padded
     * with empty cells, it is the index of the header below.
     */
    private int firstRow(List<Row> rows, boolean mayHaveHeader) {
        int comments = 0;
        for (int at = 0; isTable && at < rows.size() && rows.get(at).text(0).startsWith("#"); at++) {
            // A comment as wide as a row may be the header, unless one of another width follows it.
            if (!fits(rows.get(at))) {
                comments = at + 1;
            } else if (rows.get(at).hasNumber()) {
                break;
            }
        }
        int first = IntStream.range(comments, rows.size())
                // An edge list's lone number may count its vertices, which the caller checks.
                .filter(at -> fits(rows.get(at)) || (!isTable && rows.get(at).isNumber(0)))
                .findFirst()
                .orElse(0);
        int header = first;
        for (int at = first; at < rows.size() && isTable && mayHaveHeader; at++) {
            Row row = rows.get(at);
            boolean isComment = row.text(0).startsWith("#") && !row.hasNumber();
            if (fits(row) && row.size() == width && !row.hasNumber() && (at == first || hasNoGap(row))) {
                header = at;
                if (!isComment) {
                    break;
                }
            } else if (!isComment && (row.kind(0) != CellKind.TEXT || row.size() > 1)) {
                break;
            }
        }
        return header;
    }

    private boolean hasNoGap(Row row) {
        return !row.texts(width).subList(1, width).contains("") && (width > 1 || row.kind(0) == CellKind.TEXT);
    }

    private boolean isCounts(Row row) {
        double columnCount = row.number(1, '.');
        return !row.isQuoted(0) && row.number(0, '.') >= 1 && (columnCount == width || columnCount == width - 1);
    }

    /** Whether the row names every column but the first, as R's write.table does when it writes row names. */
    private boolean hasRowNames(int at, boolean stated) {
        Row names = text.sample.get(at);
        List<Row> rows = text.sample.subList(at + 1, text.sample.size());
        if (names.size() != width - 1
                || rows.isEmpty()
                || names.text(0).startsWith("#")
                || names.text(0).startsWith("sep=")
                || !rows.stream().allMatch(row -> row.fits(width))
                || rows.stream().map(row -> row.text(0)).distinct().count() < rows.size()) {
            return false;
        }
        Row first = rows.getFirst();
        boolean quoted = names.isQuoted(0) && first.isQuoted(0);
        if (isTable ? !first.hasNumber() || (isWords(first) && !quoted) : names.hasNumber() || !first.isNumber(0)) {
            return false;
        }
        if (quoted || (!names.hasNumber() && !first.isNumber(0))) {
            return true;
        }
        boolean counted =
                IntStream.range(0, rows.size()).allMatch(i -> rows.get(i).number(0, '.') == i + 1);
        boolean pandas = names.text(0).equals("0") && first.text(0).equals("0");
        if ((names.hasNumber() && !pandas) || !(isTable || counted)) {
            return false;
        }
        if (!stated) {
            throw text.unclear(
                    names,
                    "a title, or a header above rows that start with their names",
                    "pass --skip-lines " + names.line() + " for the first, or --header for the second");
        }
        return true;
    }

    /** Whether only the first cell may be a number. */
    private boolean isWords(Row row) {
        return IntStream.range(1, width).noneMatch(column -> row.kind(column).isNumeric());
    }

    /** Comments and Excel's sep= line are never data, and nor is text above a header. */
    private void requireTitles(List<Row> rows, boolean aboveHeader) {
        for (Row row : rows.reversed()) {
            boolean title = aboveHeader && !row.kind(0).isNumeric();
            if (!title && !row.text(0).startsWith("#") && !row.text(0).startsWith("sep=")) {
                throw unexplained(row);
            }
        }
    }
}
