package org.tiltwalk.matching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltwalk.SamplingException;
import org.tiltwalk.Workers;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.matching.eliminate.CheckedFactorization;
import org.tiltwalk.matching.eliminate.Gauge;
import org.tiltwalk.matching.eliminate.PivotPlan;
import org.tiltwalk.matching.eliminate.SymbolicFactors;
import org.tiltwalk.matching.planar.KasteleynMatrix;

/** Pivots by size, on the graphs of spin glasses. */
class OddCyclesTest {
    /** Fisher's graph of a square lattice: two triangles for each site, and random weights between sites. */
    private static Graph decorated(int side, double deviation) {
        Random random = new Random(1);
        List<int[]> edges = new ArrayList<>();
        for (int site = 0; site < side * side; site++) {
            int v = 6 * site;
            if (site % side + 1 < side) {
                edges.add(new int[] {v + 4, v + 6});
            }
            if (site + side < side * side) {
                edges.add(new int[] {v + 5, v + 6 * side + 1});
            }
        }
        double[] logs = PlanarGraphs.normals(edges.size(), deviation, random);
        for (int v = 0; v < 6 * side * side; v += 6) {
            for (int[] ends : new int[][] {{0, 1}, {1, 2}, {2, 0}, {2, 3}, {3, 4}, {4, 5}, {5, 3}}) {
                edges.add(new int[] {v + ends[0], v + ends[1]});
            }
        }
        return PlanarGraphs.of(6 * side * side, edges).withLogWeights(Arrays.copyOf(logs, edges.size()));
    }

    @ParameterizedTest
    @CsvSource({"5, 0", "20, 1", "100, 3"})
    void fewBitsGiveWhatFixedPivotsGiveWithMany(double deviation, int highestLevel) {
        KasteleynMatrix matrix = new KasteleynMatrix(decorated(7, deviation));
        TiltedWeights weights = new TiltedWeights(matrix, new double[matrix.source.edges()]);
        PivotPlan plan = PivotPlan.find(matrix, weights.logs, weights.mate, false);
        assertThat(plan.level).isLessThanOrEqualTo(highestLevel);

        SymbolicFactors fixed = SymbolicFactors.of(matrix, weights.logs, weights.mate);
        Gauge gauge = new Gauge(matrix.graph, weights.logs, weights.mate);
        double[] exact = new double[weights.logs.length];
        assertThat(new CheckedFactorization(fixed, gauge, highestLevel + 2).marginals(exact))
                .isLessThan(1e-14);
        assertThat(plan.probabilities).containsExactly(exact, within(2e-11));
    }

    @Test
    void threadsChangeNoBit() {
        Graph graph = decorated(12, 20);
        PerfectMatchings alone = PerfectMatchings.of(graph);
        PerfectMatchings shared = PerfectMatchings.of(graph);
        try (Workers workers = Workers.platformThreads(3)) {
            double log = workers.call(shared::logNormalizer);
            double[] marginals = workers.call(shared::marginals);
            int[] draw = workers.call(() -> shared.sampler(1).sample());
            assertThat(log).isEqualTo(alone.logNormalizer());
            assertThat(marginals).isEqualTo(alone.marginals());
            assertThat(draw).isEqualTo(alone.sampler(1).sample());
        }
    }

    @Test
    void aMaskedBridgeThatEveryMatchingNeedsIsRefused() {
        Graph triangles = PlanarGraphs.of(6, 0, 1, 1, 2, 2, 0, 3, 4, 4, 5, 5, 3, 2, 3);
        assertThat(PerfectMatchings.of(triangles.withLogWeights(new double[] {0, 0, 0, 0, 0, 0, -1e6}))
                        .logNormalizer())
                .isCloseTo(-1e6, within(1e-8));
        PerfectMatchings masked = PerfectMatchings.of(triangles.withLogWeights(new double[] {0, 0, 0, 0, 0, 0, -1e9}));
        assertThatExceptionOfType(SamplingException.class).isThrownBy(masked::logNormalizer);
    }
}
