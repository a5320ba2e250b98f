package org.tiltwalk.cli.table.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.column.ColumnSelection;
import org.tiltwalk.cli.table.column.Columns;
import org.tiltwalk.cli.table.column.TableContents;
import org.tiltwalk.cli.table.options.TableRequest;

/** Reads a NumPy array as a table. One dimension is one column, and NaN is a missing number. */
public final class NpyTable {
    private static final int BLOCK_BYTES = 1 << 16;

    private final Source source;
    private final NpyHeader header;
    private final int rows;
    private final int width;
    private final DoubleList elements = new DoubleList();

    private NpyTable(Source source, NpyHeader header) {
        this.source = source;
        this.header = header;
        rows = (int) header.rows();
        width = (int) header.columns();
    }

    public static TableContents read(Source source, InputStream bytes, TableRequest request) throws IOException {
        NpyHeader header = NpyHeader.read(source, bytes);
        double count = (double) header.rows() * (double) header.columns();
        if (count == 0) {
            throw source.fault("the array is empty");
        }
        Optional<TableContents> mapped =
                request.keepsFloats(count) ? MappedNpy.read(source, header, request) : Optional.empty();
        if (mapped.isPresent()) {
            return mapped.get();
        }
        if (!request.hasRoom(count, 0)) {
            throw TableRequest.tooLarge(
                    source.name() + ": an array of " + header.rows() + " x " + header.columns(), count, 0);
        }
        NpyTable table = new NpyTable(source, header);
        table.readElements(bytes);
        return table.select(request);
    }

    /** Memory grows with the data that arrive, never with what the header claims. */
    private void readElements(InputStream bytes) throws IOException {
        int count = rows * width;
        byte[] block = new byte[BLOCK_BYTES];
        while (elements.size() < count) {
            int wanted = Math.min(count - elements.size(), BLOCK_BYTES / header.size()) * header.size();
            if (bytes.readNBytes(block, 0, wanted) < wanted) {
                throw source.fault("is truncated: its header promises " + rows + " x " + width + " numbers");
            }
            ByteBuffer data = ByteBuffer.wrap(block, 0, wanted).order(header.order());
            while (data.hasRemaining()) {
                elements.add(header.next(data));
            }
        }
        if (bytes.read() >= 0) {
            throw source.fault("has more data after its " + rows + " x " + width + " numbers; save one array a file");
        }
    }

    private TableContents select(TableRequest request) {
        ColumnSelection selection = new ColumnSelection(source, Columns.ofNumbers(width), request);
        BitSet kept = new BitSet();
        kept.set(0, rows);
        int[] aside = Arrays.copyOfRange(selection.numbers, selection.features.length, selection.numbers.length);
        return new TableContents(
                        selection,
                        gather(selection.features),
                        gather(aside),
                        kept,
                        rows,
                        _ -> 0,
                        _ -> List.of(),
                        request.keepsCells ? this::cells : _ -> List.of(),
                        List.of(),
                        null)
                .withoutGaps(source, request);
    }

    private double[] gather(int[] columns) {
        if (!header.columnMajor()
                && Arrays.equals(columns, IntStream.range(0, width).toArray())) {
            return elements.toArray();
        }
        double[] values = new double[rows * columns.length];
        int at = 0;
        for (int row = 0; row < rows; row++) {
            for (int column : columns) {
                values[at++] = get(row, column);
            }
        }
        return values;
    }

    private List<String> cells(int row) {
        return IntStream.range(0, width)
                .mapToObj(column -> header.format(get(row, column)))
                .toList();
    }

    private double get(int row, int column) {
        return elements.get(header.columnMajor() ? column * rows + row : row * width + column);
    }
}
