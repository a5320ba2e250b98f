package org.tiltwalk.tree.network;

import java.util.Arrays;
import org.tiltwalk.internal.Require;

/**
 * The arcs' log-weights under one field. Each vertex's are shifted so that their largest is 0, which changes no
 * probability, since every tree has exactly one arc from each vertex.
 */
public final class ArcWeights {
    /**
     * An included undirected edge gets a log-weight this far above all others. The probability that a tree omits it is
     * then under e^-58.
     */
    private static final double PIN_MARGIN = 80;

    /** At most 0, and -∞ for an arc that no tree uses. */
    public final double[] logs;

    /** The amount subtracted from the log-weights of each vertex. */
    public final double[] shifts;

    public final boolean[] alive;
    private final WeightedNetwork trees;
    private final Network network;

    /** Starts with no field. */
    public ArcWeights(WeightedNetwork trees) {
        this.trees = trees;
        network = trees.network;
        logs = new double[network.arcs()];
        shifts = new double[network.root];
        alive = network.allArcs();
        Arrays.setAll(logs, trees::logWeight);
        shift();
    }

    /** Applies a field's finite part. The arcs that its pins rule out must already be cleared in {@link #alive}. */
    public void tilt(double[] field) {
        double heaviest = -Double.MAX_VALUE;
        boolean includes = false;
        for (int arc = 0; arc < logs.length; arc++) {
            int e = network.edge[arc];
            double h = e == Network.VIRTUAL ? 0 : field[e];
            includes |= h == Double.POSITIVE_INFINITY;
            logs[arc] =
                    alive[arc] ? trees.logWeight(arc) + (Double.isInfinite(h) ? 0 : 2 * h) : Double.NEGATIVE_INFINITY;
            heaviest = logs[arc] > heaviest ? logs[arc] : heaviest;
        }
        Require.that(heaviest != Double.POSITIVE_INFINITY, "the field overflows");
        if (includes && !trees.kind.isDirected()) {
            // The edge is made heavy instead of contracted, because contracting it would change the fill pattern.
            for (int arc = 0; arc < logs.length; arc++) {
                if (alive[arc] && field[network.edge[arc]] == Double.POSITIVE_INFINITY) {
                    logs[arc] = heaviest + PIN_MARGIN + Math.ulp(heaviest);
                }
            }
        }
        shift();
    }

    private void shift() {
        for (int v = 0; v < network.root; v++) {
            double largest = -Double.MAX_VALUE;
            for (int arc = network.start[v]; arc < network.start[v + 1]; arc++) {
                largest = Math.max(largest, logs[arc]);
            }
            for (int arc = network.start[v]; arc < network.start[v + 1]; arc++) {
                logs[arc] -= largest;
            }
            shifts[v] = largest;
        }
    }
}
