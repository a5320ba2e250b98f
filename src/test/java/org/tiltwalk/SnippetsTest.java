package org.tiltwalk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltwalk.testing.ChildJvm;

/** Compiles and runs each Java block of the manual, after declaring the inputs that the blocks leave to the reader. */
class SnippetsTest {
    private static final Path ROOT = Path.of(System.getProperty("tiltwalk.root"));
    private static final Pattern JAVA_BLOCK = Pattern.compile("(?ms)^```java$(.*?)^```");

    private static final String INPUTS = """
            static Random random = new Random(1);
            static double[] normal(int n) { return random.doubles(n).map(u -> random.nextGaussian()).toArray(); }
            static double[][] normal(int n, int d) { return Stream.generate(() -> normal(d)).limit(n).toArray(double[][]::new); }
            Workers workers = Workers.platformThreads(2);
            double[][] vectors = normal(200, 32);
            double[] features = normal(200), scores = random.doubles(200).toArray(), response = random.ints(100, 0, 2).asDoubleStream().toArray();
            int vertices = 6;
            int[] from = {0, 1, 2, 3, 4, 5, 0, 2, 4}, to = {1, 2, 3, 4, 5, 0, 2, 4, 0}, include = {0}, exclude = {7};
            Graph graph = Graph.of(vertices, from, to);
            double[] weights = random.doubles(9).toArray(), logWeights = normal(9), couplings = normal(9);
            double[][][] arcScores = {normal(5, 5), normal(7, 7)};
            Ising model = Ising.of(graph, couplings);
            byte[] sequence = "GATAGCATNNACA".getBytes(), buffer = new byte[13];
            int length = 13, record = 0, draw = 0;
            Oracle myOracle = model.oracle();
            """;

    @Tag("slow")
    @Test
    void everyJavaBlockRuns(@TempDir Path folder) throws Exception {
        StringBuilder program = new StringBuilder("import module java.base;\nimport org.tiltwalk.*;\n");
        Stream.of(
                        "check",
                        "dpp",
                        "euler",
                        "fit",
                        "graph",
                        "ising",
                        "langevin",
                        "localize",
                        "matching",
                        "method",
                        "rerank",
                        "tree")
                .forEach(name ->
                        program.append("import org.tiltwalk.").append(name).append(".*;\n"));
        List<String> blocks = blocks();
        assertThat(blocks).hasSizeGreaterThan(8);
        program.append(INPUTS)
                .append(blocks.stream()
                        .collect(Collectors.joining("}\n{", "void main() {\n{", "}\nIO.println(\"done\"); }")));
        Path source = Files.writeString(folder.resolve("Snippets.java"), program);
        assertThat(new ChildJvm(Map.of(), ChildJvm.VECTORS, source.toString()).output())
                .contains("done");
    }

    /** Spark's page has tests of its own, in its module. */
    private static List<String> blocks() throws IOException {
        StringBuilder manual = new StringBuilder(Files.readString(ROOT.resolve("README.md")));
        try (Stream<Path> pages = Files.list(ROOT.resolve("docs"))) {
            for (Path page : pages.filter(file -> file.toString().endsWith(".md") && !file.endsWith("spark.md"))
                    .toList()) {
                manual.append(Files.readString(page));
            }
        }
        return JAVA_BLOCK.matcher(manual).results().map(block -> block.group(1)).toList();
    }
}
