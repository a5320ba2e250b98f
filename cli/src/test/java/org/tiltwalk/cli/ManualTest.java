package org.tiltwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the manual's commands. They may use {@code |} and a final {@code > FILE}, but no quotes. A {@code text} block
 * straight after an {@code sh} block must be exactly what its commands print.
 */
class ManualTest {
    private static final Path ROOT = Path.of(System.getProperty("tiltwalk.root"));
    private static final Pattern EXAMPLE = Pattern.compile("(?ms)^```sh$(.*?)^```(?:\n\n```text\n(.*?)^```)?");
    private static final Pattern FILE_NAME = Pattern.compile("[a-zA-Z][\\w/-]*(\\.[a-z]+)+");

    @TempDir
    Path folder;

    @BeforeEach
    void copyExamples() throws IOException {
        Path examples = Files.createDirectory(folder.resolve("examples"));
        for (Path example : filesIn("examples")) {
            Files.copy(example, examples.resolve(example.getFileName()));
        }
    }

    @Tag("slow")
    @Test
    void everyCommandSucceedsAndPrintsWhatIsShown() throws IOException {
        int commands = 0;
        for (Path page : pages()) {
            for (MatchResult example :
                    EXAMPLE.matcher(Files.readString(page)).results().toList()) {
                StringBuilder printed = new StringBuilder();
                for (String line : example.group(1).lines().toList()) {
                    if (line.startsWith("./tiltwalk ")) {
                        printed.append(run(line));
                        commands++;
                    }
                }
                if (example.group(2) != null) {
                    assertThat(printed.toString())
                            .as("%s:%s", page.getFileName(), example.group(1))
                            .isEqualTo(example.group(2));
                }
            }
        }
        assertThat(commands).isPositive();
    }

    @Test
    void everyFamilysPageOpensWithACommandAndItsOutput() throws IOException {
        for (String family :
                List.of("fit", "rerank", "trees", "tours", "shuffle", "matchings", "ising", "langevin", "regression")) {
            assertThat(Files.readString(ROOT.resolve("docs/" + family + ".md")))
                    .as(family)
                    .containsPattern("\\A# .*\n\n```sh\n\\./tiltwalk .*\n```\n\n```text\n");
        }
    }

    /** Returns the command's standard output, which is empty if it is redirected. */
    private String run(String line) throws IOException {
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
            return "";
        }
        return new String(piped, UTF_8);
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
