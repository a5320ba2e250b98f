package org.tiltwalk.matching;

import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.alg.matching.blossom.v5.ObjectiveSense;
import org.jgrapht.graph.SimpleWeightedGraph;

/** The perfect matching of greatest weight, by JGraphT's Blossom V (Kolmogorov 2009). */
final class Heaviest {
    /** JGraphT takes a dual step of 1e10 to mean that there is no perfect matching. */
    private static final double LOWEST_SCORE = -1e9;

    private Heaviest() {}

    /** Each vertex's partner. The edges whose score is finite must hold a perfect matching. */
    static int[] mates(Adjacency graph, double[] scores) {
        SimpleWeightedGraph<Integer, Integer> simple = new SimpleWeightedGraph<>(null, null);
        for (int v = 0; v < graph.vertices; v++) {
            simple.addVertex(v);
        }
        for (int e = 0; e < scores.length; e++) {
            if (Adjacency.isLive(scores[e])) {
                boolean first = simple.addEdge(graph.tail[e], graph.head[e], e);
                int kept = first ? e : simple.getEdge(graph.tail[e], graph.head[e]);
                double score = Math.max(scores[e], LOWEST_SCORE);
                simple.setEdgeWeight(kept, first ? score : Math.max(score, simple.getEdgeWeight(kept)));
            }
        }
        int[] mate = new int[graph.vertices];
        if (mate.length > 0) {
            for (int e : new KolmogorovWeightedPerfectMatching<>(simple, ObjectiveSense.MAXIMIZE).getMatching()) {
                mate[graph.tail[e]] = graph.head[e];
                mate[graph.head[e]] = graph.tail[e];
            }
        }
        return mate;
    }

    /** The heaviest edge from a vertex to its partner; of equals, the first. */
    static int edge(Adjacency graph, double[] scores, int[] mate, int vertex) {
        int best = -1;
        for (int k = graph.start[vertex]; k < graph.start[vertex + 1]; k++) {
            if (graph.neighbour[k] == mate[vertex] && (best < 0 || scores[graph.edge[k]] > scores[best])) {
                best = graph.edge[k];
            }
        }
        return best;
    }
}
