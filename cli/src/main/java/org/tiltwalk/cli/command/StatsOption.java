package org.tiltwalk.cli.command;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.io.JsonOutput;
import org.tiltwalk.cli.io.Output;
import org.tiltwalk.cli.io.Streams;
import picocli.CommandLine.Option;

/** The record of a run that {@code --stats} writes: a picocli mixin. */
public final class StatsOption {
    @Option(names = "--stats", paramLabel = "FILE", description = "Write the method, seed, times and costs as JSON.")
    private @Nullable Path file;

    private final Map<String, Object> times = new LinkedHashMap<>();
    private long lapStart;
    private @Nullable Output output;

    public void startSetUp() {
        lapStart = System.nanoTime();
    }

    public void startSampling() {
        lap("seconds_setup");
    }

    public void endSampling() {
        lap("seconds_sampling");
    }

    /** Null if no record is wanted. Call it after every input has been named. */
    public @Nullable Output open(Streams streams) {
        output = streams.optionalOutput(file);
        return output;
    }

    /** Writes a command's own entries and then those that every run has, if a file was opened. */
    public void write(Map<String, Object> entries, long seed) {
        if (output != null) {
            entries.put("seed", seed);
            entries.put("threads", ThreadsOption.workers().threads());
            entries.putAll(times);
            new JsonOutput(output).line(entries);
            output.commit();
        }
    }

    private void lap(String name) {
        long now = System.nanoTime();
        times.put(name, (now - lapStart) / 1e9);
        lapStart = now;
    }
}
