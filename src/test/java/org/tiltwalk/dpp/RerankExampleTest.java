package org.tiltwalk.dpp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class RerankExampleTest {
    @Test
    void diversityCoversMoreTopicsThanRelevanceAlone() throws IOException, InterruptedException {
        Process example = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--add-modules=jdk.incubator.vector",
                        "--enable-native-access=ALL-UNNAMED",
                        "--class-path",
                        System.getProperty("java.class.path"),
                        Path.of(System.getProperty("tiltwalk.root"), "examples", "Rerank.java")
                                .toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(example.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(example.waitFor()).as(output).isZero();
        assertThat(output)
                .containsPattern("By relevance alone: .* covers 1 of")
                .containsPattern("Best with diversity: .* covers 10 of")
                .containsPattern("A random draw: .* covers ([5-9]|10) of");
    }
}
