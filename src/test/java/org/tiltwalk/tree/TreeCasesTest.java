package org.tiltwalk.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.tiltwalk.graph.Graph;

/** Inputs of the kinds that break other samplers. */
class TreeCasesTest {
    @Test
    void aWeightedTriangle() {
        SpanningTrees trees = SpanningTrees.of(Graphs.parse("10 2 1 / 2 1 2 / 1 10 3", false));
        assertThat(trees.exactCount()).contains(BigInteger.valueOf(11));
        assertThat(trees.marginals()).containsExactly(new double[] {5 / 11.0, 8 / 11.0, 9 / 11.0}, within(1e-15));
        assertThat(trees.given(new int[] {2}, new int[0]).exactCount()).contains(BigInteger.valueOf(9));
        assertThat(trees.tilt(new double[] {0.1, 0, 0}).exactCount()).isEmpty();
        assertThat(trees.logProbability(new int[] {1, 1})).isEqualTo(Double.NEGATIVE_INFINITY);
        assertThatIllegalArgumentException().isThrownBy(() -> trees.logProbability(new int[] {0, 3}));
    }

    @Test
    void aWalkThatWouldNeverEnd() {
        SpanningTrees trees = Arborescences.rootedAt(Graphs.parse("r a / b c / c b / b a", false), 0);
        assertThat(trees.exactCount()).contains(BigInteger.ZERO);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> trees.sampler(1))
                .withMessageMatching("vertex [bc] is cut off from the root r");
    }

    @Test
    void aWalkThatWouldTakeYears() {
        assertThat(SpanningTrees.of(Graphs.parse("a b 1 / b c 1e-15 / c d 1", false))
                        .sampler(1)
                        .sample())
                .containsExactly(0, 1, 2);
        Graph noBridge = Graphs.parse("a b 1 / b c 1e-15 / c d 1 / d a 1e-45", false);
        assertThat(SpanningTrees.of(noBridge).sampler(1).sample()).containsExactly(0, 1, 2);
        assertThat(SpanningTrees.of(noBridge).marginals()[3]).isCloseTo(1e-30, within(1e-40));
    }

    @Test
    void hugeScoresOnACycle() {
        SpanningTrees trees =
                Arborescences.rootedAt(Graphs.parse("r a 0 / r b 0 / a b 800 / b a 801.0986122886681", true), 0);
        assertThat(trees.logNormalizer()).isCloseTo(801.386294361, within(1e-9));
        assertThat(trees.marginals()).containsExactly(new double[] {0.25, 0.75, 0.25, 0.75}, within(1e-12));
        assertThat(trees.best()).containsExactly(1, 3);
        assertThat(trees.logProbability(new int[] {2, 3})).isEqualTo(Double.NEGATIVE_INFINITY);
        assertThat(trees.exactCount()).isEmpty();
    }

    @Test
    void oneChildOfTheRoot() {
        Graph graph = Graphs.parse("r a / r b / r c / a b / b a / a c / c a / b c / c b", false);
        assertThat(Arborescences.rootedAt(graph, 0).exactCount()).contains(BigInteger.valueOf(16));
        assertThat(Arborescences.singleRoot(graph, 0).exactCount()).contains(BigInteger.valueOf(9));
    }

    @Test
    void aDisconnectedGraphHasForestsAndNoTrees() {
        Graph graph = Graphs.parse("a b 2 / c d 3 / c d 1 / b c 0", false);
        assertThatIllegalArgumentException()
                .isThrownBy(SpanningTrees.of(graph)::marginals)
                .withMessageContaining("vertex c");
        assertThat(SpanningTrees.forests(graph).exactCount()).contains(BigInteger.valueOf(8));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SpanningTrees.forests(graph).given(new int[0], new int[] {0}));
    }

    @Test
    void logWeightsPastTheLimitAreRefusedOnlyIfTheyMatter() {
        assertThat(SpanningTrees.of(Graphs.parse("a b 0 / b c 0 / c a -1e30", true))
                        .logNormalizer())
                .isCloseTo(0, within(1e-15));
        SpanningTrees trapped = Arborescences.rootedAt(Graphs.parse("r a -1e30 / r b -2e30 / a b 0 / b a 0", true), 0);
        assertThatIllegalArgumentException().isThrownBy(trapped::marginals).withMessageContaining("too far apart");
    }

    @Test
    void cayleysFormulaIsExact() {
        int n = 40;
        int[] pairs = IntStream.range(0, n * n).filter(e -> e / n < e % n).toArray();
        SpanningTrees trees = SpanningTrees.of(Graph.of(
                n,
                Arrays.stream(pairs).map(e -> e / n).toArray(),
                Arrays.stream(pairs).map(e -> e % n).toArray()));
        assertThat(trees.exactCount()).contains(BigInteger.valueOf(n).pow(n - 2));
        assertThat(trees.logNormalizer()).isCloseTo((n - 2) * Math.log(n), within(trees.logNormalizerError()));
        assertThat(Arrays.stream(trees.marginals()))
                .allSatisfy(p -> assertThat(p).isCloseTo(2.0 / n, within(1e-14)));
    }

    @Test
    @EnabledIfSystemProperty(named = "tiltwalk.data", matches = ".+")
    void realGraphs() throws IOException {
        List<int[]> karate = numbers("karate.tsv");
        assertThat(SpanningTrees.of(fromOne(34, karate)).exactCount())
                .contains(BigInteger.valueOf(5_090_996_323_019_136L));

        List<int[]> metis = numbers("power.graph");
        List<int[]> lines = IntStream.range(1, metis.size())
                .boxed()
                .flatMap(v -> Arrays.stream(metis.get(v)).filter(u -> u > v).mapToObj(u -> new int[] {v, u}))
                .toList();
        SpanningTrees power = SpanningTrees.of(fromOne(4941, lines));
        assertThat(power.logNormalizer()).isCloseTo(2218.8953755, within(1e-7));
        assertThat(Arrays.stream(power.marginals()).filter(p -> p == 1)).hasSize(1611);
        assertThat(Arrays.stream(power.marginals()).sum()).isCloseTo(4940, within(1e-9));
        assertThat(power.logProbability(power.sampler(1).sample())).isEqualTo(-power.logNormalizer());
    }

    private static List<int[]> numbers(String file) throws IOException {
        return Files.readAllLines(Path.of(System.getProperty("tiltwalk.data"), file)).stream()
                .filter(line -> !line.isBlank())
                .map(line -> Arrays.stream(line.strip().split("\\s+"))
                        .mapToInt(Integer::parseInt)
                        .toArray())
                .toList();
    }

    private static Graph fromOne(int vertices, List<int[]> edges) {
        return Graph.of(
                vertices,
                edges.stream().mapToInt(e -> e[0] - 1).toArray(),
                edges.stream().mapToInt(e -> e[1] - 1).toArray());
    }
}
