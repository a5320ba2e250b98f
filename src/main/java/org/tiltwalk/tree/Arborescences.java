package org.tiltwalk.tree;

import java.util.BitSet;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.tree.network.TreeKind;

/** The spanning trees of a directed multigraph, in which an edge from u to v makes u the parent of v. */
public final class Arborescences {
    private Arborescences() {}

    /** The arborescences with any root. */
    public static SpanningTrees of(Graph graph) {
        return new SpanningTrees(graph, TreeKind.ANY_ROOT, 0);
    }

    /** The arborescences with the given root. */
    public static SpanningTrees rootedAt(Graph graph, int root) {
        return new SpanningTrees(graph, TreeKind.ROOTED, root);
    }

    /** The arborescences in which the given root has a single child. */
    public static SpanningTrees singleRoot(Graph graph, int root) {
        return new SpanningTrees(graph, TreeKind.SINGLE_CHILD, root);
    }

    /** The first vertex that no other is a parent of, which every arborescence must have as its root. */
    public static OptionalInt forcedRoot(Graph graph) {
        BitSet children = new BitSet();
        IntStream.range(0, graph.edges())
                .filter(e -> graph.from(e) != graph.to(e))
                .forEach(e -> children.set(graph.to(e)));
        int orphan = children.nextClearBit(0);
        return orphan < graph.vertices() ? OptionalInt.of(orphan) : OptionalInt.empty();
    }
}
