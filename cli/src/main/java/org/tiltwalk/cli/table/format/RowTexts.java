package org.tiltwalk.cli.table.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Some cells of every row, packed as one byte array a row. */
final class RowTexts {
    /** Never part of UTF-8. */
    private static final byte CELL_END = (byte) 0xFF;

    private static final int ROW_OVERHEAD_BYTES = 28;

    private final int width;
    private final List<byte[]> rows = new ArrayList<>();
    private final ByteArrayOutputStream packed = new ByteArrayOutputStream();
    private long bytes;

    RowTexts(int width) {
        this.width = width;
    }

    void add(IntFunction<String> cells) {
        if (width == 0) {
            return;
        }
        packed.reset();
        for (int place = 0; place < width; place++) {
            packed.writeBytes(cells.apply(place).getBytes(UTF_8));
            packed.write(CELL_END);
        }
        rows.add(packed.toByteArray());
        bytes += packed.size() + ROW_OVERHEAD_BYTES;
    }

    List<String> get(int row) {
        if (width == 0) {
            return List.of();
        }
        List<String> cells = new ArrayList<>(width);
        byte[] text = rows.get(row);
        int start = 0;
        for (int at = 0; at < text.length; at++) {
            if (text[at] == CELL_END) {
                cells.add(new String(text, start, at - start, UTF_8));
                start = at + 1;
            }
        }
        return cells;
    }

    long bytes() {
        return bytes;
    }
}
