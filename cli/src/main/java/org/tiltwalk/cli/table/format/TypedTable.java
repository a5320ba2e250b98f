package org.tiltwalk.cli.table.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Vectors;
import org.tiltwalk.cli.io.Memory;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.column.Column;
import org.tiltwalk.cli.table.column.Column.Content;
import org.tiltwalk.cli.table.column.ColumnSelection;
import org.tiltwalk.cli.table.column.Columns;
import org.tiltwalk.cli.table.column.TableContents;
import org.tiltwalk.cli.table.options.TableRequest;
import org.tiltwalk.cli.table.store.ColumnStore;
import org.tiltwalk.cli.table.store.StoredColumn;
import org.tiltwalk.cli.table.store.StoredColumn.Kind;
import org.tiltwalk.cli.text.ColumnProfile;
import org.tiltwalk.cli.text.Row;

/** Reads a Parquet file or a data frame as a table. Its strings are judged as the cells of a text file are. */
public final class TypedTable<C extends StoredColumn> {
    private static final int ROWS_PREVIEWED = 200;

    /** Bytes that are not UTF-8, or are control characters other than white space. */
    private static final Pattern NOT_TEXT = Pattern.compile("[\\x{FFFD}\\p{Cntrl}&&\\S]");

    private final Source source;
    private final ColumnStore<C> file;
    private final TableRequest request;
    private final List<C> columns;
    private final int rows;
    private final ColumnSelection selection;
    private final Map<Integer, IntFunction<String>> cellsByColumn = new HashMap<>();

    private TypedTable(Source source, ColumnStore<C> file, TableRequest request) {
        this.source = source;
        this.file = file;
        this.request = request;
        columns = file.columns();
        if (file.rows() == 0) {
            throw source.fault("has no rows");
        }
        requireRoom(1, Double.BYTES);
        rows = (int) file.rows();
        selection = new ColumnSelection(source, classify(), request);
    }

    public static <C extends StoredColumn> TableContents read(
            Source source, ColumnStore<C> file, TableRequest request) {
        return new TypedTable<>(source, file, request).contents();
    }

    private Columns classify() {
        List<Column> typed = new ArrayList<>();
        for (C column : columns) {
            int length = column.kind() == Kind.LIST ? file.length(column) : 1;
            typed.add(
                    switch (column.kind()) {
                        case NUMBER ->
                            column.isCategorical()
                                    ? new Column(column.name(), Content.CODE)
                                    : Column.mayIdentify(column.name())
                                            ? previewed(column)
                                            : new Column(column.name(), Content.NUMBER);
                        case LIST -> length > 1 ? new Column(column.name(), Content.VECTOR, length) : previewed(column);
                        case TEXT, BYTES -> previewed(column);
                        case NESTED_NUMBERS -> new Column(column.name(), Content.OPAQUE);
                        // Lists of words can be long, and only a regression has a use for them.
                        case WORDS ->
                            new Column(column.name(), request.readsCategories ? Content.TEXT : Content.UNREAD);
                        case OTHER -> new Column(column.name(), Content.UNREAD);
                    });
        }
        return new Columns(typed, true, (int)
                columns.stream().filter(column -> column.isIndex()).count());
    }

    private Column previewed(C column) {
        List<String> cells = List.of(file.texts(List.of(column), Math.min(rows, ROWS_PREVIEWED))[0]);
        if (column.kind() == Kind.BYTES && cells.stream().anyMatch(NOT_TEXT.asPredicate())) {
            return new Column(column.name(), Content.OPAQUE);
        }
        Column found = Column.ofCells(
                column.name(),
                ColumnProfile.of(
                                cells.stream()
                                        .map(cell -> Row.of(List.of(cell)))
                                        .toList(),
                                1)
                        .getFirst());
        if (column.kind() == Kind.NUMBER) {
            return found.content() == Content.IDENTIFIER ? found : new Column(column.name(), Content.NUMBER);
        }
        return switch (found.content()) {
            case NUMBER -> new Column(column.name(), Content.NUMERAL);
            case EMPTY, TEXT -> new Column(column.name(), column.isCategorical() ? Content.LEVEL : Content.TEXT);
            default -> found;
        };
    }

    private TableContents contents() {
        int[] asideColumns = Arrays.copyOfRange(selection.numbers, selection.features.length, selection.numbers.length);
        BitSet kept = new BitSet();
        kept.set(0, rows);
        Vectors floats = floats();
        if (floats == null) {
            requireRoom(selection.width(), request.keepsCells ? 2 * Double.BYTES : Double.BYTES);
        }
        double[] features = floats == null ? numbers(selection.features) : new double[0];
        double[] aside = numbers(asideColumns);
        int[] unread =
                IntStream.range(0, columns.size()).filter(c -> !isReadable(c)).toArray();
        return new TableContents(
                        selection,
                        features,
                        aside,
                        kept,
                        rows,
                        _ -> 0,
                        cells(selection.labels),
                        cells(request.keepsCells ? selection.columns.all() : new int[0]),
                        unread.length == 0 ? List.of() : List.of("not read: " + selection.columns.describe(unread)),
                        floats)
                .withoutGaps(source, request);
    }

    /** The features as floats, if they are one large, complete column of those, and no row can be left out. */
    private @Nullable Vectors floats() {
        if (!request.keepsFloats((double) rows * selection.width())
                || request.keepsCells
                || request.options.skipMissing
                || selection.features.length != 1
                || !columns.get(selection.features[0]).isListOfFloats()) {
            return null;
        }
        requireRoom(selection.width(), Float.BYTES);
        return file.completeFloats(columns.get(selection.features[0]), selection.width())
                .orElse(null);
    }

    private void requireRoom(int width, int bytesEach) {
        double count = width * (double) file.rows();
        if (count > Memory.MAX_ARRAY_LENGTH || bytesEach * count > (double) request.heapBytes) {
            throw TableRequest.tooLarge(source.name() + ": a table of " + file.rows() + " rows", count, 0);
        }
    }

    private double[] numbers(int[] chosen) {
        int[] offsets = new int[chosen.length + 1];
        for (int c = 0; c < chosen.length; c++) {
            offsets[c + 1] = offsets[c] + selection.columns.length(chosen[c]);
        }
        int width = offsets[chosen.length];
        double[] values = new double[rows * width];
        int[] stored = IntStream.range(0, chosen.length)
                .filter(c -> !isText(chosen[c]))
                .toArray();
        file.numbers(
                Arrays.stream(stored).mapToObj(c -> columns.get(chosen[c])).toList(),
                Arrays.stream(stored).map(c -> offsets[c]).toArray(),
                Arrays.stream(stored).map(c -> offsets[c + 1] - offsets[c]).toArray(),
                values);
        for (int c = 0; c < chosen.length; c++) {
            if (isText(chosen[c])) {
                parse(chosen[c], values, offsets[c], width);
            }
        }

        if (request.keepsCells) {
            // The model takes the features over, and changes them.
            double[] copy = values.clone();
            for (int c : stored) {
                C column = columns.get(chosen[c]);
                if (column.kind() == Kind.LIST || column.isFloatingPoint()) {
                    cellsByColumn.put(chosen[c], printed(column, copy, width, offsets[c], offsets[c + 1] - offsets[c]));
                }
            }
        }
        return values;
    }

    private boolean isText(int column) {
        return columns.get(column).kind() != Kind.NUMBER && columns.get(column).kind() != Kind.LIST;
    }

    private void parse(int column, double[] values, int offset, int width) {
        CellNumbers parser = new CellNumbers(source, request, selection.columns, '.');
        String[] cells = file.texts(List.of(columns.get(column)), rows)[0];
        for (int row = 0; row < rows; row++) {
            if (!parser.parse(Row.of(List.of(cells[row])), 0, column, values, row * width + offset)) {
                values[row * width + offset] = Double.NaN;
            }
        }
    }

    private boolean isReadable(int column) {
        return switch (selection.columns.content(column)) {
            // Another column of lists may be as large as the features, or ragged.
            case VECTOR -> selection.isFeature(column);
            case OPAQUE, UNREAD -> false;
            default -> true;
        };
    }

    private IntFunction<List<String>> cells(int[] chosen) {
        int[] needed = Arrays.stream(chosen)
                .filter(column -> isReadable(column) && !cellsByColumn.containsKey(column))
                .toArray();
        String[][] read =
                file.texts(Arrays.stream(needed).mapToObj(columns::get).toList(), rows);
        for (int c = 0; c < needed.length; c++) {
            cellsByColumn.put(needed[c], Arrays.asList(read[c])::get);
        }
        List<IntFunction<String>> texts = new ArrayList<>();
        for (int column : chosen) {
            texts.add(cellsByColumn.getOrDefault(column, _ -> ""));
        }
        return row -> texts.stream().map(text -> text.apply(row)).toList();
    }

    private static IntFunction<String> printed(
            StoredColumn column, double[] values, int width, int offset, int length) {
        return row -> {
            String numbers = Arrays.stream(values, row * width + offset, row * width + offset + length)
                    .mapToObj(column::format)
                    .collect(Collectors.joining(", "));
            return column.kind() == Kind.LIST ? "[" + numbers + "]" : numbers;
        };
    }
}
