package org.tiltwalk.cli.graph.input;

import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
import org.tiltwalk.cli.io.Source;

/** Turns comment lines into spaces before the cells are split, so that their quotes and separators mean nothing. */
final class Uncommented extends Reader {
    private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#(?:N/A|NAME\\?|(?:DIV/0|REF|VALUE|NUM|NULL)!)");
    private static final int LONGEST_ERROR = 7;

    private final Source source;
    private final Reader text;
    private final StringBuilder commentStart = new StringBuilder();
    private boolean atLineStart = true;
    private boolean inComment;
    private long line = 1;

    Uncommented(Source source, Reader text) {
        this.source = source;
        this.text = text;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = text.read(buffer, offset, length);
        for (int at = offset; at < offset + count; at++) {
            char character = buffer[at];
            if (character == '\n' || character == '\r') {
                line += character == '\n' ? 1 : 0;
                atLineStart = true;
                inComment = false;
                continue;
            }
            if (atLineStart && character != ' ' && character != '\t') {
                atLineStart = false;
                inComment = character == '#' || character == '%';
                commentStart.setLength(0);
            }
            if (inComment) {
                requireComment(character);
                buffer[at] = ' ';
            }
        }
        return count;
    }

    /** A failed formula in the first column would otherwise drop its edge in silence. */
    private void requireComment(char character) {
        if (commentStart.length() < LONGEST_ERROR
                && SPREADSHEET_ERROR.matcher(commentStart.append(character)).matches()) {
            throw source.faultAt(line, commentStart + " is a spreadsheet's error, not a vertex");
        }
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
