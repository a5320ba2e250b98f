package org.tiltwalk.matching.eliminate;

import java.util.Arrays;
import org.tiltwalk.matching.planar.Adjacency;
import org.tiltwalk.matching.search.MaxWeightMatching;

/** A gauge transformation: ln w'(uv) = ln w(uv) - potential[u] - potential[v], which changes no probability. */
public final class Gauge {
    private static final double TOLERATED_LOG = 20;
    private static final int MAX_SWEEPS = 200;
    private static final int BALANCING_SWEEPS = 2;

    final double[] logWeights;

    /** The logarithm of what each vertex's edges were divided by. */
    public final double[] potentials;

    /** A gauge for pivots that are chosen by size: a few of Sinkhorn's sweeps, towards a sum of 1 at each vertex. */
    Gauge(Adjacency graph, double[] original) {
        potentials = new double[graph.vertices];
        Arrays.setAll(potentials, v -> largestAt(v, graph, original, 0) / 2);
        for (int sweep = 0; sweep < BALANCING_SWEEPS; sweep++) {
            for (int v = 0; v < potentials.length; v++) {
                double largest = largestAt(v, graph, original, 1);
                double sum = 0;
                for (int k = graph.start[v]; k < graph.start[v + 1]; k++) {
                    sum += StrictMath.exp(original[graph.edge[k]] - potentials[graph.neighbour[k]] - largest);
                }
                potentials[v] = largest + StrictMath.log(sum);
            }
        }
        logWeights = new double[original.length];
        Arrays.setAll(logWeights, e -> rescaled(graph, original, e));
    }

    private double largestAt(int vertex, Adjacency graph, double[] original, int share) {
        double largest = Double.NEGATIVE_INFINITY;
        for (int k = graph.start[vertex]; k < graph.start[vertex + 1]; k++) {
            largest = Math.max(largest, original[graph.edge[k]] - share * potentials[graph.neighbour[k]]);
        }
        return largest;
    }

    /**
     * A gauge for a matching's pivots, whose edges get weight 1. As far as odd cycles allow, no other edge gets a huge
     * weight. With fixed pivots the relative rounding error does not depend on the scale, so this only prevents overflow.
     */
    public Gauge(Adjacency graph, double[] original, int[] mate) {
        potentials = new double[mate.length];
        Arrays.setAll(potentials, v -> original[MaxWeightMatching.edge(graph, original, mate, v)] / 2);
        boolean moved = true;
        for (int sweep = 0; moved && sweep < MAX_SWEEPS; sweep++) {
            moved = false;
            for (int e = 0; e < original.length; e++) {
                double excess = rescaled(graph, original, e);
                if (excess > TOLERATED_LOG) {
                    shift(graph.tail[e], mate, excess / 2);
                    shift(graph.head[e], mate, excess / 2);
                    moved = true;
                }
            }
        }
        logWeights = new double[original.length];
        Arrays.setAll(logWeights, e -> rescaled(graph, original, e));
    }

    private void shift(int vertex, int[] mate, double amount) {
        potentials[vertex] += amount;
        potentials[mate[vertex]] -= amount;
    }

    private double rescaled(Adjacency graph, double[] original, int e) {
        return Adjacency.isLive(original[e])
                ? original[e] - potentials[graph.tail[e]] - potentials[graph.head[e]]
                : original[e];
    }

    double largestPotential() {
        return Arrays.stream(potentials).map(Math::abs).max().orElse(0);
    }
}
