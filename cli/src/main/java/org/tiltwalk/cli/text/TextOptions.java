package org.tiltwalk.cli.text;

import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.InputException;
import picocli.CommandLine.Option;

/** The options that say how to split lines into cells, which tables and edge lists share. */
public abstract class TextOptions {
    @Option(
            names = "--separator",
            paramLabel = "CHAR",
            description = "What separates cells: one character, tab or whitespace. Default: found from the file.")
    public @Nullable String separator;

    @Option(names = "--decimal-comma", description = "Numbers are written as 1,5 for one and a half.")
    public boolean decimalComma;

    @Option(names = "--skip-lines", paramLabel = "N", description = "Ignore the first N lines of a table or edge list.")
    public int skipLines;

    @Option(names = "--header", description = "The first line holds column names, or counts.")
    public boolean header;

    @Option(names = "--no-header", description = "The first line is data.")
    public boolean noHeader;

    /** False for a side file of numbers, such as that of {@code --field}, to which the user's options do not apply. */
    public boolean setByUser = true;

    /** True for {@code --header}, false for {@code --no-header}, and null for neither. */
    public @Nullable Boolean statedHeader() {
        refuseBoth(header && noHeader, "--header and --no-header");
        return (header || noHeader) ? Boolean.valueOf(header) : null;
    }

    /** Gives other options the same way of splitting lines. */
    public <T extends TextOptions> T copyTo(T other) {
        other.separator = separator;
        other.decimalComma = decimalComma;
        other.skipLines = skipLines;
        other.header = header;
        other.noHeader = noHeader;
        return other;
    }

    protected static void refuseBoth(boolean both, String options) {
        if (both) {
            throw new InputException(options + " contradict each other; give one");
        }
    }

    /** The end of a message that recommends options, if there are any to give. */
    public String advice(String text) {
        return setByUser ? "; " + text : "";
    }
}
