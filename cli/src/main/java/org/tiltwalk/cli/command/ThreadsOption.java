package org.tiltwalk.cli.command;

import org.tiltwalk.Workers;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.method.Options;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The option {@code --threads}, which every command that computes has. */
public final class ThreadsOption {
    /** The largest number of threads that {@link Workers} allows. */
    private static final int MAX_THREADS = 4096;

    private final OptionSpec option = OptionSpec.builder("--threads")
            .type(Integer.class)
            .paramLabel("T")
            .description("Threads; they never change a result, except by Picard's window. Default: all.")
            .build();

    ThreadsOption() {}

    /** The workers of the command that is running. They are closed when it ends. */
    public static Workers workers() {
        return Workers.lent().orElseThrow();
    }

    void addTo(CommandSpec command) {
        command.addOption(option);
    }

    /** Runs a command with as many workers as the user asked for. */
    void run(Runnable command) {
        Integer given = option.getValue();
        int threads = given == null ? Runtime.getRuntime().availableProcessors() : given;
        Options.atLeast("--threads", threads, 1);
        if (threads > MAX_THREADS) {
            throw new InputException("--threads must be at most " + MAX_THREADS + ", not " + threads);
        }
        try (Workers workers = Workers.platformThreads(threads)) {
            workers.call(() -> {
                command.run();
                return workers;
            });
        }
    }
}
