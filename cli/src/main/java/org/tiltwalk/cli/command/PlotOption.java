package org.tiltwalk.cli.command;

import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.Output;
import org.tiltwalk.cli.io.Streams;
import picocli.CommandLine.Option;

/** Where a picture goes, if one is wanted: a picocli mixin. */
public final class PlotOption {
    @Option(names = "--plot", paramLabel = "FILE.svg", description = "Draw a picture of the result.")
    private @Nullable Path file;

    private @Nullable Output output;

    public boolean isWanted() {
        return file != null;
    }

    /** Null if no picture is wanted. Call it after every input has been named. */
    public @Nullable Output open(Streams streams) {
        if (file != null && file.toString().toLowerCase(Locale.ROOT).matches(".*\\.(png|jpe?g|gif|pdf|eps)")) {
            throw new InputException("--plot writes SVG; name a file that ends in .svg");
        }
        output = streams.optionalOutput(file);
        return output;
    }

    /** Makes the picture and completes its file, if one was opened. */
    public void draw(Supplier<String> svg) {
        if (output != null) {
            output.write(svg.get());
            output.commit();
        }
    }
}
