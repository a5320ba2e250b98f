package org.tiltwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.SamplingException;
import org.tiltwalk.blas.BlasUnavailableException;
import org.tiltwalk.cli.io.ClosedPipeException;
import org.tiltwalk.cli.io.Memory;
import org.tiltwalk.cli.io.Streams;

/** The entry point: runs one command, and turns every failure into a message and an exit status. */
public final class Main {
    private static final int DONE = 0;
    private static final int UNTRUSTED = 1;
    private static final int BAD_INPUT = 2;

    private Main() {}

    public static void main(String[] arguments) {
        // System.out would swallow a closed pipe and a full disk.
        Streams streams = new Streams(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                terminal());
        int status = run(List.of(arguments), streams);
        // System.exit first looks for a logger, which takes several milliseconds.
        if (status != DONE) {
            System.exit(status);
        }
    }

    /** Runs a command line, and returns its exit status. */
    public static int run(List<String> arguments, Streams streams) {
        try {
            try {
                Catalog.commands().run(arguments, streams);
            } finally {
                // A mapped file that changes spoils a result, and explains any failure.
                streams.requireInputsUnchanged();
            }
            return DONE;
        } catch (ClosedPipeException e) {
            return DONE;
        } catch (RuntimeException | Error failure) {
            return report(failure, streams);
        }
    }

    private static int report(Throwable failure, Streams streams) {
        if (Boolean.getBoolean("tiltwalk.trace")) {
            failure.printStackTrace();
        }
        return switch (failure) {
            case SamplingException _ -> fail(streams, failure.getMessage(), UNTRUSTED);
            case InputException _, InvalidInputException _, BlasUnavailableException _ ->
                fail(streams, failure.getMessage(), BAD_INPUT);
            case OutOfMemoryError _ ->
                fail(streams, Memory.exhausted("this job").getMessage(), BAD_INPUT);
            // Anything else is a bug of ours, even an IllegalArgumentException.
            default ->
                fail(
                        streams,
                        "internal error, " + failure + "; JAVA_OPTS=-Dtiltwalk.trace=true shows where",
                        UNTRUSTED);
        };
    }

    private static int fail(Streams streams, @Nullable String message, int status) {
        streams.note("tiltwalk: " + message);
        return status;
    }

    /** Java cannot tell whether standard error is a terminal, so the launcher names the device if it is. */
    private static @Nullable PrintStream terminal() {
        String device = System.getProperty("tiltwalk.terminal");
        try {
            return device == null ? null : new PrintStream(new FileOutputStream(device, true), true, UTF_8);
        } catch (FileNotFoundException e) {
            return null;
        }
    }
}
