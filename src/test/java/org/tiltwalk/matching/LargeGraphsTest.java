package org.tiltwalk.matching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.tiltwalk.Sampler;
import org.tiltwalk.graph.Graph;

/** Past enumeration: valid draws, exact marginals and the arctic circle. */
class LargeGraphsTest {
    /** Each edge's count must be within Bernstein's bound for a chance of about 1e-8. */
    private static boolean drawsMatch(Graph graph, double[] marginals, Sampler sampler, int draws) {
        int[] counts = new int[graph.edges()];
        for (int i = 0; i < draws; i++) {
            int[] draw = sampler.sample();
            assertThat(Enumeration.isPerfect(graph, draw)).isTrue();
            Arrays.stream(draw).forEach(e -> counts[e]++);
        }
        for (int e = 0; e < counts.length; e++) {
            double mean = draws * marginals[e];
            if (Math.abs(counts[e] - mean) > 6 + Math.sqrt(36 + 36 * mean * (1 - marginals[e]))) {
                return false;
            }
        }
        return true;
    }

    private static void assertDrawsMatchMarginals(Graph graph, int draws) {
        PerfectMatchings model = PerfectMatchings.of(graph);
        double[] marginals = model.marginals();
        assertThat(drawsMatch(graph, marginals, model.sampler(1), draws)).isTrue();
        PerfectMatchings twin = model.tilt(PlanarGraphs.normals(graph.edges(), 0.3, new Random(1)));
        assertThat(drawsMatch(graph, marginals, twin.sampler(1), draws)).isFalse();
    }

    @Test
    void drawsMatchMarginals() {
        Random random = new Random(1);
        assertDrawsMatchMarginals(PlanarGraphs.aztec(12), 500);
        assertDrawsMatchMarginals(PlanarGraphs.spread(PlanarGraphs.triangulation(150, random), 1, random), 500);
    }

    @Test
    void drawsMatchMarginalsOnARealMesh() throws IOException {
        String folder = System.getProperty("tiltwalk.data", "");
        assumeFalse(folder.isEmpty(), "-Dtiltwalk.data names no folder");
        List<int[]> edges = Files.readAllLines(Path.of(folder, "tapir.smat")).stream()
                .skip(1)
                .map(line -> Arrays.stream(line.trim().split(" +"), 0, 2)
                        .mapToInt(Integer::parseInt)
                        .toArray())
                .filter(ends -> ends[0] < ends[1])
                .toList();
        assertDrawsMatchMarginals(PlanarGraphs.of(1024, edges), 100);
    }

    @Test
    void theAztecDiamondOfOrder80IsFrozenOutsideTheArcticCircle() {
        int order = 80;
        Graph graph = PlanarGraphs.aztec(order);
        PerfectMatchings model = PerfectMatchings.of(graph);
        assertThat(model.logNormalizer()).isCloseTo(3240 * Math.log(2), within(model.logNormalizerError()));
        int[] draw = model.sampler(1).sample();
        assertThat(Enumeration.isPerfect(graph, draw)).isTrue();
        int[] inside = new int[2];
        for (int e : draw) {
            String[] cell = graph.name(graph.from(e)).split(",", 2);
            double y = Integer.parseInt(cell[0]) + 0.5 - order;
            double x = Integer.parseInt(cell[1]) + 0.5 - order;
            boolean horizontal = graph.name(graph.to(e)).startsWith(cell[0] + ",");
            boolean asFrozen = horizontal == (Math.abs(y) > Math.abs(x));
            double radius = Math.hypot(x, y) * Math.sqrt(2) / order;
            assertThat(asFrozen || radius < 1.1).isTrue();
            if (radius < 0.9) {
                inside[asFrozen ? 1 : 0]++;
            }
        }
        assertThat(inside[0]).isGreaterThan(inside[1] / 3);
    }
}
