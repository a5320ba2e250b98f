package org.tiltwalk.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.internal.PairMatrix;
import org.tiltwalk.tree.eliminate.CachedElimination;
import org.tiltwalk.tree.eliminate.TransferCurrents;
import org.tiltwalk.tree.network.Reduction;
import org.tiltwalk.tree.network.TreeKind;

class TransferCurrentsTest {
    @Test
    void theClosedFormMatchesPinningOrDeclines() {
        Random random = new Random(1);
        int answered = 0;
        for (int trial = 0; trial < 150; trial++) {
            int[] from = random.ints(20, 0, 7).toArray();
            int[] to = random.ints(20, 0, 7).toArray();
            for (int v = 1; v < 7; v++) {
                from[v] = v - 1;
                to[v] = v;
            }
            double deviation = new double[] {0, 2, 20}[trial % 3];
            Graph graph = Graph.of(7, from, to)
                    .withLogWeights(random.doubles(20)
                            .map(_ -> deviation * random.nextGaussian())
                            .toArray());
            TreeKind kind = TreeKind.values()[trial % 5];
            double[] field = new double[20];
            field[3] = trial % 2 == 0 ? 0 : Double.POSITIVE_INFINITY;
            SpanningTrees trees = new SpanningTrees(graph, kind, 0).tilt(field);
            Optional<double[][]> closed = TransferCurrents.pairs(
                    new CachedElimination(Reduction.reduce(graph, kind, 0, field)), trees.marginals());
            if (closed.isPresent()) {
                answered++;
                double[][] pinned = PairMatrix.byPinning(trees);
                for (int e = 0; e < 20; e++) {
                    assertThat(closed.get()[e]).as("%s", kind).containsExactly(pinned[e], within(1e-11));
                }
            }
        }
        assertThat(answered).isBetween(60, 149);
    }
}
