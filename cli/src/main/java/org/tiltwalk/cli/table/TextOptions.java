package org.tiltwalk.cli.table;

import java.io.BufferedReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.InputException;
import picocli.CommandLine.Option;

/** The options that say how to split lines into cells, which tables and edge lists share. */
public abstract class TextOptions {
    public static final int MOST_PREVIEW_LINES = 200;
    private static final int ENOUGH_PREVIEW_CHARS = 1 << 16;

    @Option(
            names = "--separator",
            paramLabel = "CHAR",
            description = "What separates cells: one character, tab or whitespace. Default: found from the file.")
    public @Nullable String separator;

    @Option(names = "--decimal-comma", description = "Numbers are written as 1,5 for one and a half.")
    public boolean decimalComma;

    @Option(names = "--skip-lines", paramLabel = "N", description = "Ignore the first N lines of a table or edge list.")
    public int skipLines;

    public void requireConsistent() {
        if (skipLines < 0) {
            throw new InputException("--skip-lines cannot be negative");
        }
    }

    /** Reads, after the skipped lines, enough of a file to tell its layout, and {@code leastLines} however long. */
    public String firstLines(BufferedReader reader, int leastLines) throws IOException {
        StringBuilder text = new StringBuilder();
        int skipped = 0;
        int lines = 0;
        while (lines < leastLines || (lines < MOST_PREVIEW_LINES && text.length() < ENOUGH_PREVIEW_CHARS)) {
            String line = reader.readLine();
            if (line == null) {
                break;
            }
            if (skipped < skipLines) {
                skipped++;
            } else {
                text.append(line).append('\n');
                lines += line.isBlank() ? 0 : 1;
            }
        }
        return text.toString();
    }
}
