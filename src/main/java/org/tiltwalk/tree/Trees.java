package org.tiltwalk.tree;

import java.util.Arrays;
import java.util.BitSet;
import org.tiltwalk.internal.concurrent.Lazy;
import org.tiltwalk.internal.graph.DisjointSets;

/** A weighted network that has a tree, with the tables that samplers and oracles share. Each is built on first use. */
final class Trees {
    final Network network;
    final Kind kind;

    /** By edge, with the finite part of the field. */
    final double[] logWeights;

    /** The edges that are in every draw and have no arc. */
    final int[] contracted;

    final double virtualLogWeight;
    private final Lazy<Pattern> pattern;
    private final Lazy<WideElimination> factor = new Lazy<>(this::eliminate);
    private final Lazy<Wilson.Steps> steps = new Lazy<>(() -> new Wilson.Steps(this));
    private final Lazy<int[]> arcOfEdge = new Lazy<>(this::findArcs);

    Trees(Network network, Kind kind, double[] logWeights, int[] contracted, double virtualLogWeight) {
        this.network = network;
        this.kind = kind;
        this.logWeights = logWeights;
        this.contracted = contracted;
        this.virtualLogWeight = virtualLogWeight;
        pattern = new Lazy<>(() -> new Pattern(network));
    }

    double logWeight(int arc) {
        return network.edge[arc] == Network.VIRTUAL ? virtualLogWeight : logWeights[network.edge[arc]];
    }

    /** The edges in a draw. */
    int size() {
        return network.root + contracted.length - (kind == Kind.ANY_ROOT ? 1 : 0);
    }

    Pattern pattern() {
        return pattern.get();
    }

    /** The forward elimination, which callers only read. */
    WideElimination factor() {
        return factor.get();
    }

    Wilson.Steps steps() {
        return steps.get();
    }

    /** One of each edge's arcs, or -1. */
    int[] arcOfEdge() {
        return arcOfEdge.get();
    }

    private WideElimination eliminate() {
        WideElimination elimination = new WideElimination(network, pattern());
        elimination.factor(new ArcWeights(this));
        return elimination;
    }

    private int[] findArcs() {
        int[] arcs = new int[logWeights.length];
        Arrays.fill(arcs, -1);
        for (int arc = 0; arc < network.arcs(); arc++) {
            if (network.edge[arc] != Network.VIRTUAL) {
                arcs[network.edge[arc]] = arc;
            }
        }
        return arcs;
    }

    /** Whether some edges, given that they hold every included one, are a tree. */
    boolean holds(BitSet edges) {
        if (edges.cardinality() != size()) {
            return false;
        }
        BitSet rest = (BitSet) edges.clone();
        Arrays.stream(contracted).forEach(rest::clear);
        int[] arcs = arcOfEdge();
        DisjointSets sets = new DisjointSets(network.root + 1);
        boolean[] hasParent = new boolean[network.root];
        int rootChildren = 0;
        for (int e = rest.nextSetBit(0); e >= 0; e = rest.nextSetBit(e + 1)) {
            int arc = arcs[e];
            if (arc < 0 || hasParent[network.child[arc]] || !sets.join(network.child[arc], network.parent[arc])) {
                return false;
            }
            hasParent[network.child[arc]] = kind.isDirected();
            rootChildren += network.parent[arc] == network.root ? 1 : 0;
        }
        return !network.singleChild || rootChildren <= 1;
    }
}
