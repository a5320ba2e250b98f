package org.tiltwalk.cli.table;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.format.DoubleList;
import org.tiltwalk.cli.table.format.NpyHeader;
import org.tiltwalk.cli.table.format.NpyTable;
import org.tiltwalk.cli.table.format.TextTable;
import org.tiltwalk.cli.table.format.TypedTable;
import org.tiltwalk.cli.table.options.TableOptions;
import org.tiltwalk.cli.table.options.TableRequest;
import org.tiltwalk.cli.table.parquet.ParquetFile;
import org.tiltwalk.cli.table.store.ColumnStore;

/** Reads a {@link Table} in any of the table formats. */
public final class TableReader {
    private static final List<String> FORMATS = List.of("csv", "tsv", "text", "txt", "npy", "parquet");
    private static final Set<String> OTHER_EXTENSIONS = Set.of(
            "xls", "xlsx", "ods", "npz", "zip", "json", "jsonl", "gml", "graphml", "mtx", "graph", "metis", "feather",
            "arrow", "orc", "avro", "h5", "pkl", "rds", "mat", "arff");

    /** Text may start with "PAR1" too, but not with the byte that follows it in Parquet's first page header. */
    private static final String PARQUET = "PAR1\025";

    private final TableRequest request;

    public TableReader(TableOptions options) {
        request = new TableRequest(options);
    }

    /** Whether to keep every cell for {@link Table#cells}, which takes about as much memory as the file's text. */
    public TableReader keepingCells(boolean keep) {
        request.keepsCells = keep;
        return this;
    }

    /**
     * Reads one column into {@link Table#aside} and not into the features, whether or not {@code --columns} lists it.
     *
     * @param option the option that named the column, for messages
     * @param column a name or a number; null sets nothing aside
     */
    public TableReader settingAside(String option, @Nullable String column) {
        request.asideOption = option;
        request.asideColumn = column;
        return this;
    }

    /**
     * Reads text columns, one set aside included, into {@link Table#categories}, and not only as labels.
     *
     * @param factorColumns more columns to read so, as {@code --factors} names them
     * @param naIsLevel whether only an empty cell lacks a level
     */
    public TableReader readingCategories(@Nullable String factorColumns, boolean naIsLevel) {
        request.readsCategories = true;
        request.factors = factorColumns;
        request.keepsNa = naIsLevel;
        return this;
    }

    /** Whether a row of empty cells has a row number. In a matrix or a list of numbers it has none. */
    public TableReader countingEmptyRows(boolean count) {
        request.countsEmptyRows = count;
        return this;
    }

    /** Whether to choose features, if {@code --columns} names none. Without them, a table needs no numbers. */
    public TableReader needingFeatures(boolean need) {
        request.needsFeatures = need;
        return this;
    }

    /** Whether {@code inf} and {@code -inf} are numbers. */
    public TableReader allowingInfinity(boolean allow) {
        request.allowsInfinity = allow;
        return this;
    }

    /**
     * Whether a large table of floats may be left as floats. Its features are then available only through {@link
     * Table#vectors}.
     */
    public TableReader takingFloats(boolean take) {
        request.takesFloats = take;
        return this;
    }

    TableReader withinHeap(long bytes) {
        request.heapBytes = bytes;
        return this;
    }

    /** Reads columns that are at hand. {@code source} only names them in messages. */
    public Table read(Source source, ColumnStore<?> columns) {
        return new Table(source, TypedTable.read(source, columns, request), request, false);
    }

    public Table read(Source source) {
        TableOptions options = request.options;
        String format = options.formatOf(source);
        if (options.inputFormat != null && !FORMATS.contains(format)) {
            throw new InputException(
                    "--input-format for a table is csv, tsv, text, npy or parquet, not " + Source.quote(format));
        }
        if (OTHER_EXTENSIONS.contains(format)) {
            throw source.fault("a ." + format + " file cannot be read as a table; save it as CSV, .npy or Parquet"
                    + options.advice("if it is one already, pass --input-format"));
        }

        Table table = source.folder().isPresent()
                ? ParquetFile.readFolder(source, source.folder().get(), file -> read(source, file))
                : source.readBytes(bytes -> {
                    if (format.equals("npy") || Source.startsWith(bytes, NpyHeader.MAGIC)) {
                        return new Table(source, NpyTable.read(source, bytes, request), request, false);
                    } else if (format.equals("parquet") || Source.startsWith(bytes, PARQUET)) {
                        return ParquetFile.read(source, bytes, file -> read(source, file));
                    }
                    return new Table(source, TextTable.read(source, Source.text(bytes), request), request, true);
                });
        if (table.values().length > 4 * DoubleList.BLOCK) {
            // Collect the buffers that held the table now, or the heap would grow to make room for the model.
            System.gc();
        }
        return table;
    }
}
