package org.tiltwalk.cli.io;

import java.io.OutputStream;
import java.util.Arrays;
import java.util.function.ObjLongConsumer;
import org.tiltwalk.cli.InputException;

/** A stretch of output that one thread formats in memory. Unlike ByteArrayOutputStream, it takes no lock. */
public final class OutputBlock extends OutputStream {
    /** The ten digits of the largest int, and a separator. */
    private static final int WIDEST_INDEX = 11;

    private byte[] bytes = new byte[256];
    private int size;

    @Override
    public void write(int value) {
        reserve(1);
        bytes[size++] = (byte) value;
    }

    @Override
    public void write(byte[] source, int offset, int length) {
        reserve(length);
        System.arraycopy(source, offset, bytes, size, length);
        size += length;
    }

    /** Writes the first {@code count} items, none of them negative, as one line with spaces between. */
    public void indices(int[] items, int count) {
        reserve((long) WIDEST_INDEX * count + 1);
        byte[] text = bytes;
        int end = size;
        for (int i = 0; i < count; i++) {
            int rest = items[i];
            end += digits(rest);
            int at = end;
            do {
                int tens = rest / 10;
                text[--at] = (byte) ('0' + rest - 10 * tens);
                rest = tens;
            } while (rest > 0);
            text[end++] = ' ';
        }
        size = count == 0 ? end + 1 : end;
        text[size - 1] = '\n';
    }

    public int size() {
        return size;
    }

    /** Writes the block out, and empties it. */
    public void moveTo(Output output) {
        output.bytes(bytes, size);
        size = 0;
    }

    /** Receives the blocks of {@code OrderedRuns}: writes each out, and moves the progress bar. */
    public static ObjLongConsumer<OutputBlock> writer(Output output, Progress progress) {
        return (block, results) -> {
            progress.makeRoomFor(output);
            block.moveTo(output);
            progress.advance(results);
        };
    }

    private static int digits(int value) {
        int digits = 1;
        for (long bound = 10; value >= bound; bound *= 10) {
            digits++;
        }
        return digits;
    }

    private void reserve(long more) {
        if (size + more > bytes.length) {
            if (size + more > Memory.MAX_ARRAY_LENGTH) {
                throw new InputException("one result is longer than the limit of 2 GiB");
            }
            bytes = Arrays.copyOf(bytes, Math.clamp(2L * bytes.length, (int) (size + more), Memory.MAX_ARRAY_LENGTH));
        }
    }
}
