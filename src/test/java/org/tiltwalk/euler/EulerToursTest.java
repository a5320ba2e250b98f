package org.tiltwalk.euler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tiltwalk.Sampler;
import org.tiltwalk.SamplingException;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.localize.ChainSampler;
import org.tiltwalk.localize.Localization;
import org.tiltwalk.testing.ExactLaw;

class EulerToursTest {
    private static Graph deBruijn(int order) {
        int edges = 1 << order;
        return Graph.of(
                edges / 2,
                IntStream.range(0, edges).map(e -> e / 2).toArray(),
                IntStream.range(0, edges).map(e -> e % (edges / 2)).toArray());
    }

    /** The graph of a closed walk. */
    private static Graph walk(int... vertices) {
        return Graph.of(
                7,
                vertices,
                IntStream.range(0, vertices.length)
                        .map(i -> vertices[(i + 1) % vertices.length])
                        .toArray());
    }

    /** The first two have loops, parallel edges and isolated vertices; the rest have two exits everywhere. */
    static Stream<Graph> graphs() {
        return Stream.of(
                walk(3, 1, 1, 2, 3, 1, 5, 2, 3, 5),
                walk(2, 2, 2, 2),
                deBruijn(4),
                walk(0, 1, 2, 3, 4, 0, 2, 1, 4, 3),
                walk(1, 1),
                walk(1, 1, 2, 2));
    }

    private static void enumerate(Graph graph, List<Integer> path, List<List<Integer>> tours) {
        if (path.size() == graph.edges()) {
            tours.add(List.copyOf(path));
        }
        for (int e = 0; e < graph.edges(); e++) {
            if (graph.from(e) == graph.to(path.getLast()) && !path.contains(e)) {
                path.add(e);
                enumerate(graph, path, tours);
                path.removeLast();
            }
        }
    }

    private static List<List<Integer>> tours(Graph graph) {
        List<List<Integer>> tours = new ArrayList<>();
        enumerate(graph, new ArrayList<>(List.of(0)), tours);
        return tours;
    }

    private static boolean isUniform(Sampler sampler, List<List<Integer>> tours, int draws) {
        long[] counts = new long[tours.size()];
        for (int draw = 0; draw < draws; draw++) {
            counts[tours.indexOf(Arrays.stream(sampler.sample()).boxed().toList())]++;
        }
        return ExactLaw.chiSquareAccepts(
                counts, tours.stream().mapToDouble(tour -> 1.0 / tours.size()).toArray());
    }

    @ParameterizedTest
    @MethodSource("graphs")
    void everyMethodIsUniform(Graph graph) {
        EulerTours model = EulerTours.of(graph);
        List<List<Integer>> tours = tours(graph);
        assertThat(model.exactCount()).contains(BigInteger.valueOf(tours.size()));
        assertThat(model.logProbability(model.sampler(1).sample())).isCloseTo(-Math.log(tours.size()), within(1e-13));
        assertThat(isUniform(model.sampler(1), tours, 10_000)).isTrue();
        assertThat(isUniform(model.sampler(2, ChainSampler::of), tours, 2000)).isTrue();
        assertThat(isUniform(
                        model.sampler(3, (law, seed) -> Localization.of(law).sampler(seed)), tours, 1000))
                .isTrue();
    }

    @Test
    void aBiasedSubsetSamplerFails() {
        for (Graph graph : List.of(deBruijn(4), walk(3, 1, 1, 2, 3, 1, 5, 2, 3, 5))) {
            Sampler biased = EulerTours.of(graph)
                    .sampler(
                            2,
                            (law, seed) -> ChainSampler.of(
                                    law.tilt(IntStream.range(0, law.items())
                                            .mapToDouble(i -> i % 3 * 0.4)
                                            .toArray()),
                                    seed));
            assertThat(isUniform(biased, tours(graph), 2000)).isFalse();
            assertThat(biased.cost().oracleCalls()).isPositive();
        }
    }

    @Test
    void aSubsetOutsideTheSupportGivesNoTour() {
        for (Graph graph : List.of(deBruijn(4), walk(0, 1, 2))) {
            Sampler broken = EulerTours.of(graph).sampler(1, (law, seed) -> new Sampler(1) {
                @Override
                protected int draw(long index, int[] into) {
                    into[0] = 1;
                    return 1;
                }
            });
            assertThatThrownBy(broken::sample).isInstanceOf(SamplingException.class);
        }
    }

    @Test
    void deBruijnCountsAreExact() {
        for (int n = 1; n <= 10; n++) {
            EulerTours tours = EulerTours.of(deBruijn(n));
            int power = (1 << (n - 1)) - n;
            assertThat(tours.exactCount()).contains(BigInteger.ONE.shiftLeft(power));
            assertThat(tours.logProbability(tours.sampler(n).sample()))
                    .isCloseTo(-power * Math.log(2), within(tours.logNormalizerError()));
        }
    }

    @Test
    void whatIsNotATourScoresMinusInfinity() {
        EulerTours tours = EulerTours.of(walk(0, 1, 2));
        for (int[] edges : new int[][] {{}, {0, 1}, {0, 2, 1}, {1, 2, 0}, {0, 1, 1}}) {
            assertThat(tours.logProbability(edges)).isEqualTo(Double.NEGATIVE_INFINITY);
        }
    }

    @Test
    void aGraphWithNoTourNamesAVertex() {
        EulerTours unbalanced = EulerTours.of(Graph.of(3, new int[] {1, 2, 2}, new int[] {2, 1, 1}));
        assertThat(unbalanced.exactCount()).contains(BigInteger.ZERO);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> unbalanced.sampler(1))
                .withMessageContaining("vertex 1 has 2 edges in and 1 out");
        EulerTours apart = EulerTours.of(Graph.of(3, new int[] {0, 2}, new int[] {0, 2}));
        assertThatIllegalArgumentException().isThrownBy(() -> apart.sampler(1)).withMessageContaining("vertex 2");
    }
}
