package org.tiltwalk.cli.table.parquet;

import dev.hardwood.HardwoodContext;
import dev.hardwood.InputFile;
import dev.hardwood.metadata.ColumnMetaData;
import dev.hardwood.metadata.CompressionCodec;
import dev.hardwood.metadata.RowGroup;
import dev.hardwood.reader.ColumnReader;
import dev.hardwood.reader.ColumnReaders;
import dev.hardwood.reader.ParquetFileReader;
import dev.hardwood.reader.RowGroupPredicate;
import dev.hardwood.schema.ColumnProjection;
import dev.hardwood.schema.ColumnSchema;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.io.Source;

/** The open files that make up one table, scanned as one sequence of rows. */
final class Parts implements Closeable {
    private static final Set<CompressionCodec> CODECS = Set.of(
            CompressionCodec.UNCOMPRESSED, CompressionCodec.SNAPPY, CompressionCodec.ZSTD, CompressionCodec.GZIP);
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    /** How many columns are read together: enough to fill a row's cache lines, while few pages are held decoded. */
    static final int COLUMNS_AT_ONCE = 16;

    private final Source source;
    private final HardwoodContext context = HardwoodContext.create();
    private final List<ParquetFileReader> readers = new ArrayList<>();
    private final List<Stretch> stretches = new ArrayList<>();
    private long rows;

    /** Rows that one reader can give: a whole file, or the row groups that {@code filter} picks. */
    private record Stretch(
            ParquetFileReader reader, @Nullable RowGroupPredicate filter, long rows) {}

    interface Visitor {
        /** {@code batch} has a reader for each leaf of the column. */
        void visit(int column, int firstRow, List<ColumnReader> batch);
    }

    Parts(Source source) {
        this.source = source;
    }

    /** A folder's files, with part 2 before part 10. Writers start the names of their other files with _ or a dot. */
    static List<Path> list(Source source, Path folder) throws IOException {
        List<Path> files;
        try (Stream<Path> entries = Files.list(folder)) {
            files = entries.filter(file -> !file.getFileName().toString().matches("[_.].*"))
                    .sorted(Comparator.comparing(file -> NUMBER.matcher(
                                    file.getFileName().toString())
                            .replaceAll(digits ->
                                    "0".repeat(Math.max(0, 20 - digits.group().length())) + "$0")))
                    .toList();
        }
        if (files.isEmpty()) {
            throw source.fault("is a folder with no Parquet parts");
        }
        for (Path file : files) {
            String name = file.getFileName().toString();
            if (Files.isDirectory(file) || !name.toLowerCase(Locale.ROOT).matches(".*\\.(parquet|parq|pq)|[^.]*")) {
                throw source.fault("is a folder, and " + Source.quote(name) + " in it is not a Parquet part"
                        + (name.contains("=") ? "; save the table without partitions" : ""));
            }
        }
        return files;
    }

    void add(InputFile input) throws IOException {
        ParquetFileReader reader = ParquetFileReader.open(new BoundedInput(input), context);
        readers.add(reader);
        if (!layout(reader).equals(layout(first()))) {
            throw source.fault("the columns of " + Source.quote(input.name()) + " differ from those of the first part");
        }
        List<RowGroup> groups = reader.getFileMetaData().rowGroups();
        // Some writers leave the file's own count at 0, so the row groups' counts are used.
        long stored = groups.stream().mapToLong(RowGroup::numRows).sum();
        rows += stored;
        if (groups.stream().allMatch(group -> group.numRows() > 0)) {
            stretches.add(new Stretch(reader, null, stored));
            return;
        }
        // Hardwood fails on a row group with no rows, and picks the others only by where they lie.
        for (RowGroup group : groups) {
            long middle = group.columns().getFirst().chunkStartOffset()
                    + group.columns().stream()
                                    .mapToLong(chunk -> chunk.metaData().totalCompressedSize())
                                    .sum()
                            / 2;
            stretches.add(new Stretch(reader, RowGroupPredicate.byteRange(middle, middle + 1), group.numRows()));
        }
    }

    ParquetFileReader first() {
        return readers.getFirst();
    }

    long rows() {
        return rows;
    }

    /** Visits the columns' batches from the first row on, for as long as the next row is wanted. */
    void scan(List<ParquetColumn> columns, int batchRows, IntPredicate wanted, Visitor visitor) {
        columns.forEach(this::requireDecodable);
        boolean opensAll = columns.stream().anyMatch(this::isLostByName);
        int step = opensAll ? columns.size() : COLUMNS_AT_ONCE;
        for (int first = 0; first < columns.size(); first += step) {
            List<ParquetColumn> some = columns.subList(first, Math.min(first + step, columns.size()));
            ColumnProjection projection = opensAll
                    ? ColumnProjection.all()
                    : ColumnProjection.columns(some.stream()
                            .flatMap(column -> column.leaves.stream())
                            .map(Parts::path)
                            .toArray(String[]::new));
            int row = 0;
            for (Stretch stretch : stretches) {
                long end = row + stretch.rows;
                if (row == end || !wanted.test(row)) {
                    continue;
                }
                ParquetFileReader.ColumnReadersBuilder builder =
                        stretch.reader.buildColumnReaders(projection).batchSize(batchRows);
                try (ColumnReaders batches =
                        (stretch.filter == null ? builder : builder.filter(stretch.filter)).build()) {
                    for (; row < end && wanted.test(row); row += batches.getRecordCount()) {
                        if (!batches.nextBatch() || row + batches.getRecordCount() > end) {
                            throw source.fault("is damaged: it does not hold the " + rows + " rows that it claims");
                        }
                        for (int c = 0; c < some.size(); c++) {
                            visitor.visit(
                                    first + c,
                                    row,
                                    some.get(c).leaves.stream()
                                            .map(leaf -> batches.getColumnReader(path(leaf)))
                                            .toList());
                        }
                    }
                }
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (context) {
            for (ParquetFileReader reader : readers) {
                reader.close();
            }
        }
    }

    private void requireDecodable(ParquetColumn column) {
        for (ParquetFileReader reader : readers) {
            for (RowGroup group : reader.getFileMetaData().rowGroups()) {
                for (ColumnSchema leaf : column.leaves) {
                    ColumnMetaData chunk =
                            group.columns().get(leaf.columnIndex()).metaData();
                    if (!CODECS.contains(chunk.codec())) {
                        throw source.fault(
                                "is compressed with " + chunk.codec().name().toLowerCase(Locale.ROOT)
                                        + "; save it with snappy, zstd, gzip or no compression");
                    } else if (chunk.totalCompressedSize() > Integer.MAX_VALUE) {
                        throw source.fault("column " + Source.quote(column.name) + " has over 2 GB in one row group;"
                                + " save it with a smaller row_group_size, such as 100000");
                    }
                }
            }
        }
    }

    /** Hardwood takes a dot in a name for a path, and may find a nested field in place of a column of the same name. */
    private boolean isLostByName(ParquetColumn column) {
        return column.name.contains(".")
                || column.name.isBlank()
                || first().getFileSchema().getColumns().stream()
                        .anyMatch(leaf -> leaf.fieldPath().elements().size() > 1
                                && leaf.name().equals(column.name));
    }

    /** What parts must share. One may allow nulls where another does not. */
    private static List<String> layout(ParquetFileReader reader) {
        return reader.getFileSchema().getColumns().stream()
                .map(leaf -> path(leaf) + " " + leaf.type() + " " + leaf.logicalType())
                .toList();
    }

    private static String path(ColumnSchema leaf) {
        return leaf.fieldPath().toString();
    }
}
