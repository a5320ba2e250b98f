package org.tiltwalk.matching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.Model;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.localize.ChainSampler;
import org.tiltwalk.localize.Localization;
import org.tiltwalk.matching.eliminate.CheckedFactorization;
import org.tiltwalk.matching.eliminate.Gauge;
import org.tiltwalk.matching.eliminate.PivotPlan;
import org.tiltwalk.matching.eliminate.SymbolicFactors;
import org.tiltwalk.matching.planar.KasteleynMatrix;

/** Every method against enumeration, on grids and triangulations with missing edges, parallel edges and loops. */
class EnumerationTest {
    private static Graph randomGraph(int trial, Random random) {
        Graph graph = trial % 4 == 0
                ? PlanarGraphs.grid(4, 2 + random.nextInt(3))
                : PlanarGraphs.triangulation(4 + 2 * random.nextInt(4), random);
        return trial % 3 == 0 ? PlanarGraphs.roughened(graph, graph.edges() * 4 / 5, random) : graph;
    }

    /** Mostly with tiny leaves and split vertices, so that small graphs take the paths of large ones. */
    private static PerfectMatchings model(Graph graph, int trial) {
        return trial % 5 == 0
                ? PerfectMatchings.of(graph)
                : new PerfectMatchings(new KasteleynMatrix(graph, 4, 3), new double[graph.edges()]);
    }

    private static void assertOracle(PerfectMatchings model, double[] field, Enumeration exact) {
        double[][] answer = new double[1][field.length];
        model.oracle().evaluate(new double[][] {field}, answer, 1);
        double[] expected = exact.halfLogOdds();
        for (int e = 0; e < field.length; e++) {
            assertThat(LogSpace.probability(answer[0][e])).isCloseTo(LogSpace.probability(expected[e]), within(1e-10));
            assertThat(Double.isInfinite(answer[0][e])).isEqualTo(Double.isInfinite(expected[e]));
        }
    }

    private static void assertScores(PerfectMatchings model, Enumeration exact) {
        assertThat(model.logNormalizer())
                .isCloseTo(exact.logTotal, within(model.logNormalizerError() + 1e-14 * Math.abs(exact.logTotal)));
        assertThat(model.logNormalizerError()).isLessThan(1e-9);
        assertThat(model.logProbability(exact.matchings.getFirst()))
                .isCloseTo(exact.logWeights[0] - exact.logTotal, within(1e-9));
        double heaviest = Arrays.stream(exact.logWeights).max().orElseThrow();
        assertThat(model.logProbability(model.best())).isCloseTo(heaviest - exact.logTotal, within(1e-8));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 3, 30, 300})
    void marginalsNormalizerAndBestAreRight(double deviation) {
        Random random = new Random(1);
        for (int trial = 0; trial < 50; trial++) {
            Graph graph = PlanarGraphs.spread(randomGraph(trial, random), deviation, random);
            Enumeration exact = new Enumeration(graph);
            PerfectMatchings model = model(graph, trial);
            if (exact.matchings.isEmpty()) {
                assertThat(model.logNormalizer()).isEqualTo(Double.NEGATIVE_INFINITY);
            } else {
                assertOracle(model, new double[graph.edges()], exact);
                assertScores(model, exact);
            }
        }
    }

    @Test
    void pinsOnTopOfHugeFieldsAreRightOrRefused() {
        Random random = new Random(2);
        int refused = 0;
        for (int trial = 0; trial < 120; trial++) {
            Graph graph = PlanarGraphs.spread(randomGraph(trial, random), 3, random);
            double[] field = new double[graph.edges()];
            Arrays.setAll(field, e -> 30 * (random.nextInt(3) - 1));
            for (int pin = 0; pin < 3; pin++) {
                field[random.nextInt(field.length)] = pin == 0 ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
            }
            Enumeration exact = new Enumeration(graph, field);
            PerfectMatchings model = model(graph, trial);
            if (exact.matchings.isEmpty()) {
                assertThatIllegalArgumentException().isThrownBy(() -> model.tilt(field));
                refused++;
            } else {
                assertOracle(model, field, exact);
                assertScores(model.tilt(field), exact);
                assertThat(exact.accepts(model.tilt(field).sampler(trial), 50)).isTrue();
            }
        }
        assertThat(refused).isBetween(5, 60);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 3, 30})
    void drawsFollowTheLawAndThoseOfAWrongTwinDoNot(double deviation) {
        Random random = new Random(3);
        for (int trial = 0; trial < 6; trial++) {
            Graph graph = PlanarGraphs.spread(randomGraph(trial, random), deviation, random);
            Enumeration exact = new Enumeration(graph);
            PerfectMatchings model = model(graph, trial);
            assertThat(exact.accepts(model.sampler(trial), 2500)).isTrue();

            // The twin moves the odds of the least certain edge by a factor of e, or to even if they are far from it.
            double[] odds = exact.halfLogOdds();
            int edge = 0;
            for (int e = 0; e < odds.length; e++) {
                edge = Math.abs(odds[e]) < Math.abs(odds[edge]) ? e : edge;
            }
            double[] bias = new double[odds.length];
            bias[edge] = Math.abs(odds[edge]) < 1 ? 0.5 : -odds[edge];
            assertThat(exact.accepts(model.tilt(bias).sampler(trial), 2500)).isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 3, 30})
    void localizationAndTheChainRuleFollowTheLaw(double deviation) {
        Random random = new Random(6);
        for (Graph shape : List.of(PlanarGraphs.grid(2, 4), PlanarGraphs.triangulation(6, random))) {
            Graph graph = PlanarGraphs.spread(PlanarGraphs.roughened(shape, shape.edges(), random), deviation, random);
            Enumeration exact = new Enumeration(graph);
            PerfectMatchings model = PerfectMatchings.of(graph);
            assertThat(exact.accepts(ChainSampler.of(model, 1), 400)).isTrue();
            assertThat(exact.accepts(Localization.of(model).sampler(1), 150)).isTrue();
            Model twin = model.given(new int[0], new int[] {model.best()[0]});
            assertThat(exact.accepts(Localization.of(twin).sampler(1), 150)).isFalse();
        }
    }

    @Test
    void aDrawThatFailsItsCheckIsTheOneThatMoreBitsGive() {
        Random random = new Random(7);
        int repeated = 0;
        for (int trial = 0; trial < 1000 && repeated < 3; trial++) {
            Graph graph = PlanarGraphs.spread(PlanarGraphs.triangulation(20, random), 15, random);
            KasteleynMatrix matrix = new KasteleynMatrix(graph);
            TiltedWeights weights = new TiltedWeights(matrix, new double[graph.edges()]);
            PivotPlan plan = PivotPlan.find(matrix, weights.logs, weights.mate, false);
            CheckedFactorization first = plan.factor(plan.level);
            double[] uniforms = new double[weights.logs.length];
            int[] edgeAt = new int[matrix.graph.vertices];
            for (int draw = 0; draw < 20; draw++) {
                new Rng(1).start(draw, 0).uniforms(uniforms, uniforms.length);
                if (!(first.draw(uniforms, edgeAt) < 1e-8)) {
                    repeated++;
                    plan.factor(plan.level + 3).draw(uniforms, edgeAt);
                    assertThat(edgeAt)
                            .contains(new MatchingSampler(plan, 1).seek(draw).sample());
                }
            }
        }
        assertThat(repeated).isPositive();
    }

    @Test
    void integerWeightsAreCountedExactly() {
        Random random = new Random(4);
        for (int trial = 0; trial < 60; trial++) {
            Graph shape = randomGraph(trial, random);
            Graph graph = shape.withWeights(random.ints(shape.edges(), -200_000_000, Integer.MAX_VALUE)
                    .mapToDouble(weight -> Math.max(0, weight))
                    .toArray());
            BigInteger total = BigInteger.ZERO;
            for (int[] matching : new Enumeration(graph).matchings) {
                total = total.add(Arrays.stream(matching)
                        .mapToObj(e -> BigInteger.valueOf((long) graph.weight(e)))
                        .reduce(BigInteger.ONE, BigInteger::multiply));
            }
            assertThat(model(graph, trial).exactCount()).contains(total);
        }
    }

    @Test
    void fixedPivotsInDoublesAreOftenWrongOnOddCyclesAndTheCheckSeesIt() {
        Random random = new Random(5);
        int wrong = 0;
        for (int trial = 0; trial < 200; trial++) {
            Graph graph = PlanarGraphs.spread(PlanarGraphs.triangulation(10, random), 30, random);
            KasteleynMatrix matrix = new KasteleynMatrix(graph);
            TiltedWeights weights = new TiltedWeights(matrix, new double[graph.edges()]);
            SymbolicFactors fronts = SymbolicFactors.of(matrix, weights.logs, weights.mate);
            Gauge gauge = new Gauge(matrix.graph, weights.logs, weights.mate);
            double[] probabilities = new double[weights.logs.length];
            double reported = new CheckedFactorization(fronts, gauge, 0).marginals(probabilities);
            double[] exact = new Enumeration(graph).halfLogOdds();
            double error = 0;
            for (int e = 0; e < exact.length; e++) {
                error = Math.max(error, Math.abs(probabilities[e] - LogSpace.probability(exact[e])));
            }
            if (!(error < 1e-6)) {
                wrong++;
                assertThat(reported < 1e-9).isFalse();
            }
        }
        assertThat(wrong).isGreaterThan(5);
    }
}
