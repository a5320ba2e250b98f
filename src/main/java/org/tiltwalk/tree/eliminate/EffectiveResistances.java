package org.tiltwalk.tree.eliminate;

import java.util.Optional;
import org.tiltwalk.blas.Matrix;
import org.tiltwalk.blas.Scratch;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.internal.linalg.InverseCholesky;
import org.tiltwalk.internal.linalg.TiledBlas;

/**
 * The marginals of a dense undirected graph's trees, as each edge's weight times its effective resistance. Inverting the
 * Laplacian takes half the work of {@link GthElimination} and needs no pattern, but it subtracts, so it declines a graph on
 * which that would lose digits.
 */
public final class EffectiveResistances {
    /** For fewer, the time saved would not pay for loading OpenBLAS. */
    private static final int LEAST_VERTICES = 512;

    /** Within what {@link FillPattern} affords, so that the same graphs have exact marginals either way. */
    private static final int MOST_VERTICES = 5000;

    /** With this share of all pairs as edges, the fill is nearly total. */
    private static final double LEAST_DENSITY = 0.1;

    /** Rounding errors grow by a vertex's weighted degree times its resistance to the ground. */
    private static final double MOST_GROWTH = 30;

    private EffectiveResistances() {}

    /** Empty unless the graph is dense, connected and free of bridges and bottlenecks.  */
    public static Optional<double[]> marginals(Graph graph, double[] field) {
        int n = graph.vertices();
        if (n < LEAST_VERTICES || n > MOST_VERTICES || graph.edges() < LEAST_DENSITY * n * n / 2) {
            return Optional.empty();
        }
        double[] weights = new double[graph.edges()];
        double[] degrees = new double[n];
        try (Scratch scratch = TiledBlas.scratch()) {
            Matrix laplacian = scratch.zeros(n, n);
            for (int e = 0; e < weights.length; e++) {
                int low = Math.min(graph.from(e), graph.to(e));
                int high = Math.max(graph.from(e), graph.to(e));
                if (low < high) {
                    double weight = field[e] == 0 ? graph.weight(e) : Math.exp(graph.logWeight(e) + 2 * field[e]);
                    weights[e] = weight;
                    degrees[low] += weight;
                    degrees[high] += weight;
                    laplacian.set(high, low, laplacian.get(high, low) - weight);
                }
            }
            // A wire from one vertex to the ground makes the Laplacian invertible, and changes no resistance.
            double[] diagonal = degrees.clone();
            diagonal[0] *= 2;
            new InverseCholesky().invertFactor(laplacian, diagonal, new double[n]);
            Matrix inverse = scratch.zeros(n, n);
            InverseCholesky.multiplyOut(laplacian, inverse);
            for (int v = 0; v < n; v++) {
                diagonal[v] = inverse.get(v, v);
                if (!(degrees[v] * diagonal[v] < MOST_GROWTH && degrees[v] > 1e-100 && degrees[v] < 1e100)) {
                    return Optional.empty();
                }
            }
            return toProbabilities(graph, inverse, diagonal, weights);
        }
    }

    private static Optional<double[]> toProbabilities(
            Graph graph, Matrix inverse, double[] diagonal, double[] weights) {
        for (int e = 0; e < weights.length; e++) {
            int low = Math.min(graph.from(e), graph.to(e));
            int high = Math.max(graph.from(e), graph.to(e));
            weights[e] *= diagonal[low] + diagonal[high] - 2 * inverse.get(high, low);
            // Only a search can tell a bridge, whose probability is exactly 1.
            if (weights[e] > 1 - 1e-9) {
                return Optional.empty();
            }
        }
        return Optional.of(weights);
    }
}
