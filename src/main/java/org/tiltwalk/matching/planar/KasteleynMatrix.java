package org.tiltwalk.matching.planar;

import java.util.Arrays;
import org.tiltwalk.graph.Graph;

/**
 * The pattern and signs of a planar graph's Kasteleyn matrix K, whose Pfaffian is the total weight of the perfect
 * matchings (Kasteleyn 1967). A bipartite graph needs only the block with black rows and white columns.
 *
 * <p>A vertex of high degree would make every nearby edge cut large. So it is replaced by a path of even length, and
 * its edges are divided among the path's even vertices. That keeps the graph planar, and its matchings in one-to-one
 * correspondence. The added vertices and edges are numbered last.
 */
public final class KasteleynMatrix {
    private static final int HIGHEST_DEGREE = 12;
    private static final int EDGES_PER_COPY = 4;
    private static final int LEAF_VERTICES = 16;

    public final Graph source;

    /** If it is bipartite, every tail is black. */
    public final Adjacency graph;

    public final boolean bipartite;

    private final int[] sign;

    public final NestedDissection dissection;

    private final boolean[] white;

    public KasteleynMatrix(Graph source) {
        this(source, HIGHEST_DEGREE, LEAF_VERTICES);
    }

    public KasteleynMatrix(Graph source, int highestDegree, int leafVertices) {
        this.source = source;
        PlanarEmbedding embedding = new PlanarEmbedding(source);
        int added = Arrays.stream(embedding.around)
                .mapToInt(darts -> darts.length > highestDegree ? 2 * ((darts.length - 1) / EDGES_PER_COPY) : 0)
                .sum();
        int[] tail = new int[source.edges() + added];
        int[] head = new int[tail.length];
        white = Arrays.copyOf(embedding.white, source.vertices() + added);
        sign = new int[tail.length];
        Arrays.fill(sign, 1);
        int[] origin = splitHighDegreeVertices(embedding, highestDegree, tail, head);
        boolean coloured = true;
        for (int e = 0; e < source.edges(); e++) {
            int drawn = embedding.drawnAs[e];
            int dart = 2 * drawn + (drawn >= 0 && embedding.reversed[drawn] ? 1 : 0);
            tail[e] = drawn < 0 ? -1 : origin[dart];
            head[e] = drawn < 0 ? -1 : origin[dart ^ 1];
            coloured &= drawn < 0 || white[tail[e]] != white[head[e]];
        }
        bipartite = coloured;
        for (int e = 0; bipartite && e < tail.length; e++) {
            if (tail[e] >= 0 && white[tail[e]]) {
                int black = head[e];
                head[e] = tail[e];
                tail[e] = black;
                sign[e] = -1;
            }
        }
        graph = new Adjacency(white.length, tail, head);
        dissection = new NestedDissection(graph, leafVertices);
    }

    /** Writes the added paths, and returns the vertex that each dart now leaves. */
    private int[] splitHighDegreeVertices(PlanarEmbedding embedding, int highestDegree, int[] tail, int[] head) {
        int[] origin = new int[2 * source.edges()];
        int added = 0;
        for (int v = 0; v < source.vertices(); v++) {
            int[] darts = embedding.around[v];
            int last = v;
            for (int i = 0; i < darts.length; i++) {
                boolean extend = darts.length > highestDegree && i > 0 && i % EDGES_PER_COPY == 0;
                for (int step = 0; extend && step < 2; step++) {
                    int next = source.vertices() + added;
                    tail[source.edges() + added] = last;
                    head[source.edges() + added] = next;
                    white[next] = !white[last];
                    last = next;
                    added++;
                }
                origin[darts[i]] = last;
            }
        }
        return origin;
    }

    public boolean hasRow(int vertex) {
        return !bipartite || !white[vertex];
    }

    public boolean hasColumn(int vertex) {
        return !bipartite || white[vertex];
    }

    /** The sign of K[tail][head]. K[head][tail] has the other. */
    public int sign(int edge) {
        return sign[edge];
    }
}
