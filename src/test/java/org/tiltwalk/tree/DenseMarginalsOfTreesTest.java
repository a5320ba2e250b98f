package org.tiltwalk.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.tiltwalk.Workers;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.tree.eliminate.EffectiveResistances;

class DenseMarginalsOfTreesTest {
    private static final int N = 700;
    private static final int EDGES = 40_000;

    private final Random random = new Random(1);
    private final int[] from = random.ints(EDGES, 0, N).toArray();
    private final int[] to = random.ints(EDGES, 0, N).toArray();
    private final double[] logWeights = random.doubles(EDGES, -3, 3).toArray();

    private Graph graph(int vertices) {
        return Graph.of(vertices, from, to).withLogWeights(logWeights);
    }

    private static double[] byElimination(SpanningTrees trees) {
        double[][] answer = new double[1][EDGES];
        trees.oracle().evaluate(new double[1][EDGES], answer, 1);
        return Arrays.stream(answer[0]).map(LogSpace::probability).toArray();
    }

    @Test
    void resistancesAgreeWithEliminationAndNeitherDependsOnTheThreads() {
        double[] field = random.doubles(EDGES, -1, 1).toArray();
        field[5] = Double.NEGATIVE_INFINITY;
        double[] marginals = EffectiveResistances.marginals(graph(N), field).orElseThrow();
        double[] eliminated = byElimination(SpanningTrees.of(graph(N)).tilt(field));
        assertThat(marginals).containsExactly(eliminated, within(1e-14));
        try (Workers workers = Workers.platformThreads(7)) {
            SpanningTrees trees = SpanningTrees.of(graph(N)).tilt(field);
            assertThat(marginals).isEqualTo(workers.call(() -> trees.marginals()));
            assertThat(eliminated).isEqualTo(workers.call(() -> byElimination(trees)));
        }
    }

    @Test
    void aBridgeIsCertainAndABottleneckKeepsItsDigits() {
        from[0] = N;
        assertThat(SpanningTrees.of(graph(N + 1)).marginals()[0]).isOne();
        // Two light edges alone hold a heavy pair of vertices.
        from[1] = N;
        from[2] = N;
        to[2] = N + 1;
        logWeights[0] = -30;
        logWeights[1] = -30;
        from[3] = N;
        to[3] = N + 1;
        assertThat(SpanningTrees.of(graph(N + 2)).marginals()[0]).isCloseTo(0.5, within(1e-12));
    }
}
