package org.tiltwalk.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tiltwalk.MarginalEstimate;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.tree.network.TreeKind;

/** Past enumeration, the samplers, the oracles and the count check one another. */
class LargeTreesTest {
    private static final int DRAWS = 300;

    @ParameterizedTest
    @EnumSource
    void drawsAreTreesWithTheExactMarginals(TreeKind kind) throws Exception {
        for (double deviation : new double[] {0, 3, 30}) {
            Graph graph = Graphs.weigh(Graphs.grid(9, kind.isDirected()), new Random(1), deviation);
            SpanningTrees model = Graphs.model(graph, kind);
            Sampler lifting = TreeEnumerationTest.lifting(Graphs.reduce(graph, kind));
            for (Sampler sampler : new Sampler[] {model.sampler(2), lifting}) {
                assertThat(matches(sampler, model.marginals())).isTrue();
                int[] draw = sampler.seek(17).sample();
                assertThat(draw).hasSize(80).isEqualTo(sampler.seek(17).sample());
                assertThat(Graphs.isTree(graph, kind, draw)).isTrue();
                assertThat(model.logProbability(draw)).isLessThanOrEqualTo(model.logProbability(model.best()));
            }
            SpanningTrees wrong = model.tilt(Graphs.gaussians(new Random(3), graph.edges(), 1));
            assertThat(matches(wrong.sampler(2), model.marginals())).isFalse();
        }
    }

    /** On a complete graph with arc weights a[parent], v takes u as its parent with probability a[u] / Σa. */
    @Test
    void theDenseEndOfALargeGraphMatchesAClosedForm() {
        int n = 640;
        double[] logs = Graphs.gaussians(new Random(7), n, 8);
        int[] parents = IntStream.range(0, n * n).map(arc -> arc / n).toArray();
        int[] children = IntStream.range(0, n * n).map(arc -> arc % n).toArray();
        Graph graph = Graph.of(n, parents, children)
                .withLogWeights(Arrays.stream(parents).mapToDouble(u -> logs[u]).toArray());
        double total = Arrays.stream(logs).map(Math::exp).sum();
        double[] marginals = Arborescences.rootedAt(graph, 0).marginals();
        double worst = 0;
        for (int arc = 0; arc < marginals.length; arc++) {
            // The root also takes the share of v itself, which cannot be its own parent.
            double weight = Math.exp(logs[parents[arc]]) + (parents[arc] == 0 ? Math.exp(logs[children[arc]]) : 0);
            boolean possible = children[arc] != 0 && children[arc] != parents[arc];
            worst = Math.max(worst, Math.abs(marginals[arc] - (possible ? weight / total : 0)));
        }
        assertThat(worst).isLessThan(2e-15 * n);
    }

    @Test
    void estimatesLieWithinTheirErrorsOfTheMarginalsOfAGraphThatFillsIn() {
        Graph graph = Graphs.random(new Random(8), 1200, 12_000, 1);
        SpanningTrees model = SpanningTrees.forests(graph);
        double[] exact = model.marginals();
        assertThat(Arrays.stream(exact).sum()).isCloseTo(1199, within(1e-9));
        assertThat(meanSquaredZ(model.estimateMarginals(9, 2000), exact)).isBetween(0.85, 1.15);
        SpanningTrees wrong = model.tilt(Graphs.gaussians(new Random(3), graph.edges(), 0.05));
        assertThat(meanSquaredZ(wrong.estimateMarginals(9, 2000), exact)).isGreaterThan(1.5);
    }

    private static double meanSquaredZ(MarginalEstimate estimate, double[] exact) {
        double[] probabilities = estimate.probabilities();
        double[] errors = estimate.standardErrors();
        return IntStream.range(0, exact.length)
                .mapToDouble(e -> Math.pow((probabilities[e] - exact[e]) / errors[e], 2))
                .average()
                .orElseThrow();
    }

    private static boolean matches(Sampler sampler, double[] marginals) {
        int[] counts = new int[marginals.length];
        for (int draw = 0; draw < DRAWS; draw++) {
            Arrays.stream(sampler.sample()).forEach(e -> counts[e]++);
        }
        boolean matches = true;
        for (int e = 0; e < counts.length; e++) {
            double mean = DRAWS * marginals[e];
            matches &= Math.abs(counts[e] - mean) < 3 + 5 * Math.sqrt(mean * (1 - marginals[e]));
        }
        return matches;
    }

    /** The first graph runs on its sparse pattern and the second over lanes. Counts use separate exponents. */
    @ParameterizedTest
    @EnumSource
    void marginalsAreRatiosOfCountsWhateverTheBatch(TreeKind kind) {
        Random random = new Random(4);
        for (Graph graph : new Graph[] {Graphs.grid(10, kind.isDirected()), Graphs.random(random, 22, 400, 1)}) {
            SpanningTrees model = Graphs.model(graph, kind);
            double[][] fields = new double[11][];
            Arrays.setAll(fields, f -> Graphs.gaussians(random, graph.edges(), f == 5 ? 400 : f * f / 4.0));
            int[] tree = model.sampler(5).sample();
            for (int i = 0; i < tree.length; i += 3) {
                fields[3][tree[i]] = Double.POSITIVE_INFINITY;
            }
            Oracle oracle = model.oracle();
            double[][] answers = new double[fields.length][graph.edges()];
            oracle.evaluate(fields, answers, fields.length);
            for (int f = 0; f < fields.length; f++) {
                double[][] alone = new double[1][graph.edges()];
                oracle.evaluate(new double[][] {fields[f]}, alone, 1);
                assertThat(alone[0]).isEqualTo(answers[f]);
                SpanningTrees tilted = model.tilt(fields[f]);
                assertThat(Arrays.stream(alone[0]).map(LogSpace::probability).sum())
                        .isCloseTo(tree.length, within(1e-11));
                int e = tilted.sampler(6).sample()[f];
                double logRatio = tilted.given(new int[] {e}, new int[0]).logNormalizer() - tilted.logNormalizer();
                assertThat(LogSpace.probability(alone[0][e]))
                        .isCloseTo(
                                Math.exp(logRatio + (Double.isFinite(fields[f][e]) ? fields[f][e] : 0)), within(1e-9));
            }
        }
    }
}
