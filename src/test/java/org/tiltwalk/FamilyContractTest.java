package org.tiltwalk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.euler.EulerTours;
import org.tiltwalk.fit.ConditionalPoisson;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.graph.StandardGraph;
import org.tiltwalk.ising.Ising;
import org.tiltwalk.localize.Distributions;
import org.tiltwalk.matching.PerfectMatchings;
import org.tiltwalk.method.Sampling;
import org.tiltwalk.method.SamplingMethod;
import org.tiltwalk.tree.Arborescences;
import org.tiltwalk.tree.SpanningTrees;

/** Every family answers the same questions in the same way. Each model here is small enough to enumerate. */
class FamilyContractTest {
    private static final Graph GRID = StandardGraph.GRID.of(2, 3).withWeights(new double[] {1, 2, 3, 1, 5, 1, 2});
    private static final double[][] ROWS = {{1, 0, 0}, {1, 1, 0}, {0, 1, 2}, {2, 2, 0}, {1, 0, 1}};
    private static final Ising SPINS = Ising.of(GRID, new double[] {0.3, -0.2, 0.5, 0.1, -0.4, 0.2, 0.3});
    private static final int[] NONE = {};

    static Stream<Named<Model>> models() {
        return Stream.of(
                Named.of("DPP", Dpp.fromFeatures(ROWS)),
                Named.of("k-DPP", Dpp.fromFeatures(ROWS).ofSize(1)),
                Named.of(
                        "conditional Poisson",
                        ConditionalPoisson.fromLogWeights(new double[] {1, 0, -2, 0, 3})
                                .ofSize(2)),
                Named.of("trees", SpanningTrees.of(GRID)),
                Named.of("arborescences", Arborescences.rootedAt(GRID, 0)),
                Named.of("matchings", PerfectMatchings.of(GRID)),
                Named.of(
                        "last exits",
                        EulerTours.of(StandardGraph.DE_BRUIJN.of(3)).lastExits()),
                Named.of("Ising", SPINS.given(new int[] {1}, NONE)));
    }

    private static int[] subset(int items, IntPredicate holds) {
        return IntStream.range(0, items).filter(holds).toArray();
    }

    /** The total probability of the draws that hold every item of one mask, and none of another. */
    private static double probability(Model model, int in, int out) {
        return IntStream.range(0, 1 << model.items())
                .filter(mask -> (mask & in) == in && (mask & out) == 0)
                .mapToDouble(mask -> Math.exp(model.logProbability(subset(model.items(), i -> (mask >> i & 1) == 1))))
                .sum();
    }

    private static void assertImpossible(ThrowingCallable call) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        NoDrawException.class,
                        e -> assertThat(e.reason()).isEqualTo(NoDrawException.Reason.CONDITIONS));
    }

    @ParameterizedTest
    @MethodSource("models")
    void conditionsKeepTheirShareOfTheCountOrAreRefusedAtOnce(Model model) {
        int refused = 0;
        for (int choice = 0; choice < 1 << 8; choice++) {
            int in = choice & 15;
            int out = choice >> 4;
            int[] include = subset(4, i -> (in >> i & 1) == 1);
            int[] exclude = subset(4, i -> (out >> i & 1) == 1);
            double share = (in & out) != 0 ? 0 : probability(model, in, out);
            if (share == 0) {
                assertImpossible(() -> model.given(include, exclude));
                refused += (in & out) == 0 ? 1 : 0;
            } else {
                Model given = model.given(include, exclude);
                assertThat(given.logNormalizer() - model.logNormalizer()).isCloseTo(Math.log(share), within(1e-11));
                assertThat(given.logNormalizerError()).isBetween(0.0, 1e-9);
            }
        }
        assertThat(refused).isPositive();
    }

    @ParameterizedTest
    @MethodSource("models")
    void pairsMatchEnumeration(Model model) {
        double[][] pairs = model.pairMarginals();
        for (int i = 0; i < model.items(); i++) {
            for (int j = 0; j <= i; j++) {
                assertThat(pairs[i][j])
                        .isEqualTo(pairs[j][i])
                        .isCloseTo(probability(model, 1 << i | 1 << j, 0), within(1e-11));
            }
        }
    }

    @Test
    void aModelWithNoDrawHasTheCountZeroAndRefusesAllPins() {
        Graph apart = Graph.of(4, new int[] {0, 1}, new int[] {1, 2});
        for (Model model : List.of(SpanningTrees.of(apart), Arborescences.of(apart), PerfectMatchings.of(apart))) {
            assertThat(model.exactCount()).contains(BigInteger.ZERO);
            assertThat(model.tilt(new double[] {1, 2}).logNormalizer()).isEqualTo(Double.NEGATIVE_INFINITY);
            assertThatThrownBy(() -> model.marginals(1)).isInstanceOf(NoDrawException.class);
            assertImpossible(() -> model.given(new int[] {0}, NONE));
        }
    }

    @Test
    void aLawKnownOnlyByItsOracleRefusesPinsWhenThatIsCalled() {
        Distribution singles = Distributions.fromLogWeights(3, draw -> draw.length == 1 ? 0 : Double.NEGATIVE_INFINITY);
        assertImpossible(() -> singles.given(new int[] {0, 1}, NONE).marginals());
    }

    @ParameterizedTest
    @MethodSource("models")
    void marginalsAreExactOrWithinTheirErrors(Model model) {
        MarginalEstimate exact = model.marginals(1);
        MarginalEstimate estimate = model.estimateMarginals(1, 4096);
        assertThat(exact.isExact()).isTrue();
        assertThat(exact.standardErrors()).containsOnly(0);
        assertThat(estimate.states()).isEqualTo(4096);
        for (int i = 0; i < model.items(); i++) {
            double truth = probability(model, 1 << i, 0);
            assertThat(exact.probabilities()[i]).isCloseTo(truth, within(1e-11));
            assertThat(estimate.standardErrors()[i]).isLessThan(0.009);
            assertThat(estimate.probabilities()[i]).isCloseTo(truth, within(5 * estimate.standardErrors()[i] + 1e-11));
        }
    }

    @ParameterizedTest
    @MethodSource("models")
    void everyMethodGivesPossibleDrawsOrIsRefused(Model model) {
        assertThat(Sampling.by(SamplingMethod.AUTO).methodFor(model)).isEqualTo(SamplingMethod.EXACT);
        for (SamplingMethod method : SamplingMethod.values()) {
            Sampling sampling = Sampling.by(SamplingMethod.named(method.toString()));
            boolean serves = method == SamplingMethod.WALK
                    ? model instanceof Dpp dpp && dpp.size().isPresent()
                    : model instanceof Ising
                            || !SamplingMethod.namesOf(Ising.class).contains(method.toString());
            if (serves) {
                assertThat(model.logProbability(sampling.sampler(model, 1).sample()))
                        .as("%s", method)
                        .isFinite();
            } else {
                assertThatThrownBy(() -> sampling.sampler(model, 1)).isInstanceOf(InvalidInputException.class);
            }
        }
    }

    @Test
    void pastTheLimitOfExactAnswersTheLibraryEstimates() {
        Graph complete = StandardGraph.COMPLETE.of(30);

        Ising coupled = Ising.of(
                complete,
                IntStream.range(0, complete.edges()).mapToDouble(_ -> 0.01).toArray());

        MarginalEstimate estimate = coupled.marginals(1);
        assertThat(estimate.isExact()).isFalse();
        assertThat(estimate.probabilities()[0]).isCloseTo(0.5, within(5 * estimate.standardErrors()[0]));
        assertThat(Sampling.by(SamplingMethod.AUTO).methodFor(coupled)).isEqualTo(SamplingMethod.GLAUBER);
        assertThatThrownBy(() -> Sampling.by(SamplingMethod.EXACT).methodFor(coupled))
                .isInstanceOf(InvalidInputException.class);
    }
}
