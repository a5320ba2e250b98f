package org.tiltwalk.cli.io;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.InputException;

/** One run's files and standard streams. Name every input before opening an output, so that none is overwritten. */
public final class Streams {
    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final @Nullable PrintStream terminal;
    private final List<Source> inputs = new ArrayList<>();
    private final Set<Path> outputs = new HashSet<>();
    private boolean inTaken;
    private @Nullable Progress latest;

    /** Progress bars go to {@code terminal}, if there is one. */
    public Streams(InputStream in, OutputStream out, PrintStream err, @Nullable PrintStream terminal) {
        this.in = in;
        this.out = out;
        this.err = err;
        this.terminal = terminal;
    }

    /** The input that an argument names; {@code -} is standard input. */
    public Source source(String argument) {
        if (argument.equals("-")) {
            if (inTaken) {
                throw new InputException("only one input can be standard input (-); save the other in a file");
            }
            inTaken = true;
        }
        Source source = Source.named(argument, in);
        inputs.add(source);
        return source;
    }

    public void requireInputsUnchanged() {
        inputs.forEach(Source::requireUnchanged);
    }

    /** Opens {@code file}, or standard output for null or {@code -}. */
    public Output output(@Nullable Path file) {
        if (file == null || file.toString().equals("-") || file.toString().equals("/dev/stdout")) {
            return Output.to(out);
        }
        if (!outputs.add(file.toAbsolutePath().normalize()) && !file.startsWith("/dev")) {
            throw new InputException(file + ": two outputs cannot share a file; choose another name");
        }
        return Output.open(file, inputs);
    }

    /** Opens a file that an option such as {@code --stats} may name; null if it names none. */
    public @Nullable Output optionalOutput(@Nullable Path file) {
        return file == null ? null : output(file);
    }

    /** Writes text to standard output. */
    public void print(String text) {
        try (Output output = output(null)) {
            output.write(text);
            output.commit();
        }
    }

    /** Tells the user something, on standard error. */
    public void note(String message) {
        if (latest != null) {
            latest.erase();
        }
        err.println(message);
    }

    /** Starts the clock on {@code total} units of work, such as "draws". */
    public Progress progress(String unit, long total) {
        latest = new Progress(unit, total, terminal);
        return latest;
    }

    /** Runs some work, and shows the elapsed time on the terminal if it takes long. */
    public <T> T timed(Supplier<T> work) {
        try (Progress _ = progress("", 0)) {
            return work.get();
        }
    }
}
