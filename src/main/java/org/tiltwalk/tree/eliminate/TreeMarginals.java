package org.tiltwalk.tree.eliminate;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Oracle;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.internal.simd.Kernels;
import org.tiltwalk.tree.network.ArcWeights;
import org.tiltwalk.tree.network.Network;
import org.tiltwalk.tree.network.PinnedArcs;
import org.tiltwalk.tree.network.WeightedNetwork;

/**
 * Computes the marginal probabilities of a tree's edges under a field, as half log-odds. It turns the field into arc
 * weights, runs both passes of a {@link GthElimination}, and sums each edge's arcs.
 *
 * <p>A small dense graph runs one field in each SIMD lane, and any other runs on its sparse pattern. If doubles were
 * out of range, that field is repeated in a {@link WideElimination}. Which edges are forced or impossible is decided by
 * graph search, never by rounding.
 */
public final class TreeMarginals implements Oracle {
    private static final int MAX_DENSE_VERTICES = 128;

    /** The floor on a possible edge's probability, so that underflow or cancellation cannot make it look impossible. */
    private static final double MIN_PROBABILITY = 1e-300;

    private static final double ARC_SECONDS = 1e-8;

    private final WeightedNetwork trees;
    private final double batchSeconds;
    private final Network network;
    private final @Nullable LaneElimination dense;
    private final int[] denseCells;
    private final ArcWeights[] weights;

    /** For each lane, the arcs' weights and then their probabilities. */
    private final double[][] arcs;

    private final Lazy<PlainElimination> plain;
    private final Lazy<WideElimination> wide;
    private final Lazy<PinnedArcs> pins;

    public TreeMarginals(CachedElimination elimination) {
        trees = elimination.trees;
        network = trees.network;
        int vertices = network.root + 1;
        boolean small = vertices <= MAX_DENSE_VERTICES && Math.pow(vertices, 3) < 24 * elimination.pattern().work;
        LaneElimination lanes = small ? new LaneElimination(vertices) : null;
        dense = lanes;
        batchSeconds = small ? 5e-10 * Math.pow(vertices, 3) : 5e-9 * elimination.pattern().work;
        denseCells = new int[small ? network.arcs() : 0];
        if (lanes != null) {
            Arrays.setAll(denseCells, arc -> lanes.at(network.child[arc] + 1, (network.parent[arc] + 1) % vertices));
        }
        weights = new ArcWeights[small ? LaneElimination.LANES : 1];
        Arrays.setAll(weights, lane -> new ArcWeights(elimination.trees));
        arcs = new double[weights.length][network.arcs()];
        plain = new Lazy<>(() -> new PlainElimination(elimination.trees.network, elimination.pattern()));
        wide = new Lazy<>(() -> new WideElimination(elimination.trees.network, elimination.pattern()));
        pins = new Lazy<>(() -> new PinnedArcs(elimination.trees));
    }

    @Override
    public int items() {
        return trees.logWeights.length;
    }

    @Override
    public int batchSize() {
        return weights.length;
    }

    @Override
    public double seconds(int fields, int threads) {
        long batches = Math.ceilDiv(fields, (long) weights.length * Math.max(1, threads));
        return batches * batchSeconds + Math.min(fields, batches * weights.length) * ARC_SECONDS * network.arcs();
    }

    @Override
    public void evaluate(double[][] fields, double[][] halfLogOdds, int count) {
        for (int first = 0; first < count; first += weights.length) {
            int used = Math.min(weights.length, count - first);
            for (int lane = 0; lane < used; lane++) {
                loadWeights(fields[first + lane], weights[lane], arcs[lane]);
            }
            if (dense != null) {
                solveLanes(dense, used);
            }
            for (int lane = 0; lane < used; lane++) {
                boolean inRange =
                        dense != null ? dense.inRange(lane) : plain.get().solve(arcs[lane]);
                if (!inRange
                        || (network.singleChild && !RangeChecks.isSingle(rootChildren(arcs[lane]), network.root))) {
                    wide.get().solve(weights[lane], arcs[lane]);
                }
                writeHalfLogOdds(fields[first + lane], weights[lane].alive, arcs[lane], halfLogOdds[first + lane]);
            }
        }
    }

    private void loadWeights(double[] field, ArcWeights tilted, double[] values) {
        boolean pinned = false;
        for (double h : field) {
            if (!Double.isFinite(h)) {
                if (Double.isNaN(h)) {
                    throw new InvalidInputException("a field holds a NaN");
                }
                pinned = true;
            }
        }
        if (pinned) {
            pins.get().apply(field, tilted.alive);
        } else {
            Arrays.fill(tilted.alive, true);
        }
        tilted.tilt(field);
        Kernels.ACTIVE.exp(1, tilted.logs, values, values.length);
        for (int arc = 0; network.singleChild && arc < values.length; arc++) {
            values[arc] *= network.parent[arc] == network.root ? RangeChecks.ROOT_SCALE : 1;
        }
    }

    private void solveLanes(LaneElimination lanes, int used) {
        double[] cells = lanes.cells;
        Arrays.fill(cells, 0, lanes.matrixLength(), 0);
        for (int lane = 0; lane < weights.length; lane++) {
            lanes.pad(lane, lane < used ? network.root + 1 : 1);
            for (int arc = 0; lane < used && arc < denseCells.length; arc++) {
                cells[denseCells[arc] + lane] += arcs[lane][arc];
            }
        }
        lanes.solve();
        for (int lane = 0; lane < used; lane++) {
            for (int arc = 0; arc < denseCells.length; arc++) {
                arcs[lane][arc] *= cells[denseCells[arc] + lane];
            }
        }
    }

    private double rootChildren(double[] probabilities) {
        double children = 0;
        for (int arc = 0; arc < probabilities.length; arc++) {
            children += network.parent[arc] == network.root ? probabilities[arc] : 0;
        }
        return children;
    }

    private void writeHalfLogOdds(double[] field, boolean[] alive, double[] probabilities, double[] odds) {
        for (int arc = 0; arc < alive.length; arc++) {
            probabilities[arc] = alive[arc] ? Math.max(Math.abs(probabilities[arc]), MIN_PROBABILITY) : 0;
        }
        if (trees.kind.isDirected()) {
            Arrays.fill(odds, 0);
            for (int v = 0; v < network.root; v++) {
                directedOdds(network.start[v], network.start[v + 1], probabilities, odds);
            }
        } else {
            undirectedOdds(field, probabilities, odds);
        }
        Kernels.ACTIVE.log(odds, odds, odds.length);
        for (int e = 0; e < odds.length; e++) {
            odds[e] *= 0.5;
        }
    }

    /**
     * The odds p / (1 - p) of the arcs of one vertex. 1 - p is computed as the sum over the other arcs, which avoids
     * cancellation when p is near 1.
     */
    private void directedOdds(int from, int to, double[] probabilities, double[] odds) {
        int likeliest = from;
        double others = 0;
        for (int arc = from + 1; arc < to; arc++) {
            others += Math.min(probabilities[arc], probabilities[likeliest]);
            likeliest = probabilities[arc] > probabilities[likeliest] ? arc : likeliest;
        }
        for (int arc = from; arc < to; arc++) {
            if (network.edge[arc] != Network.VIRTUAL) {
                odds[network.edge[arc]] = probabilities[arc] / (probabilities[likeliest] - probabilities[arc] + others);
            }
        }
    }

    private void undirectedOdds(double[] field, double[] probabilities, double[] odds) {
        Arrays.fill(odds, 0);
        for (int v = 0; v < network.root; v++) {
            int possible = 0;
            int last = 0;
            for (int arc = network.start[v]; arc < network.start[v + 1]; arc++) {
                if (probabilities[arc] > 0) {
                    last = network.edge[arc];
                    odds[last] += probabilities[arc];
                    possible++;
                }
            }
            if (possible == 1) {
                odds[last] = Double.POSITIVE_INFINITY; // a bridge
            }
        }
        for (int e = 0; e < odds.length; e++) {
            odds[e] = field[e] == Double.POSITIVE_INFINITY ? field[e] : odds[e] / Math.max(1 - odds[e], 0x1p-54);
        }
        for (int e : trees.contracted) {
            odds[e] = Double.POSITIVE_INFINITY;
        }
    }
}
