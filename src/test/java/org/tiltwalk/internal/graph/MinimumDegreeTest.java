package org.tiltwalk.internal.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MinimumDegreeTest {
    @Test
    void listsEveryVertexOnceWhateverTheLimit() {
        Random random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            int n = 1 + random.nextInt(60);
            int[] from = random.ints(random.nextInt(5 * n), 0, n).toArray();
            int[] to = random.ints(from.length, 0, n).toArray();
            int[] order = MinimumDegree.order(n, from, to, trial % 2 == 0 ? Long.MAX_VALUE : 20);
            Arrays.sort(order);
            assertThat(order).isEqualTo(IntStream.range(0, n).toArray());
        }
    }

    @Test
    void aTreeWithAHubHasLittleFill() {
        Random random = new Random(2);
        int[] from = IntStream.range(1, 3000).toArray();
        int[] to =
                Arrays.stream(from).map(v -> v % 2 == 0 ? 0 : random.nextInt(v)).toArray();
        assertThat(entries(MinimumDegree.order(3000, from, to, Long.MAX_VALUE), from, to))
                .isLessThan(3500);
    }

    @Test
    void aGridHasAFifthOfItsBand() {
        int side = 100;
        int[] from = IntStream.range(0, 2 * side * side).map(e -> e / 2).toArray();
        int[] to = IntStream.range(0, from.length)
                .map(e -> e % 2 == 0 ? e / 2 + side : e / 2 % side == side - 1 ? e / 2 : e / 2 + 1)
                .map(v -> v < side * side ? v : v - side)
                .toArray();
        assertThat(entries(MinimumDegree.order(side * side, from, to, Long.MAX_VALUE), from, to))
                .isLessThan(215_000);
    }

    /** The entries below the diagonal of the triangular factor. */
    private static long entries(int[] order, int[] from, int[] to) {
        int[] rank = new int[order.length];
        BitSet[] later = new BitSet[order.length];
        for (int k = 0; k < order.length; k++) {
            rank[order[k]] = k;
            later[k] = new BitSet();
        }
        for (int e = 0; e < from.length; e++) {
            later[Math.min(rank[from[e]], rank[to[e]])].set(Math.max(rank[from[e]], rank[to[e]]));
        }
        long entries = 0;
        for (int k = 0; k < order.length; k++) {
            later[k].clear(k);
            entries += later[k].cardinality();
            if (!later[k].isEmpty()) {
                later[later[k].nextSetBit(0)].or(later[k]);
            }
        }
        return entries;
    }
}
