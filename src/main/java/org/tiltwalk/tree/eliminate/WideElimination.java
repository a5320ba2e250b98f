package org.tiltwalk.tree.eliminate;

import org.tiltwalk.InvalidInputException;
import org.tiltwalk.tree.network.ArcWeights;
import org.tiltwalk.tree.network.Network;

/** Sparse elimination with separate exponents, for weights of any spread. */
public final class WideElimination extends GthElimination.Reversible {
    /**
     * A log-weight further than this below its vertex's largest is raised to this floor, so that exponents fit a long.
     */
    private static final double FLOOR = -1e10;

    public final WideNumbers arcs;
    public final WideNumbers cells;
    private final WideNumbers pivots;
    private final WideNumbers sums;
    private final WideNumbers scalar = new WideNumbers(1);

    /**
     * To force a single child, arcs to the root are divided by 2^rootShift. The probability of a second child is then
     * below the smallest double.
     */
    private long rootShift;

    private double logTotal;
    private double magnitudes;

    WideElimination(Network network, FillPattern pattern) {
        super(network, pattern);
        arcs = new WideNumbers(network.arcs());
        cells = new WideNumbers(pattern.cells());
        pivots = new WideNumbers(pattern.root);
        sums = new WideNumbers(2 * pattern.root);
    }

    /** The forward pass. */
    void factor(ArcWeights weights) {
        boolean floored = load(weights);
        forward();
        scalar.set(0, 1, rootShift);
        for (int k = 0; k < pattern.root; k++) {
            scalar.set(0, scalar.mantissa[0] * pivots.mantissa[k], scalar.exponent[0] + pivots.exponent[k]);
        }
        double logPivots = StrictMath.log(scalar.mantissa[0]) + scalar.exponent[0] * WideNumbers.LN2;
        if (floored && logPivots < FLOOR / 2) {
            throw new InvalidInputException("every tree needs log-weights too far apart: the limit is 5e9");
        }
        logTotal = logPivots;
        magnitudes = Math.abs(logPivots);
        double compensation = 0;
        for (double shift : weights.shifts) {
            double sum = logTotal + shift;
            compensation += Math.abs(logTotal) >= Math.abs(shift) ? logTotal - sum + shift : shift - sum + logTotal;
            logTotal = sum;
            magnitudes += Math.abs(shift);
        }
        logTotal += compensation;
    }

    private boolean load(ArcWeights weights) {
        boolean floored = false;
        arcs.clear(network.arcs());
        rootShift = network.singleChild ? 1200 : 0;
        for (int v = 0; v < network.root; v++) {
            long least = 0;
            for (int arc = network.start[v]; arc < network.start[v + 1]; arc++) {
                if (weights.alive[arc]) {
                    floored |= weights.logs[arc] < FLOOR;
                    arcs.setExp(arc, Math.max(weights.logs[arc], FLOOR));
                    least = Math.min(least, arcs.exponent[arc]);
                }
            }
            // The choices of this vertex weigh between 2^least and 2^32.
            rootShift += network.singleChild ? Integer.SIZE - least : 0;
        }
        cells.clear(pattern.cells());
        for (int arc = 0; arc < network.arcs(); arc++) {
            arcs.exponent[arc] -= network.parent[arc] == network.root ? rootShift : 0;
            cells.add(cellOfArc[arc], arcs, arc);
        }
        return floored;
    }

    /** The logarithm of the total weight of the network's trees. */
    public double logTotal() {
        return logTotal;
    }

    /**
     * A bound on the error of {@link #logTotal}. Nothing is subtracted, so a pivot with c neighbours puts a relative
     * error of at most c + 3 roundings into each of c rows, and Z is linear in each row. The rounding of the weights
     * themselves adds a term in proportion to the sizes of their logarithms.
     */
    public double logTotalError() {
        double roundings = 2 * pattern.work + 6.0 * pattern.neighbour.length + 4.0 * network.arcs();
        return 0x1p-53 * (roundings + 8 * magnitudes);
    }

    /** Writes the arcs' probabilities. */
    void solve(ArcWeights weights, double[] probabilities) {
        factor(weights);
        reverse(pattern.root);
        for (int arc = 0; arc < probabilities.length; arc++) {
            probabilities[arc] = probability(arc);
        }
    }

    private double probability(int arc) {
        int cell = cellOfArc[arc];
        return arcs.mantissa[arc] * cells.mantissa[cell] * WideNumbers.twoTo(arcs.exponent[arc] + cells.exponent[cell]);
    }

    @Override
    void pivot(int k, int from, int end) {
        pivots.set(k, 0, 0);
        for (int s = from; s < end; s++) {
            pivots.add(k, cells, 2 * s);
        }
        pivots.normalize(k);
        for (int s = from; s < end; s++) {
            cells.setQuotient(2 * s, cells, 2 * s, pivots, k);
            cells.normalize(2 * s + 1);
        }
    }

    @Override
    void updateSchur(int a, int end, int[] places) {
        for (int b = a + 1; b < end; b++) {
            int cell = 2 * places[b - a];
            cells.addProduct(cell, cells, 2 * a + 1, cells, 2 * b);
            cells.addProduct(cell + 1, cells, 2 * a, cells, 2 * b + 1);
        }
    }

    @Override
    void accumulate(int from, int a, int end, int[] places) {
        for (int b = a + 1; b < end; b++) {
            int cell = 2 * places[b - a];
            sums.addProduct(2 * (a - from), cells, 2 * b + 1, cells, cell + 1);
            sums.addProduct(2 * (a - from) + 1, cells, 2 * b, cells, cell);
            sums.addProduct(2 * (b - from), cells, 2 * a + 1, cells, cell);
            sums.addProduct(2 * (b - from) + 1, cells, 2 * a, cells, cell + 1);
        }
    }

    @Override
    void finish(int k, int from, int end) {
        scalar.clear(1);
        for (int s = from; s < end; s++) {
            scalar.addProduct(0, cells, 2 * s, sums, 2 * (s - from));
        }
        for (int s = from; s < end; s++) {
            int sum = 2 * (s - from);
            sums.add(sum, -scalar.mantissa[0], scalar.exponent[0]);
            sums.add(sum, 1, 0);
            cells.setQuotient(2 * s, sums, sum, pivots, k);
            cells.set(2 * s + 1, sums.mantissa[sum + 1], sums.exponent[sum + 1]);
        }
        sums.clear(2 * (end - from));
    }
}
