package org.tiltwalk.cli.table.column;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.text.ColumnProfile;
import org.tiltwalk.cli.text.Layout;

/** A table's columns, and finding them by name or number. */
public final class Columns {
    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:\\s*-\\s*(\\d{1,9}))?");
    private static final int MOST_LISTED = 16;

    private final List<Column> columns;
    private final boolean hasHeader;
    /** How many columns of row names the file starts with. Numbers skip them, so they shift no other column. */
    private final int indexColumns;

    public Columns(List<Column> columns, boolean hasHeader, int indexColumns) {
        this.columns = columns;
        this.hasHeader = hasHeader;
        this.indexColumns = indexColumns;
    }

    public static Columns ofNumbers(int width) {
        return new Columns(Collections.nCopies(width, new Column("", Column.Content.NUMBER)), false, 0);
    }

    public static Columns ofText(Layout layout) {
        List<String> header = layout.header;
        // Pandas and R leave the columns of an index unnamed.
        int unnamed = (int) header.stream()
                .takeWhile(name -> name.isEmpty() || name.equalsIgnoreCase("Unnamed: 0"))
                .count();
        int index = header.isEmpty() && layout.quotesAsText(0) ? 1 : unnamed < header.size() ? unnamed : 0;
        List<Column> columns = new ArrayList<>();
        for (ColumnProfile profile : layout.profiles) {
            Column column = Column.ofCells(header.isEmpty() ? "" : header.get(columns.size()), profile);
            boolean isCode = column.content() == Column.Content.NUMBER && layout.quotesAsText(columns.size());
            columns.add(isCode ? new Column(column.name(), Column.Content.CODE) : column);
        }
        return new Columns(columns, !header.isEmpty(), index);
    }

    int width() {
        return columns.size();
    }

    public boolean hasHeader() {
        return hasHeader;
    }

    public Column.Content content(int column) {
        return columns.get(column).content();
    }

    public boolean isVector(int column) {
        return content(column) == Column.Content.VECTOR;
    }

    /** How many numbers each of the column's cells gives. */
    public int length(int column) {
        return columns.get(column).length();
    }

    boolean isIndex(int column) {
        return column < indexColumns;
    }

    /** The column's name in the header, or else its number. */
    public String name(int column) {
        if (!columns.get(column).name().isEmpty()) {
            return columns.get(column).name();
        }
        return isIndex(column) ? "index" : Integer.toString(column - indexColumns);
    }

    public List<String> names(int[] columns) {
        return IntStream.of(columns).mapToObj(this::name).toList();
    }

    public int[] all() {
        return IntStream.range(0, width()).toArray();
    }

    /** The columns that a comma-separated list names, in its order. */
    List<Integer> find(Source source, String option, String list) {
        // A name may have a comma of its own.
        String[] terms = withName(list.strip()).isEmpty() ? list.split(",", -1) : new String[] {list};
        Set<Integer> found = new LinkedHashSet<>();
        for (String term : terms) {
            for (int column : findTerm(source, option, term.strip())) {
                if (!found.add(column)) {
                    throw source.fault(option + " names column " + Source.quote(name(column)) + " twice");
                }
            }
        }
        return new ArrayList<>(found);
    }

    /** A short list for a message: names, or without a header, ranges of numbers. */
    public String describe(int[] columns) {
        List<String> parts = new ArrayList<>();
        for (int from = 0; from < columns.length; ) {
            int to = from;
            while (!hasHeader() && to + 1 < columns.length && columns[to + 1] == columns[to] + 1) {
                to++;
            }
            parts.add(Source.printable(name(columns[from])) + (to > from ? "-" + name(columns[to]) : ""));
            from = to + 1;
        }
        return parts.size() <= MOST_LISTED
                ? String.join(", ", parts)
                : String.join(", ", parts.subList(0, MOST_LISTED - 1)) + ", ..., " + parts.getLast();
    }

    private List<Integer> findTerm(Source source, String option, String term) {
        int count = width() - indexColumns;
        Matcher range = RANGE.matcher(term);
        if (range.matches()) {
            int from = Integer.parseInt(range.group(1));
            int to = range.group(2) == null ? from : Integer.parseInt(range.group(2));
            if (from <= to && to < count) {
                return IntStream.rangeClosed(from + indexColumns, to + indexColumns)
                        .boxed()
                        .toList();
            }
        }
        List<Integer> named = withName(term);
        if (named.size() > 1) {
            throw source.fault(
                    option + ": several columns are called " + Source.quote(term) + "; give the column's number");
        }
        if (named.isEmpty()) {
            throw source.fault(option + ": there is no column " + Source.quote(term) + "; the columns are numbered 0-"
                    + (count - 1) + (hasHeader() ? " and called " + describe(all()) : " and have no names"));
        }
        return named;
    }

    /** Case counts only where it tells two columns apart. */
    private List<Integer> withName(String name) {
        List<Integer> exact = new ArrayList<>();
        List<Integer> loose = new ArrayList<>();
        for (int column = 0; column < width() && !name.isEmpty(); column++) {
            if (columns.get(column).name().equals(name)) {
                exact.add(column);
            } else if (columns.get(column).name().equalsIgnoreCase(name)) {
                loose.add(column);
            }
        }
        return exact.isEmpty() ? loose : exact;
    }
}
