package org.tiltwalk.matching;

import org.tiltwalk.internal.graph.Buckets;

/** An undirected multigraph in compressed rows. An edge whose ends are -1 keeps its number and joins nothing. */
final class Adjacency {
    final int vertices;
    final int[] tail;
    final int[] head;

    /** Vertex v's entries of {@link #edge} and {@link #neighbour} run from {@code start[v]} to the next start. */
    final int[] start;

    final int[] edge;
    final int[] neighbour;

    Adjacency(int vertices, int[] tail, int[] head) {
        this.vertices = vertices;
        this.tail = tail;
        this.head = head;
        Buckets darts = new Buckets(vertices, 2 * tail.length, dart -> (dart % 2 == 0 ? tail : head)[dart / 2]);
        start = darts.start;
        edge = new int[darts.members.length];
        neighbour = new int[edge.length];
        for (int i = 0; i < edge.length; i++) {
            edge[i] = darts.members[i] / 2;
            neighbour[i] = (darts.members[i] % 2 == 0 ? head : tail)[edge[i]];
        }
    }

    int edges() {
        return tail.length;
    }

    /** Whether a log-weight lets its edge be in a draw. */
    static boolean isLive(double logWeight) {
        return logWeight > Double.NEGATIVE_INFINITY;
    }
}
