package org.tiltwalk.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tiltwalk.Distribution;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Model;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.Sampler;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.graph.StandardGraph;
import org.tiltwalk.ising.Ising;
import org.tiltwalk.localize.Distributions;
import org.tiltwalk.matching.PerfectMatchings;
import org.tiltwalk.testing.ExactLaw;
import org.tiltwalk.tree.Arborescences;
import org.tiltwalk.tree.SpanningTrees;

class FitTest {
    private static final Graph GRID = StandardGraph.GRID.of(2, 4);

    /** A triangle, a second path between two of its corners, and a bridge. */
    private static final Model KITE =
            SpanningTrees.of(Graph.of(5, new int[] {0, 1, 2, 0, 3, 3}, new int[] {1, 2, 0, 3, 1, 4}));

    static double[] normal(Random random, int n, double deviation) {
        return IntStream.range(0, n)
                .mapToDouble(_ -> deviation * random.nextGaussian())
                .toArray();
    }

    private static double[][] rows(Random random, int n, int width) {
        return Stream.generate(() -> normal(random, width, 1)).limit(n).toArray(double[][]::new);
    }

    static Stream<Named<Model>> models() {
        Random random = new Random(1);
        return Stream.of(
                Named.of("DPP", Dpp.fromFeatures(rows(random, 8, 4))),
                Named.of("k-DPP", Dpp.fromPoints(rows(random, 8, 2)).ofSize(3)),
                Named.of("Poisson", ConditionalPoisson.of(6)),
                Named.of("conditional Poisson", ConditionalPoisson.of(9).ofSize(4)),
                Named.of("trees", SpanningTrees.of(GRID)),
                Named.of("arborescences", Arborescences.of(StandardGraph.DE_BRUIJN.of(3))),
                Named.of("matchings", PerfectMatchings.of(GRID)),
                Named.of("Ising", Ising.of(GRID, normal(random, GRID.edges(), 0.7))));
    }

    private static double[] probabilities(Model model) {
        return ExactLaw.of(model.items(), model::logProbability).probabilities();
    }

    private static Fit assertFits(Distribution law, double... targets) {
        Fit fit = Fit.toMarginals(law, targets);
        double[] marginals = law.tilt(fit.field()).marginals();
        for (int i = 0; i < targets.length; i++) {
            assertThat(marginals[i]).isCloseTo(targets[i], within(Math.min(1e-6, 1e-3 * targets[i]) + 1e-13));
        }
        assertThat(fit.isMended()).isFalse();
        return fit;
    }

    private static void assertRefused(Distribution law, double[] targets, String words, int... culprits) {
        assertThatThrownBy(() -> Fit.toMarginals(law, targets))
                .hasMessageContaining(words)
                .isInstanceOfSatisfying(
                        NoDrawException.class,
                        e -> assertThat(Arrays.stream(e.witness()).boxed().toList())
                                .containsAll(Arrays.stream(culprits).boxed().toList()));
    }

    @ParameterizedTest
    @MethodSource("models")
    void theMarginalsOfARandomTiltRecoverItsLaw(Model model) {
        ExactLaw law = ExactLaw.of(model.items(), model::logProbability);
        for (int seed = 0; seed < 3; seed++) {
            ExactLaw tilted = law.tilt(normal(new Random(seed), model.items(), 0.5));
            double[] field = assertFits(model, belowOne(tilted.marginals())).field();
            assertThat(probabilities(model.tilt(field))).containsExactly(tilted.probabilities(), within(1e-5));
        }
    }

    private static double[] belowOne(double[] marginals) {
        return Arrays.stream(marginals).map(p -> Math.min(p, 1)).toArray();
    }

    @ParameterizedTest
    @MethodSource("models")
    void theFrequenciesOfAFewDrawsAreOnTheEdgeAndFit(Model model) {
        Sampler sampler = model.sampler(1);
        for (int draws = 1; draws <= 6; draws++) {
            double[] counts = new double[model.items()];
            for (int draw = 0; draw < draws; draw++) {
                Arrays.stream(sampler.sample()).forEach(item -> counts[item]++);
            }
            double total = draws;
            assertFits(model, Arrays.stream(counts).map(count -> count / total).toArray());
        }
    }

    @ParameterizedTest
    @MethodSource("models")
    void roundedTargetsAreMended(Model model) {
        double[] exact = model.tilt(normal(new Random(2), model.items(), 0.5)).marginals();
        for (double scale : new double[] {1e2, 1e4, 1e6}) {
            double[] rounded =
                    Arrays.stream(exact).map(p -> Math.rint(p * scale) / scale).toArray();
            assertThat(model.tilt(Fit.toMarginals(model, rounded).field()).marginals())
                    .containsExactly(rounded, within(1 / scale + 1e-6));
        }
    }

    @ParameterizedTest
    @MethodSource("models")
    void oneObservedDrawMakesNothingImpossibleOrCertain(Model model) {
        int[] draw = model.sampler(1).sample();
        double[] field = Fit.toDraws(model, List.of(draw, draw, draw)).field();
        double[] expected = Arrays.stream(model.marginals()).map(p -> p / 4).toArray();
        Arrays.stream(draw).forEach(item -> expected[item] += 0.75);
        assertThat(Arrays.stream(field)).allMatch(Double::isFinite);
        assertThat(model.tilt(field).marginals()).containsExactly(expected, within(1e-6));
    }

    @Test
    void manyObservedDrawsRecoverTheLaw() {
        Model trees = SpanningTrees.of(GRID);
        Model truth = trees.tilt(normal(new Random(3), trees.items(), 0.5));
        Sampler sampler = truth.sampler(1);
        Fit fit = Fit.toDraws(
                trees, Stream.generate(sampler::sample).limit(20_000).toList());
        assertThat(probabilities(trees.tilt(fit.field()))).containsExactly(probabilities(truth), within(0.005));
        assertThatThrownBy(() -> Fit.toDraws(trees, List.of(new int[] {0, 1}))).hasMessageContaining("impossible");
        assertThatThrownBy(() -> Fit.toDraws(trees, List.of())).hasMessageContaining("no draws");
    }

    private static void assertCalls(int most, Function<Random, Model> models) {
        for (int seed = 0; seed < 4; seed++) {
            Random random = new Random(seed);
            Model model = models.apply(random);
            double[] targets =
                    belowOne(model.tilt(normal(random, model.items(), 0.5)).marginals());
            assertThat(assertFits(model, targets).oracleCalls()).isLessThanOrEqualTo(most);
        }
    }

    @Test
    void fewOracleCallsAreEnough() {
        assertCalls(8, random -> Dpp.fromEmbeddings(rows(random, 300, 32)).ofSize(10));
        assertCalls(25, random -> Dpp.fromPoints(rows(random, 60, 2)).ofSize(20));
        assertCalls(60, _ -> SpanningTrees.of(StandardGraph.GRID.of(12, 12)));
        assertCalls(60, _ -> PerfectMatchings.of(StandardGraph.GRID.of(12, 12)));
        assertCalls(60, random -> Ising.of(StandardGraph.GRID.of(4, 4), normal(random, 24, 1)));
    }

    @Test
    void targetsOfEveryScaleAreMetInProportion() {
        Model units = ConditionalPoisson.of(200).ofSize(10);
        double[] targets = units.tilt(normal(new Random(1), 200, 8)).marginals();
        Fit fit = Fit.toMarginals(units, targets);
        assertThat(Arrays.stream(targets).min().orElseThrow()).isLessThan(1e-20);
        assertThat(fit.oracleCalls()).isLessThan(15);
        for (int i = 0; i < targets.length; i++) {
            assertThat(fit.marginals()[i]).isCloseTo(targets[i], within(1e-3 * targets[i]));
        }
    }

    @Test
    void coldSpinsAndOraclesOfYourOwnFit() {
        for (int seed = 0; seed < 6; seed++) {
            Random random = new Random(seed);
            assertFits(
                    Ising.of(GRID, normal(random, GRID.edges(), 3)),
                    random.doubles(8, 0.05, 0.95).toArray());
        }
        Distribution even =
                Distributions.fromLogWeights(4, draw -> draw.length % 2 == 0 ? 0 : Double.NEGATIVE_INFINITY);
        assertFits(even, 0.2, 0.3, 0.4, 0.7);
    }

    @Test
    void impossibleTargetsAreRefusedByName() {
        assertFits(KITE, 2 / 3.0, 2 / 3.0, 2 / 3.0, 0.5, 0.5, 1);
        assertRefused(KITE, new double[] {0.6, 0.6, 0.6, 0.7, 0.7, 0.8}, "item 5 is in every draw", 5);
        assertRefused(KITE, new double[] {0.6, 0.6, 0.6, 0.7, 0.7, 1}, "sum to 4.2, but every draw has 4");
        assertRefused(KITE, new double[] {0.7, 0.7, 0.7, 0.45, 0.45, 1}, "impossible together", 3, 4);
        assertRefused(KITE, new double[] {1, 1, 1, 0, 0, 1}, "targets of 0 and 1");
        Dpp twins = Dpp.fromFeatures(new double[][] {{1, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 1, 1}});
        assertRefused(twins, new double[] {0.6, 0.6, 0.3, 0.3}, "impossible together", 0, 1);
        double[] tenths = new double[48];
        Arrays.fill(tenths, 0.1);
        assertRefused(ConditionalPoisson.of(48).ofSize(5), tenths, "sum to 4.8");
        assertRefused(ConditionalPoisson.of(2).ofSize(1), new double[] {0.5001, 0.5011}, "sum to 1.0012");
        for (double[] bad : new double[][] {{0.5}, {0.5, 1.5}, {0.5, Double.NaN}}) {
            assertThatThrownBy(() -> Fit.toMarginals(ConditionalPoisson.of(2), bad))
                    .isInstanceOf(InvalidInputException.class);
        }
    }
}
