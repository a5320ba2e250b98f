package org.tiltwalk.cli.table.options;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.text.TextOptions;
import picocli.CommandLine.Option;

/** The options that say how to read a table: a picocli mixin. A new instance holds the defaults. */
public final class TableOptions extends TextOptions {
    @Option(
            names = "--input-format",
            paramLabel = "FORMAT",
            description = "The file's format, if not its extension's. Tables: csv, tsv, text, npy or parquet.")
    public @Nullable String inputFormat;

    @Option(
            names = "--columns",
            paramLabel = "LIST",
            description = "The columns to use: names, or numbers and ranges from 0, as in A,B or 0-63.")
    public @Nullable String columns;

    @Option(names = "--standardize", description = "Scale each column to mean 0 and standard deviation 1.")
    public boolean standardize;

    @Option(names = "--skip-missing", description = "Leave out rows that lack a number. Rows keep their numbers.")
    public boolean skipMissing;

    /** What the refusal of a missing cell advises. A caller that has no {@code --skip-missing} replaces it. */
    public String missingCellAdvice = "pass --skip-missing to leave such rows out, or choose other --columns";

    /** The value of {@code --input-format} in lower case, or else the source's extension. */
    public String formatOf(Source source) {
        return inputFormat == null ? source.extension() : inputFormat.toLowerCase(Locale.ROOT);
    }

    /** Whether rows are rescaled or left out, which makes no sense if the table is a matrix. */
    public boolean changesRows() {
        return standardize || skipMissing;
    }
}
