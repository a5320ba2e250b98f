package org.tiltwalk.tree;

import org.tiltwalk.graph.Graph;

/** The spanning trees of a directed multigraph, in which an edge from u to v makes u the parent of v. */
public final class Arborescences {
    private Arborescences() {}

    /** The arborescences with any root. */
    public static SpanningTrees of(Graph graph) {
        return new SpanningTrees(graph, Kind.ANY_ROOT, 0);
    }

    /** The arborescences with the given root. */
    public static SpanningTrees rootedAt(Graph graph, int root) {
        return new SpanningTrees(graph, Kind.ROOTED, root);
    }

    /** The arborescences in which the given root has a single child. */
    public static SpanningTrees singleRoot(Graph graph, int root) {
        return new SpanningTrees(graph, Kind.SINGLE_CHILD, root);
    }
}
