package org.tiltwalk.cli.rerank;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Splits bytes at line feeds, and keeps only the start of a line that is too long. */
final class RequestLines {
    /** Room for 10,000 hits of 1,000 numbers, each with all its digits. */
    static final int MOST_BYTES = 1 << 28;

    private final InputStream in;
    private final byte[] block = new byte[1 << 16];
    private int position;
    private int limit;

    /** The current line is the first {@link #length} of these. */
    byte[] bytes = new byte[block.length];

    int length;

    /** The whole line's length, which is more than {@link #length} if it was cut. */
    long fullLength;

    RequestLines(InputStream in) {
        this.in = in;
    }

    /** Reads the next line; false at the end. */
    boolean next() throws IOException {
        if (bytes.length > MOST_BYTES / 16) {
            bytes = new byte[block.length];
        }
        length = 0;
        fullLength = 0;
        while (true) {
            if (position == limit) {
                position = 0;
                limit = Math.max(0, in.read(block));
                if (limit == 0) {
                    return fullLength > 0;
                }
            }
            int end = position;
            while (end < limit && block[end] != '\n') {
                end++;
            }
            append(end - position);
            position = Math.min(end + 1, limit);
            if (end < limit) {
                return true;
            }
        }
    }

    boolean isBlank() {
        for (int at = 0; at < length; at++) {
            if (!Character.isWhitespace(bytes[at])) {
                return false;
            }
        }
        return length == fullLength;
    }

    /** Whether it has a NUL, and does not start as a request in UTF-8 does. */
    boolean isBinary() {
        return (bytes[0] != '{' || bytes[1] == 0) && IntStream.range(0, length).anyMatch(at -> bytes[at] == 0);
    }

    private void append(int count) {
        if (length == fullLength && makeRoom(length + count)) {
            System.arraycopy(block, position, bytes, length, count);
            length += count;
        }
        fullLength += count;
    }

    private boolean makeRoom(int needed) {
        try {
            if (needed > bytes.length && needed <= MOST_BYTES) {
                bytes = Arrays.copyOf(bytes, 2 * bytes.length);
            }
            return needed <= bytes.length;
        } catch (OutOfMemoryError _) {
            return false;
        }
    }
}
