package org.tiltwalk.cli.graph.input;

import java.io.IOException;
import java.io.Reader;

/** Turns comment lines into spaces before the cells are split, so that their quotes and separators mean nothing. */
final class Uncommented extends Reader {
    private final Reader text;
    private boolean atLineStart = true;
    private boolean inComment;

    Uncommented(Reader text) {
        this.text = text;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = text.read(buffer, offset, length);
        for (int at = offset; at < offset + count; at++) {
            char character = buffer[at];
            if (character == '\n' || character == '\r') {
                atLineStart = true;
                inComment = false;
                continue;
            }
            if (atLineStart && character != ' ' && character != '\t') {
                atLineStart = false;
                inComment = character == '#' || character == '%';
            }
            if (inComment) {
                buffer[at] = ' ';
            }
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
