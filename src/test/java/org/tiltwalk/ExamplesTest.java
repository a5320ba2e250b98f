package org.tiltwalk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tiltwalk.testing.ChildJvm;

/** Runs each program in examples/, and checks what it prints against what is known of its model. */
class ExamplesTest {
    private static final Pattern NUMBER = Pattern.compile("(?<!\\w)-?\\d+(\\.\\d+)?");

    private static final Map<String, Consumer<List<String>>> CHECKS = Map.ofEntries(
            Map.entry("Banana.java", ExamplesTest::banana),
            Map.entry("DiverseAggregator.java", ExamplesTest::diverseAggregator),
            Map.entry("Dominoes.java", ExamplesTest::dominoes),
            Map.entry("LuceneSearch.java", ExamplesTest::luceneSearch),
            Map.entry("Maze.java", ExamplesTest::maze),
            Map.entry("Neurons.java", ExamplesTest::neurons),
            Map.entry("OwnDistribution.java", ExamplesTest::ownDistribution),
            Map.entry("Parse.java", ExamplesTest::parse),
            Map.entry("Rerank.java", ExamplesTest::rerank),
            Map.entry("SpinGlass.java", ExamplesTest::spinGlass),
            Map.entry("Tours.java", ExamplesTest::tours));

    static List<Path> programs() throws IOException {
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("tiltwalk.root"), "examples"))) {
            return files.filter(file -> file.toString().endsWith(".java"))
                    .sorted()
                    .toList();
        }
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("programs")
    void compilesRunsAndPrintsTheRightResult(Path program) throws Exception {
        String name = program.getFileName().toString();
        assertThat(CHECKS).as("every example needs a check").containsKey(name);
        String output = new ChildJvm(Map.of(), ChildJvm.VECTORS, program.toString()).output();
        CHECKS.get(name)
                .accept(output.lines()
                        .filter(line -> !line.contains("incubat") && !line.equals("1 warning"))
                        .filter(line -> !line.matches("(SLF4J|INFO|WARNING|.* org\\.apache\\.lucene\\.).*"))
                        .toList());
    }

    private static double[] numbers(String line) {
        return NUMBER.matcher(line)
                .results()
                .mapToDouble(match -> Double.parseDouble(match.group()))
                .toArray();
    }

    /** E[y] = E[x²] / 2 = 1/2, and Var[y] = 1 + Var[x²] / 4 = 3/2. */
    private static void banana(List<String> lines) {
        assertThat(lines).hasSize(2);
        double[][] meanAndSd = {{0, 1}, {0.5, Math.sqrt(1.5)}};
        for (int i = 0; i < 2; i++) {
            double[] printed = numbers(lines.get(i));
            assertThat(printed).startsWith(meanAndSd[i], within(0.1));
            assertThat(printed[2]).as("ESS").isGreaterThan(1000);
        }
    }

    private static void dominoes(List<String> lines) {
        assertThat(lines)
                .hasSize(10)
                .startsWith("12988816 tilings", "The corner's domino lies flat with probability 0.500");
        List<String> board = lines.subList(2, 10);
        assertThat(board).allMatch(row -> row.length() == 8 && row.matches("(<>|\\^|v)+"));
        String squares = String.join("", board) + " ".repeat(8);
        assertThat(board.getFirst()).doesNotContain("v");
        for (int square = 0; square < 64; square++) {
            assertThat(squares.charAt(square + 8) == 'v').isEqualTo(squares.charAt(square) == '^');
        }
    }

    /** A spanning tree joins the 100 rooms by 99 doors. */
    private static void maze(List<String> lines) {
        assertThat(lines).hasSize(22).startsWith("5694319004079097795957215725765328371712000 mazes");
        assertThat(lines.subList(1, 22)).allMatch(row -> row.matches("#[# ]{19}#"));
        char[] cells = String.join("", lines.subList(1, 22)).toCharArray();
        assertThat(fill(cells, 22, 21)).isEqualTo(199);
        assertThat(cells).doesNotContain(' ');
    }

    /** Walls up the open cells that can be reached from {@code at}, and counts them. */
    private static int fill(char[] cells, int at, int width) {
        if (cells[at] != ' ') {
            return 0;
        }
        cells[at] = '#';
        return 1
                + IntStream.of(-1, 1, -width, width)
                        .map(step -> fill(cells, at + step, width))
                        .sum();
    }

    /** The crowds have means 250 ± 250 tanh(1/2), and a standard deviation of 10. */
    private static void ownDistribution(List<String> lines) {
        assertThat(lines).hasSize(6);
        for (String line : lines.subList(0, 5)) {
            assertThat(line).endsWith(" of 500 vote yes");
            assertThat(Math.abs(numbers(line)[0] - 250)).isCloseTo(250 * Math.tanh(0.5), within(45.0));
        }
        assertThat(lines.getLast()).endsWith("the chain rule takes 498");
        assertThat(numbers(lines.getLast())[0]).as("oracle calls").isBetween(1.0, 150.0);
    }

    private static void parse(List<String> lines) {
        assertThat(lines)
                .hasSize(4)
                .startsWith("P(chase heads cats) = 0.880", "entropy 0.604 nats", "best heads [-1, 2, 0, 2]");
        assertThat(lines.getLast()).matches("three draws \\[(\\[-1(, [0-3]){3}](, )?){3}]");
    }

    /** Each line has ten results, how many topics they cover, and how many topics there are. */
    private static void rerank(List<String> lines) {
        assertThat(lines).hasSize(3);
        for (String line : lines) {
            double[] printed = numbers(line);
            assertThat(printed).hasSize(12);
            assertThat(DoubleStream.of(printed).limit(10).boxed().toList())
                    .doesNotHaveDuplicates()
                    .allMatch(result -> result >= 0 && result < 200);
        }
        assertThat(lines.get(0)).endsWith("covers 1 of 12 topics");
        assertThat(numbers(lines.get(1))[10]).isGreaterThanOrEqualTo(8);
        assertThat(numbers(lines.get(2))[10]).isGreaterThanOrEqualTo(4);
    }

    private static void luceneSearch(List<String> lines) {
        assertThat(lines).hasSize(2);
        assertThat(DoubleStream.of(numbers(lines.get(0))).distinct().count()).isLessThanOrEqualTo(2);
        assertThat(numbers(lines.get(1))).hasSize(5).doesNotHaveDuplicates();
    }

    private static void diverseAggregator(List<String> lines) {
        assertThat(lines).hasSize(3).startsWith("The jaguar is a big cat of the Americas");
        assertThat(lines.subList(1, 3)).allMatch(line -> line.startsWith("Jaguar "));
    }

    /** A neuron's field is about normal, with mean -1.5 and deviation 0.35, so about 6% of the 6,144 fire. */
    private static void neurons(List<String> lines) {
        assertThat(lines)
                .hasSize(2)
                .allSatisfy(line -> assertThat(numbers(line)[0]).isBetween(290.0, 440.0));
        assertThat(numbers(lines.get(1))[1]).as("Picard's rounds").isLessThan(numbers(lines.get(0))[1]);
    }

    /** As the model grows, a spin's mean energy tends to -β/2, and its ground-state energy to about -0.76. */
    private static void spinGlass(List<String> lines) {
        assertThat(lines).hasSize(4);
        for (String line : lines.subList(0, 3)) {
            assertThat(numbers(line)[0]).as(line).isCloseTo(-0.25, within(0.04));
        }
        assertThat(numbers(lines.getLast())[0]).isBetween(-0.8, -0.69);
    }

    private static void tours(List<String> lines) {
        assertThat(lines).hasSize(4);
        assertThat(lines.getFirst()).matches("[01]{32} is one of 2048");
        String bits = lines.getFirst().substring(0, 32);
        assertThat(sortedWords(bits + bits.substring(0, 4), 5)).doesNotHaveDuplicates();
        List<String> dinucleotides = sortedWords("GATTACAGCATGGCTANNNNACGTTAGCCATA", 2);
        assertThat(lines.subList(1, 4))
                .doesNotHaveDuplicates()
                .allSatisfy(shuffle -> assertThat(sortedWords(shuffle, 2)).isEqualTo(dinucleotides));
    }

    private static List<String> sortedWords(String text, int length) {
        return IntStream.rangeClosed(0, text.length() - length)
                .mapToObj(start -> text.substring(start, start + length))
                .sorted()
                .toList();
    }
}
