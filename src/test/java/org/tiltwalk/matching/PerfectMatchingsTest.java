package org.tiltwalk.matching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.SamplingException;
import org.tiltwalk.graph.Graph;

/** Known counts, corner cases and refusals. */
class PerfectMatchingsTest {
    private static final int[] NONE = {};

    private static BigInteger count(Graph graph) {
        return PerfectMatchings.of(graph).exactCount().orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"6, 6728", "12, 53060477521960000", "5, 0", "0, 1"})
    void countsSquareGrids(int side, BigInteger count) {
        assertThat(count(PlanarGraphs.grid(side, side))).isEqualTo(count);
    }

    @Test
    void aLogWeightThatOnlyRoundsToAnIntegerHasNoExactCount() {
        Graph edge = Graph.of(2, new int[] {0}, new int[] {1});
        assertThat(PerfectMatchings.of(edge.withLogWeights(new double[] {1e-20}))
                        .exactCount())
                .isEmpty();
        assertThat(PerfectMatchings.of(edge.withLogWeights(new double[] {0})).exactCount())
                .hasValue(BigInteger.ONE);
    }

    @Test
    void countsTheGridOfSide60ToFifteenDigits() {
        PerfectMatchings model = PerfectMatchings.of(PlanarGraphs.grid(60, 60));
        assertThat(model.logNormalizer()).isCloseTo(1031.82753283941, within(5e-12));
        assertThat(model.logNormalizerError()).isLessThan(5e-12);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 20})
    void countsAztecDiamonds(int order) {
        assertThat(count(PlanarGraphs.aztec(order))).isEqualTo(BigInteger.TWO.pow(order * (order + 1) / 2));
    }

    @Test
    void countsGraphsThatAreNotBipartiteOrNotConnected() {
        assertThat(count(PlanarGraphs.complete(4))).isEqualTo(3);
        assertThat(count(PlanarGraphs.wheel(999))).isEqualTo(999);
        assertThat(count(PlanarGraphs.of(6, 0, 1, 1, 2, 2, 3, 3, 0, 4, 5, 5, 4, 4, 5)))
                .isEqualTo(6);
    }

    @Test
    void givesAnExactCountOnlyForIntegers() {
        Graph square = PlanarGraphs.cycle(4);
        assertThat(PerfectMatchings.of(square.withWeights(new double[] {1.5, 1, 1, 1}))
                        .exactCount())
                .isEmpty();
        assertThat(PerfectMatchings.of(square.withLogWeights(new double[] {40, 0, 0, 0}))
                        .exactCount())
                .isEmpty();
        assertThat(PerfectMatchings.of(square).tilt(new double[] {1, 0, 0, 0}).exactCount())
                .isEmpty();
        assertThat(PerfectMatchings.of(PlanarGraphs.grid(2, 4))
                        .given(new int[] {0}, NONE)
                        .exactCount())
                .contains(BigInteger.TWO);
    }

    @Test
    void namesAVertexThatCannotBeMatched() {
        Graph graph = PlanarGraphs.of(6, 0, 1, 2, 3, 2, 4, 2, 5).withNames(v -> v >= 3 ? "leaf" : "other");
        PerfectMatchings model = PerfectMatchings.of(graph);
        assertThat(model.logNormalizer()).isEqualTo(Double.NEGATIVE_INFINITY);
        assertThat(model.exactCount()).contains(BigInteger.ZERO);
        assertThatIllegalArgumentException().isThrownBy(() -> model.sampler(1)).withMessageEndingWith("vertex leaf");
        assertThatIllegalArgumentException().isThrownBy(model::marginals).withMessageEndingWith("vertex leaf");
        assertThatIllegalArgumentException().isThrownBy(model::best).withMessageEndingWith("vertex leaf");
    }

    @Test
    void namesAnEdgeOfAKuratowskiSubgraph() {
        Graph graph = PlanarGraphs.of(8, 0, 3, 0, 4, 0, 5, 1, 3, 1, 4, 1, 5, 2, 3, 2, 4, 2, 5, 5, 6, 6, 7);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PerfectMatchings.of(graph))
                .withMessageContaining("not planar: edge 8 (2 5) is one of 9 edges");
        assertThat(count(graph.withWeights(new double[] {0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1})))
                .isEqualTo(4);
    }

    @Test
    void refusesImpossibleConditions() {
        PerfectMatchings model = PerfectMatchings.of(PlanarGraphs.of(4, 0, 1, 1, 2, 2, 3, 1, 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> model.given(new int[] {0, 1}, NONE))
                .withMessageContainingAll("edge 0", "edge 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> model.given(new int[] {3}, NONE))
                .withMessageContaining("loop");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> model.given(NONE, new int[] {0}))
                .withMessageContaining("leaves out vertex");
    }

    @Test
    void scoresImpossibleDrawsAsSuch() {
        PerfectMatchings model = PerfectMatchings.of(PlanarGraphs.cycle(4));
        assertThat(model.logProbability(new int[] {2, 0})).isCloseTo(Math.log(0.5), within(1e-15));
        for (int[] draw : new int[][] {{}, {0}, {0, 0}, {0, 1}, {0, 2, 1}}) {
            assertThat(model.logProbability(draw)).isEqualTo(Double.NEGATIVE_INFINITY);
        }
        assertThat(model.given(new int[] {1}, NONE).logProbability(new int[] {0, 2}))
                .isEqualTo(Double.NEGATIVE_INFINITY);
        assertThatIllegalArgumentException().isThrownBy(() -> model.logProbability(new int[] {0, 4}));
    }

    @Test
    void balancesWeightsWhoseProductsOverflow() {
        // Half of the cycle favours each matching by e^2500, and one edge by 3 more.
        double[] logs = new double[2000];
        Arrays.setAll(logs, e -> (e < 1000) == (e % 2 == 0) ? 5 : 0);
        logs[0] += Math.log(3);
        double[] marginals = PerfectMatchings.of(PlanarGraphs.cycle(2000).withLogWeights(logs))
                .marginals();
        assertThat(marginals[1000]).isCloseTo(0.75, within(1e-10));
    }

    @Test
    void treatsHugeNegativeLogWeightsAsMasksUnlessOneIsNeeded() {
        Graph square = PlanarGraphs.cycle(4);
        assertThat(PerfectMatchings.of(square.withLogWeights(new double[] {-1e30, 0, 5, 0}))
                        .sampler(1)
                        .sample())
                .containsExactly(1, 3);
        PerfectMatchings masked = PerfectMatchings.of(square.withLogWeights(new double[] {-1e30, -1e30, 5, 0}));
        assertThatExceptionOfType(SamplingException.class).isThrownBy(masked::marginals);
    }

    @Test
    void refusesInputPastItsLimits() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PerfectMatchings.of(PlanarGraphs.of(2, 0, 1).withLogWeights(new double[] {1e30})))
                .withMessageContaining("edge 0 (0 1) has the log-weight");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PerfectMatchings.of(PlanarGraphs.of(500_002)))
                .withMessageContaining("limit");
    }

    @Test
    void answersDependOnNothingThatCameBefore() {
        Random random = new Random(1);
        Graph graph = PlanarGraphs.spread(PlanarGraphs.triangulation(40, random), 5, random);
        Sampler sampler = PerfectMatchings.of(graph).sampler(7);
        int[] first = sampler.sample();
        int[] second = sampler.sample();
        assertThat(PerfectMatchings.of(graph).sampler(7).seek(1).sample()).isEqualTo(second);
        assertThat(sampler.seek(0).sample()).isEqualTo(first);

        double[][] fields = {new double[graph.edges()], PlanarGraphs.normals(graph.edges(), 10, random)};
        fields[0][first[0]] = Double.POSITIVE_INFINITY;
        double[][] together = new double[2][graph.edges()];
        double[][] alone = new double[1][graph.edges()];
        Oracle oracle = PerfectMatchings.of(graph).oracle();
        oracle.evaluate(fields, together, 2);
        PerfectMatchings.of(graph).oracle().evaluate(new double[][] {fields[1]}, alone, 1);
        assertThat(alone[0]).isEqualTo(together[1]);
    }
}
