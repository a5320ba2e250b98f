package org.tiltwalk.cli.table.parquet;

import dev.hardwood.InputFile;
import dev.hardwood.reader.ColumnReader;
import dev.hardwood.schema.ColumnSchema;
import dev.hardwood.schema.FileSchema;
import dev.hardwood.schema.SchemaNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import org.tiltwalk.Vectors;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.FloatChecks;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.store.ColumnStore;
import org.tiltwalk.cli.table.store.StoredColumn;

/** An open Parquet file or folder of parts, whose columns are read on request. */
public final class ParquetFile implements ColumnStore<ParquetColumn> {
    /** Hardwood logs its choice of decoders to standard error. Held, since a logger that is collected loses its level. */
    private static final Logger HARDWOOD_LOG = Logger.getLogger("dev.hardwood");

    /** A batch this small stays in the cache on its way through the decoder. */
    private static final int BATCH_NUMBERS = 1 << 15;

    private final Source source;
    private final Parts parts;
    private final FrameMetadata frame;

    private ParquetFile(Source source, Parts parts) throws IOException {
        this.source = source;
        this.parts = parts;
        frame = new FrameMetadata(parts.first().getFileMetaData().keyValueMetadata());
    }

    /** Opens the file for the time of one call. The index is at a file's end, so a pipe or gzip is first read whole. */
    public static <T> T read(Source source, InputStream bytes, Function<ParquetFile, T> use) throws IOException {
        Optional<Path> file = source.plainFile();
        InputFile input =
                file.isPresent() ? InputFile.of(file.get()) : InputFile.of(ByteBuffer.wrap(bytes.readAllBytes()));
        return read(source, List.of(input), use);
    }

    public static <T> T readFolder(Source source, Path folder, Function<ParquetFile, T> use) {
        try {
            return read(source, InputFile.ofPaths(Parts.list(source, folder)), use);
        } catch (IOException e) {
            throw source.unreadable(e);
        }
    }

    private static <T> T read(Source source, List<InputFile> inputs, Function<ParquetFile, T> use) {
        HARDWOOD_LOG.setLevel(Level.OFF);
        try (Parts parts = new Parts(source)) {
            for (InputFile input : inputs) {
                parts.add(input);
            }
            return use.apply(new ParquetFile(source, parts));
        } catch (InputException e) {
            throw e;
        } catch (IOException
                | RuntimeException
                | InternalError e) { // Only the decoder knows whether the file is at fault, so its words are passed on.
            Throwable root = e;
            while (root.getCause() != null) {
                root = root.getCause();
            }
            String cause = Source.withoutControls(String.valueOf(root.getMessage()));
            throw new InputException(
                    source.name()
                            + (cause.contains("magic number at end")
                                    ? ": is cut short ("
                                    : ": cannot be read as Parquet (")
                            + cause + ")",
                    e);
        }
    }

    @Override
    public long rows() {
        return parts.rows();
    }

    /** The columns of pandas' index, which it stores last, and then the others in their order. */
    @Override
    public List<ParquetColumn> columns() {
        FileSchema schema = parts.first().getFileSchema();
        Map<String, List<ColumnSchema>> leaves = schema.getColumns().stream()
                .collect(Collectors.groupingBy(leaf -> leaf.fieldPath().topLevelName()));
        List<ParquetColumn> columns = new ArrayList<>();
        for (SchemaNode field : schema.getRootNode().children()) {
            List<ColumnSchema> own = leaves.remove(field.name());
            if (own == null) {
                throw source.fault("several columns are called " + Source.quote(field.name()) + "; rename them");
            }
            columns.add(new ParquetColumn(field, own, frame));
        }
        columns.sort(Comparator.comparing(column -> !column.isIndex));
        return columns;
    }

    @Override
    public int length(ParquetColumn column) {
        int[] length = {0};
        parts.scan(List.of(column), 16, _ -> length[0] == 0, (_, _, batch) -> {
            Lists lists = new Lists(batch);
            for (int i = 0; i < lists.rows() && length[0] == 0; i++) {
                length[0] = lists.length(i);
            }
        });
        return length[0];
    }

    @Override
    public String[][] texts(List<ParquetColumn> columns, int count) {
        String[][] texts = new String[columns.size()][count];
        parts.scan(columns, Math.min(count, 4096), row -> row < count, (column, row, batch) -> {
            IntFunction<String> text = columns.get(column).texts(batch);
            for (int i = 0; i < Math.min(batch.getFirst().getRecordCount(), count - row); i++) {
                texts[column][row + i] = text.apply(i);
            }
        });
        return texts;
    }

    @Override
    public void numbers(List<ParquetColumn> columns, int[] offsets, int[] lengths, double[] values) {
        int width = (int) (values.length / rows());
        int batchRows = Math.max(1, BATCH_NUMBERS / Arrays.stream(lengths).reduce(Parts.COLUMNS_AT_ONCE, Math::max));
        double[] numbers = new double[batchRows];
        parts.scan(columns, batchRows, _ -> true, (column, row, batch) -> {
            int at = row * width + offsets[column];
            if (columns.get(column).kind == StoredColumn.Kind.LIST) {
                listsOfLength(columns.get(column), lengths[column], row, batch)
                        .copy(values, at, lengths[column], width);
                return;
            }
            LeafValues.numbers(batch.getFirst(), numbers);
            for (int i = 0, count = batch.getFirst().getRecordCount(); i < count; i++) {
                values[at + i * width] = numbers[i];
            }
        });
    }

    @Override
    public Optional<Vectors> completeFloats(ParquetColumn vector, int length) {
        float[] values = new float[Math.toIntExact(rows() * length)];
        boolean[] complete = {true};
        parts.scan(List.of(vector), Math.max(1, BATCH_NUMBERS / length), _ -> complete[0], (_, row, leaves) -> {
            int count = listsOfLength(vector, length, row, leaves).rows() * length;
            ColumnReader batch = leaves.getFirst();
            complete[0] = batch.getValueCount() == count
                    && !batch.getLeafValidity().hasNulls()
                    && FloatChecks.allFinite(batch.getFloats(), count);
            if (complete[0]) {
                System.arraycopy(batch.getFloats(), 0, values, row * length, count);
            }
        });
        return complete[0] ? Optional.of(Vectors.view(values, length)) : Optional.empty();
    }

    private Lists listsOfLength(ParquetColumn vector, int length, int firstRow, List<ColumnReader> batch) {
        Lists lists = new Lists(batch);
        for (int i = 0; i < lists.rows(); i++) {
            int found = lists.length(i);
            if (found != 0 && found != length) {
                throw source.fault("row " + (firstRow + i) + " has a list of " + found + " numbers in column "
                        + Source.quote(vector.name) + ", and earlier rows have " + length
                        + "; if it does not hold the features, name those with --columns");
            }
        }
        return lists;
    }
}
