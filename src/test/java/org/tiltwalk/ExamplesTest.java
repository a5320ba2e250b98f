package org.tiltwalk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tiltwalk.testing.ChildJvm;

class ExamplesTest {
    static List<Path> programs() throws IOException {
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("tiltwalk.root"), "examples"))) {
            return files.filter(file -> file.toString().endsWith(".java"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("programs")
    void compilesRunsAndPrintsAResult(Path program) throws Exception {
        String output = new ChildJvm(Map.of(), ChildJvm.VECTORS, program.toString()).output();
        assertThat(output.lines().filter(line -> !line.contains("incubat"))).isNotEmpty();
    }
}
