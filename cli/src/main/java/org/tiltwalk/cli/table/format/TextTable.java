package org.tiltwalk.cli.table.format;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.column.Column;
import org.tiltwalk.cli.table.column.ColumnSelection;
import org.tiltwalk.cli.table.column.Columns;
import org.tiltwalk.cli.table.column.TableContents;
import org.tiltwalk.cli.table.options.TableOptions;
import org.tiltwalk.cli.table.options.TableRequest;
import org.tiltwalk.cli.text.CellKind;
import org.tiltwalk.cli.text.DelimitedText;
import org.tiltwalk.cli.text.Dialect;
import org.tiltwalk.cli.text.Layout;
import org.tiltwalk.cli.text.Row;
import org.tiltwalk.cli.text.RowSplitter;

/** Reads the rows of a CSV or whitespace-separated table, in one pass. */
public final class TextTable {
    /** How many more cells to count once the heap is full: a few seconds' worth. */
    private static final long MOST_CELLS_COUNTED = 100_000_000;

    private static final Pattern TOTAL = Pattern.compile("(?i)\\b(totals?|sum)\\b");

    private final Source source;
    private final TableRequest request;
    private final Layout layout;
    private final ColumnSelection selection;
    private final CellNumbers parser;
    private final DoubleList features = new DoubleList();
    private final DoubleList aside = new DoubleList();
    /** Each row's line, kept only for categories, whose gaps are judged once all rows are read. */
    private final DoubleList lines = new DoubleList();

    private final BitSet keptRows = new BitSet();
    private final RowTexts labels;
    private final RowTexts cells;
    private final double[] numbers;
    /** For each column presumed to be text, the count of its numeric cells minus the count of its words. */
    private final long[] numberLead;

    private int rowCount;
    private int emptyRows;
    private long lastLine;

    private TextTable(Source source, TableRequest request, Layout layout) {
        this.source = source;
        this.request = request;
        this.layout = layout;
        selection = new ColumnSelection(source, Columns.ofText(layout), request);
        parser = new CellNumbers(source, request, selection.columns, layout.decimalMark);
        labels = new RowTexts(selection.labels.length);
        cells = new RowTexts(request.keepsCells ? layout.width : 0);
        numbers = new double[selection.width() + (selection.hasAside() ? 1 : 0)];
        numberLead = new long[selection.presumedText.length];
    }

    public static TableContents read(Source source, BufferedReader reader, TableRequest request) throws IOException {
        TableOptions options = request.options;
        String format = String.valueOf(options.inputFormat).toLowerCase(Locale.ROOT);
        DelimitedText text = DelimitedText.open(source, reader, options, Dialect.TABLE, format);
        Layout layout = new Layout(text, options.statedHeader(), (first, below) -> {
            HeaderGuess guess = HeaderGuess.of(first, below, text.separator == RowSplitter.WHITESPACE);
            // A list of numbers need not be refused: the caller checks its length, which exposes a header read as data.
            if (guess == HeaderGuess.UNCLEAR && (options.setByUser || below.size() > 1 || !first.isNumber(0))) {
                throw text.unclear(first, "a header or a row of data", "pass --header or --no-header");
            }
            return guess == HeaderGuess.HEADER;
        });
        if (layout.headerRow != null && layout.headerRow.hasNumber()) {
            layout.remarks.add("line " + layout.headerRow.line() + " is the header");
        }
        RowSplitter rows = layout.dataRows((_, _) -> {});
        Row row = new Row();
        if (!rows.next(row)) {
            throw source.fault("has no rows of numbers, only a header");
        }
        TextTable table = new TextTable(source, request, layout);
        do {
            for (int i = 0; request.countsEmptyRows && i < rows.emptyRows(); i++) {
                table.addTexts(new Row());
                table.emptyRows++;
            }
            table.add(row);
            table.requireRoom(rows, row);
        } while (rows.next(row));
        return table.finish();
    }

    private void add(Row row) {
        if (!row.fits(layout.width)) {
            throw layout.misfit(row);
        }
        if (parseNumbers(row)) {
            keptRows.set(rowCount);
            for (int i = 0; i < numbers.length; i++) {
                (i < selection.width() ? features : aside).add(numbers[i]);
            }
        }
        for (int i = 0; i < numberLead.length; i++) {
            CellKind kind = row.kind(selection.presumedText[i]);
            if (kind != CellKind.MISSING) {
                numberLead[i] += kind.isNumeric() ? 1 : -1;
            }
        }
        addTexts(row);
        lastLine = row.line();
    }

    private void addTexts(Row row) {
        if (selection.categories.length > 0) {
            lines.add((double) row.line());
        }
        labels.add(place -> place < selection.categories.length
                ? level(row, selection.labels[place])
                : row.text(selection.labels[place]));
        cells.add(row::text);
        rowCount++;
    }

    /** Empty if it is missing. Among words, a quoted mark is a level, and so are none and -, as of a treatment. */
    private String level(Row row, int column) {
        String cell = row.text(column);
        boolean amongWords = selection.columns.content(column) == Column.Content.TEXT
                || selection.columns.content(column) == Column.Content.EMPTY;
        boolean isLevel = row.isQuoted(column) || cell.equalsIgnoreCase("none") || cell.equals("-");
        return row.kind(column) == CellKind.MISSING && !request.keepsNa && !(isLevel && amongWords) ? "" : cell;
    }

    /** False if the row is to be left out. */
    private boolean parseNumbers(Row row) {
        boolean complete = true;
        int at = 0;
        for (int column : selection.numbers) {
            boolean present = parser.parse(row, column, column, numbers, at);
            if (!present && !request.options.skipMissing) {
                throw source.faultAt(row.line(), selection.missingCause(rowCount, column));
            }
            complete &= present;
            at += selection.columns.length(column);
        }
        return complete;
    }

    /** When the heap is full, counts the remaining rows in order to say what the whole table needs. */
    private void requireRoom(RowSplitter rows, Row row) throws IOException {
        long textBytes = labels.bytes() + cells.bytes();
        if (request.hasRoom((double) features.size() + aside.size() + numbers.length, textBytes)) {
            return;
        }
        long total = rowCount;
        long most = total + MOST_CELLS_COUNTED / layout.width;
        while (total < most && rows.next(row)) {
            total++;
        }
        throw TableRequest.tooLarge(
                source.name() + ": a table of " + (total == most ? "at least " : "") + total + " rows and "
                        + numbers.length + " columns",
                (double) total * numbers.length,
                textBytes / rowCount * total);
    }

    private TableContents finish() {
        if (layout.counts != null && layout.counts.number(0, '.') != rowCount - emptyRows) {
            throw layout.unexplained(layout.counts);
        }
        refuseCounts();
        for (int i = 0; i < numberLead.length; i++) {
            if (numberLead[i] > 0) {
                throw source.fault("column " + Source.quote(selection.columns.name(selection.presumedText[i]))
                        + " holds mostly numbers, but not in its first rows"
                        + request.options.advice("say which columns to use with --columns"));
            }
        }
        refuseTotal();
        // A lambda that read the field would keep this reader, and its copy of the features, alive.
        DoubleList rowLines = lines;
        return new TableContents(
                selection,
                features.toArray(),
                aside.toArray(),
                keptRows,
                rowCount,
                row -> (long) rowLines.get(row),
                labels::get,
                cells::get,
                layout.remarks,
                null);
    }

    /** In a table of two columns, a first line with the counts of rows and columns looks like a row of data. */
    private void refuseCounts() {
        if (layout.width != 2 || !layout.header.isEmpty() || request.options.statedHeader() != null) {
            return;
        }
        Row first = layout.body.getFirst();
        if (first.texts().equals(List.of(Integer.toString(rowCount - 1), "2"))) {
            throw source.faultAt(
                    first.line(),
                    "could be a row, or count the rows and columns"
                            + request.options.advice("pass --no-header or --header"));
        }
    }

    /** A spreadsheet's last row may add up the others, and would be the outlier that every diverse draw holds. */
    private void refuseTotal() {
        int width = selection.width();
        if (width == 0
                || !keptRows.get(rowCount - 1)
                || !TOTAL.matcher(String.join(" ", labels.get(rowCount - 1))).find()) {
            return;
        }
        int last = features.size() - width;
        double sum = 0;
        for (int at = 0; at < last; at += width) {
            sum += features.get(at);
        }
        if (Math.abs(sum - features.get(last)) < 1e-3 * Math.abs(sum)) {
            throw source.faultAt(lastLine, "is the total of the rows above it; remove it");
        }
    }
}
