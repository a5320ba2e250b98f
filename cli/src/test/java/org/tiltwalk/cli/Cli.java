package org.tiltwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tiltwalk.cli.io.Streams;

/** One run of the command line in this process. */
public record Cli(int status, String out, String err) {
    /** Runs the words of {@code command}, and then {@code more}, each of which is one argument. */
    public static Cli run(String command, Object... more) {
        return piping("", command, more);
    }

    /** As {@link #run}, with {@code input} on standard input. " / " in it stands for a line break. */
    public static Cli piping(String input, String command, Object... more) {
        return piping(input.replace(" / ", "\n").getBytes(UTF_8), command, more);
    }

    public static Cli piping(byte[] input, String command, Object... more) {
        List<String> arguments = new ArrayList<>(command.isEmpty() ? List.of() : List.of(command.split(" +")));
        for (Object argument : more) {
            arguments.add(argument.toString());
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(
                arguments, new Streams(new ByteArrayInputStream(input), out, new PrintStream(err, true, UTF_8), null));
        return new Cli(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Starts a command in a JVM of its own, which gets these flags. */
    public static Process start(String flags, String command, Object... more) throws IOException {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path")));
        words.addAll(List.of((flags + " " + Main.class.getName() + " " + command).split(" ")));
        Arrays.stream(more).map(Object::toString).forEach(words::add);
        return new ProcessBuilder(words).start();
    }

    /** A real public file. The test is skipped unless the folder of them was named. */
    public static Path data(String name) {
        String folder = System.getProperty("tiltwalk.data", "");
        assumeFalse(folder.isEmpty(), "-Dtiltwalk.data names no folder");
        return Path.of(folder, name);
    }

    public static Path example(String name) {
        return Path.of(System.getProperty("tiltwalk.root"), "examples", name);
    }

    /** The lines of standard output of a run that must have succeeded. */
    public List<String> lines() {
        assertThat(status).as(err).isZero();
        return out.lines().toList();
    }

    /** The one number that the run printed. */
    public double number() {
        assertThat(lines()).hasSize(1);
        return Double.parseDouble(out);
    }

    /** The last column of CSV output, below its header. */
    public double[] lastColumn() {
        return lines().stream()
                .skip(1)
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(',') + 1)))
                .toArray();
    }

    /** Asserts that the run exited 2 with a message that has all these parts, and no stack trace. */
    public void isRefused(String... parts) {
        assertThat(status).as(err).isEqualTo(2);
        assertThat(err).contains(parts).doesNotContain("\tat ", "Exception");
    }
}
