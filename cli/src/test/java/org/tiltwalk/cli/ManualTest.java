package org.tiltwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's commands. They may use {@code |} and a final {@code > FILE}, but no quotes. */
class ManualTest {
    private static final Path ROOT = Path.of(System.getProperty("tiltwalk.root"));
    private static final Pattern SHELL_BLOCK = Pattern.compile("(?ms)^```sh$(.*?)^```");
    private static final Pattern FILE_NAME = Pattern.compile("[a-zA-Z][\\w/-]*(\\.[a-z]+)+");

    @TempDir
    Path folder;

    @Test
    void everyCommandSucceeds() throws IOException {
        Path examples = Files.createDirectory(folder.resolve("examples"));
        for (Path example : filesIn("examples")) {
            Files.copy(example, examples.resolve(example.getFileName()));
        }
        List<String> commands = new ArrayList<>();
        for (Path page : pages()) {
            SHELL_BLOCK
                    .matcher(Files.readString(page))
                    .results()
                    .flatMap(block -> block.group(1).lines())
                    .filter(line -> line.startsWith("./tiltwalk "))
                    .forEach(commands::add);
        }
        assertThat(commands).isNotEmpty();
        for (String command : commands) {
            run(command);
        }
    }

    private void run(String line) throws IOException {
        String[] redirected = line.replaceFirst(" +#.*", "").split(" > ", 2);
        byte[] piped = {};
        for (String stage : redirected[0].split(" \\| ", -1)) {
            assertThat(stage).as(line).startsWith("./tiltwalk ");
            // A process cannot change its working folder, so file names are resolved here.
            Object[] arguments = Stream.of(stage.split(" +"))
                    .skip(1)
                    .map(word -> FILE_NAME.matcher(word).matches() ? folder.resolve(word) : word)
                    .toArray();
            Cli result = Cli.piping(piped, "", arguments);
            assertThat(result.status()).as("%s%n%s", line, result.err()).isZero();
            piped = result.out().getBytes(UTF_8);
        }
        if (redirected.length == 2) {
            Files.write(folder.resolve(redirected[1]), piped);
        }
    }

    private static List<Path> pages() throws IOException {
        return Stream.concat(Stream.of(ROOT.resolve("README.md")).filter(Files::exists), filesIn("docs").stream())
                .filter(page -> page.toString().endsWith(".md"))
                .filter(page -> !page.endsWith("install.md") && !page.endsWith("spark.md"))
                .toList();
    }

    private static List<Path> filesIn(String name) throws IOException {
        try (Stream<Path> files = Files.list(ROOT.resolve(name))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
