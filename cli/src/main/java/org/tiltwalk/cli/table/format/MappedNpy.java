package org.tiltwalk.cli.table.format;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tiltwalk.Vectors;
import org.tiltwalk.cli.io.FloatChecks;
import org.tiltwalk.cli.io.Memory;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.column.ColumnSelection;
import org.tiltwalk.cli.table.column.Columns;
import org.tiltwalk.cli.table.column.TableContents;
import org.tiltwalk.cli.table.options.TableRequest;

/** Maps a large float32 {@code .npy} file into memory, if every number in it is a feature as it stands. */
final class MappedNpy {
    private MappedNpy() {}

    /** Empty for any other file, which {@link NpyTable} then copies or refuses. */
    static Optional<TableContents> read(Source source, NpyHeader header, TableRequest request) throws IOException {
        if (source.plainFile().isEmpty()
                || header.kind() != 'f'
                || header.size() != Float.BYTES
                || header.columnMajor()
                || !header.order().equals(ByteOrder.nativeOrder())
                || Math.max(header.rows(), header.columns()) > Memory.MAX_ARRAY_LENGTH
                || request.options.columns != null
                || request.asideColumn != null) {
            return Optional.empty();
        }
        int rows = (int) header.rows();
        int width = (int) header.columns();
        MemorySegment data = source.map().asSlice(header.dataOffset());
        if (data.byteSize() != (long) rows * width * Float.BYTES) {
            return Optional.empty();
        }
        Vectors floats = Vectors.view(data, rows, width);
        if (!allFinite(floats)
                || IntStream.range(1, rows).allMatch(row -> row(floats, row)[0] == row(floats, row - 1)[0] + 1)) {
            return Optional.empty();
        }
        BitSet kept = new BitSet();
        kept.set(0, rows);
        return Optional.of(new TableContents(
                new ColumnSelection(source, Columns.ofNumbers(width), request),
                new double[0],
                new double[0],
                kept,
                rows,
                _ -> 0,
                _ -> List.of(),
                row -> Arrays.stream(row(floats, row)).mapToObj(header::format).toList(),
                List.of(),
                floats));
    }

    private static double[] row(Vectors floats, int row) {
        double[] numbers = new double[floats.width()];
        floats.copyRow(row, numbers, 0);
        return numbers;
    }

    private static boolean allFinite(Vectors floats) {
        float[] numbers = new float[floats.width()];
        return IntStream.range(0, floats.rows()).allMatch(row -> {
            floats.copyRow(row, numbers, 0);
            return FloatChecks.allFinite(numbers, numbers.length);
        });
    }
}
