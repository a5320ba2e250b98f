package org.tiltwalk.cli.command;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.io.Output;
import org.tiltwalk.cli.io.Streams;
import picocli.CommandLine.Option;

/** Where results go: a picocli mixin. */
public final class OutputOption {
    @Option(names = "--output", paramLabel = "FILE", description = "Write the results here, not to standard output.")
    private @Nullable Path file;

    /** Call it after every input has been named, and {@linkplain Output#commit commit} when done. */
    public Output open(Streams streams) {
        return streams.output(file);
    }
}
