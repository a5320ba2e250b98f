package org.tiltwalk.matching.planar;

import java.util.Arrays;
import java.util.Collections;
import java.util.stream.IntStream;
import org.jgrapht.alg.planar.BoyerMyrvoldPlanarityInspector;
import org.jgrapht.graph.SimpleGraph;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.SamplingException;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.internal.graph.Buckets;
import org.tiltwalk.internal.graph.LeftRight;

/**
 * A planar embedding of a graph, with a Kasteleyn orientation. Loops and edges of weight 0 are left out, and parallel
 * edges are represented by the first of them. A dart is a directed half-edge: 2e runs along edge e, and 2e + 1 against
 * it.
 */
final class PlanarEmbedding {
    /** The edge that stands for each edge in the drawing, or -1. */
    final int[] drawnAs;

    /** The darts that leave each vertex, in their order around it. */
    final int[][] around;

    /** Whether the orientation runs against a drawn edge. */
    final boolean[] reversed;

    /** Colours that differ across every edge if the graph is bipartite. */
    final boolean[] white;

    private final Graph graph;
    private final boolean[] oriented;

    PlanarEmbedding(Graph graph) {
        this.graph = graph;
        drawnAs = new int[graph.edges()];
        around = new int[graph.vertices()][];
        reversed = new boolean[graph.edges()];
        oriented = new boolean[graph.edges()];
        white = new boolean[graph.vertices()];
        embed();
        orientForest();
        orientFaces();
    }

    private void embed() {
        int[] drawn = simpleEdges();
        int[] tail = Arrays.stream(drawn).map(graph::from).toArray();
        int[] head = Arrays.stream(drawn).map(graph::to).toArray();
        int[] next = LeftRight.rotation(around.length, tail, head);
        if (next == null) {
            throw notPlanar(drawn);
        }
        Buckets darts = new Buckets(around.length, next.length, dart -> (dart % 2 == 0 ? tail : head)[dart / 2]);
        for (int v = 0; v < around.length; v++) {
            around[v] = new int[darts.start[v + 1] - darts.start[v]];
            int dart = -1;
            for (int i = 0; i < around[v].length; i++) {
                dart = i == 0 ? darts.members[darts.start[v]] : next[dart];
                around[v][i] = 2 * drawn[dart / 2] + dart % 2;
            }
        }
    }

    /** Fills {@link #drawnAs}, and returns the edges that stand for themselves. */
    private int[] simpleEdges() {
        Arrays.fill(drawnAs, -1);
        Buckets byLowerEnd = new Buckets(
                around.length,
                drawnAs.length,
                e -> graph.from(e) == graph.to(e) || !Adjacency.isLive(graph.logWeight(e)) ? -1 : lowerEnd(e));
        int[] edgeTo = new int[around.length];
        Arrays.fill(edgeTo, -1);
        for (int e : byLowerEnd.members) {
            int upper = Math.max(graph.from(e), graph.to(e));
            if (edgeTo[upper] < 0 || lowerEnd(edgeTo[upper]) != lowerEnd(e)) {
                edgeTo[upper] = e;
            }
            drawnAs[e] = edgeTo[upper];
        }
        return IntStream.range(0, drawnAs.length).filter(e -> drawnAs[e] == e).toArray();
    }

    private int lowerEnd(int edge) {
        return Math.min(graph.from(edge), graph.to(edge));
    }

    /** The left-right test gives no witness, so the slower test of Boyer and Myrvold finds one. */
    private InvalidInputException notPlanar(int[] drawn) {
        SimpleGraph<Integer, Integer> simple = new SimpleGraph<>(null, null, false);
        for (int v = 0; v < graph.vertices(); v++) {
            simple.addVertex(v);
        }
        for (int e : drawn) {
            simple.addEdge(graph.from(e), graph.to(e), e);
        }
        var witness = new BoyerMyrvoldPlanarityInspector<>(simple)
                .getKuratowskiSubdivision()
                .edgeSet();
        return new InvalidInputException("the graph is not planar: "
                + graph.describeEdge(Collections.max(witness)) + " is one of " + witness.size()
                + " edges that form a subdivision of K5 or K3,3");
    }

    /** The edges of a spanning forest may point either way. */
    private void orientForest() {
        boolean[] seen = new boolean[around.length];
        int[] queue = new int[around.length];
        int end = 0;
        int next = 0;
        for (int root = 0; root < around.length; root++) {
            if (!seen[root]) {
                seen[root] = true;
                queue[end++] = root;
            }
            for (; next < end; next++) {
                for (int dart : around[queue[next]]) {
                    int v = dart % 2 == 0 ? graph.to(dart / 2) : graph.from(dart / 2);
                    if (!seen[v]) {
                        seen[v] = true;
                        white[v] = !white[queue[next]];
                        oriented[dart / 2] = true;
                        queue[end++] = v;
                    }
                }
            }
        }
    }

    /**
     * The other edges form a tree on each component's faces. Peeling its leaves gives every face but the last an odd
     * number of edges that point along its boundary.
     */
    private void orientFaces() {
        int[] face = faces();
        int[] open = new int[face.length];
        int[] openDarts = new int[face.length]; // their exclusive or, which names the last one
        boolean[] odd = new boolean[face.length];
        for (int dart = 0; dart < face.length; dart++) {
            if (face[dart] >= 0 && oriented[dart / 2]) {
                odd[face[dart]] ^= dart % 2 == 0;
            } else if (face[dart] >= 0) {
                open[face[dart]]++;
                openDarts[face[dart]] ^= dart;
            }
        }
        for (int first = 0; first < face.length; first++) {
            int leaf = first;
            while (open[leaf] == 1) {
                int dart = openDarts[leaf];
                int beyond = face[dart ^ 1];
                reversed[dart / 2] = odd[leaf] == (dart % 2 == 0);
                odd[beyond] ^= odd[leaf];
                open[leaf]--;
                open[beyond]--;
                openDarts[beyond] ^= dart ^ 1;
                leaf = beyond;
            }
        }
        if (Arrays.stream(open).anyMatch(count -> count > 0)) {
            throw new SamplingException("the embedding that was found for the graph is not planar");
        }
    }

    /** Names each dart's face by one of its darts, or by -1 if it is not drawn. */
    private int[] faces() {
        int[] face = new int[2 * graph.edges()];
        int[] successor = new int[face.length];
        Arrays.fill(face, -1);
        for (int[] darts : around) {
            for (int i = 0; i < darts.length; i++) {
                successor[darts[i] ^ 1] = darts[(i + 1) % darts.length];
            }
        }
        for (int first = 0; first < face.length; first++) {
            for (int dart = first; drawnAs[dart / 2] == dart / 2 && face[dart] < 0; dart = successor[dart]) {
                face[dart] = first;
            }
        }
        return face;
    }
}
