package org.tiltwalk.tree.network;

import java.util.Arrays;
import java.util.BitSet;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.internal.graph.DisjointSets;

/**
 * A {@link Network} that has at least one tree, with its weights, and with what is needed to turn its arcs back into
 * edges.
 */
public final class WeightedNetwork {
    public final Network network;
    public final TreeKind kind;

    /** For each edge, ln(weight) + 2h, where h is its field if that is finite. */
    public final double[] logWeights;

    /** The edges that are in every draw and have no arc. */
    public final int[] contracted;

    public final double virtualLogWeight;
    private final Lazy<int[]> arcOfEdge = new Lazy<>(this::findArcs);

    WeightedNetwork(Network network, TreeKind kind, double[] logWeights, int[] contracted, double virtualLogWeight) {
        this.network = network;
        this.kind = kind;
        this.logWeights = logWeights;
        this.contracted = contracted;
        this.virtualLogWeight = virtualLogWeight;
    }

    double logWeight(int arc) {
        return network.edge[arc] == Network.VIRTUAL ? virtualLogWeight : logWeights[network.edge[arc]];
    }

    /** The number of edges in a draw. */
    public int size() {
        return network.root + contracted.length - (kind == TreeKind.ANY_ROOT ? 1 : 0);
    }

    /** One of each edge's arcs, or -1. */
    int[] arcOfEdge() {
        return arcOfEdge.get();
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

    /** Whether a set of edges is a tree. The caller has checked that it contains every included edge. */
    public boolean isTree(BitSet edges) {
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
