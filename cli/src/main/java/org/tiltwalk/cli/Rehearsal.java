package org.tiltwalk.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.tiltwalk.cli.io.Streams;

/** Runs the commands of {@code cli/rehearsal.txt} in one JVM, from which the launcher makes its start-up cache. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException {
        for (String line : Files.readAllLines(Path.of("cli", "rehearsal.txt"))) {
            if (!line.startsWith("#")) {
                Main.run(
                        List.of(line.split(" ", -1)),
                        new Streams(InputStream.nullInputStream(), OutputStream.nullOutputStream(), System.err, null));
            }
        }
    }
}
