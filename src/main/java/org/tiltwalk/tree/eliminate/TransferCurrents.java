package org.tiltwalk.tree.eliminate;

import java.util.Arrays;
import java.util.Optional;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.PairMatrix;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.graph.Buckets;
import org.tiltwalk.internal.linalg.VectorOps;
import org.tiltwalk.tree.network.ArcWeights;
import org.tiltwalk.tree.network.Network;

/**
 * The joint probabilities of a tree's edges, by the transfer-current theorem (Burton and Pemantle 1993), which holds for
 * directed graphs too. Let G count the visits of the walk to the root. The arcs are a determinantal process with the kernel
 * K(a, b) = step(a)·(G(child a, child b) - G(parent a, child b)), so two have the covariance -K(a, b)·K(b, a).
 */
public final class TransferCurrents {
    /** Currents are differences of visits, so more visits than this would cost too many digits. */
    private static final double MOST_VISITS = 1e3;

    private final Network network;
    private final double[] steps;

    /** A row and a column for each vertex. The root's are 0. */
    private final double[][] visits;

    private TransferCurrents(CachedElimination elimination) {
        network = elimination.trees.network;
        steps = Arrays.stream(new ArcWeights(elimination.trees).logs)
                .map(Math::exp)
                .toArray();
        visits = new double[network.root + 1][network.root + 1];
        for (int v = 0; v < network.root; v++) {
            double total =
                    Arrays.stream(steps, network.start[v], network.start[v + 1]).sum();
            for (int arc = network.start[v]; arc < network.start[v + 1]; arc++) {
                steps[arc] /= total;
                visits[v][network.parent[arc]] += steps[arc];
            }
        }
        invert();
    }

    /** Empty if an oracle call for each edge is cheaper or more accurate, or if the root must have a single child. */
    public static Optional<double[][]> pairs(CachedElimination elimination, double[] marginals) {
        Network network = elimination.trees.network;
        double oracleCall = elimination.pattern().work + network.arcs();
        if (network.singleChild || Math.pow(network.root, 3) > 30 * oracleCall * marginals.length) {
            return Optional.empty();
        }
        double[][] pairs = PairMatrix.allocate(marginals.length);
        TransferCurrents currents = new TransferCurrents(elimination);
        if (!Arrays.stream(currents.visits).flatMapToDouble(Arrays::stream).allMatch(count -> count <= MOST_VISITS)) {
            return Optional.empty();
        }
        Buckets arcs = new Buckets(marginals.length, network.arcs(), arc -> network.edge[arc]);
        Tiles.forEach(pairs.length, PairMatrix.ROWS, (from, to) -> {
            for (int e = from; e < to; e++) {
                currents.writeRow(e, arcs, marginals, pairs[e]);
            }
        });
        return Optional.of(PairMatrix.mirror(pairs));
    }

    /**
     * Turns the steps P into (I - P)⁻¹ in place, by Gauss-Jordan elimination. Each pivot is the sum of the ways on, as in
     * {@link GthElimination}, so nothing is subtracted.
     */
    private void invert() {
        int size = visits.length;
        for (int k = 0; k < network.root; k++) {
            Workers.stopIfInterrupted();
            double[] pivotRow = visits[k];
            pivotRow[k] = 1;
            VectorOps.scale(1 / Arrays.stream(pivotRow, k + 1, size).sum(), pivotRow, 0, size);
            for (int v = 0; v < network.root; v++) {
                double[] row = visits[v];
                double through = row[k];
                if (v != k && through != 0) {
                    row[k] = 0;
                    VectorOps.addScaled(through, pivotRow, row, 0, size);
                }
            }
        }
        for (double[] row : visits) {
            row[network.root] = 0;
        }
    }

    /** Writes an edge's row from the diagonal on. */
    private void writeRow(int e, Buckets arcs, double[] marginals, double[] row) {
        double[] column = new double[visits.length];
        for (int k = arcs.start[e]; k < arcs.start[e + 1]; k++) {
            int a = arcs.members[k];
            double[] fromChild = visits[network.child[a]];
            double[] fromParent = visits[network.parent[a]];
            Arrays.setAll(column, v -> steps[a] * visits[v][network.child[a]]);
            for (int l = arcs.start[e + 1]; l < arcs.members.length; l++) {
                int b = arcs.members[l];
                int child = network.child[b];
                row[network.edge[b]] +=
                        (fromChild[child] - fromParent[child]) * steps[b] * (column[child] - column[network.parent[b]]);
            }
        }
        for (int f = e + 1; f < row.length; f++) {
            double product = marginals[e] * marginals[f];
            double joint = product - row[f];
            // Edges that exclude each other cancel to rounding error.
            row[f] = joint < 1e-13 * product ? 0 : Math.min(joint, Math.min(marginals[e], marginals[f]));
        }
        row[e] = marginals[e];
    }
}
