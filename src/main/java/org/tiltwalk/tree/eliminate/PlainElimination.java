package org.tiltwalk.tree.eliminate;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.linalg.VectorOps;
import org.tiltwalk.tree.network.Network;

/** Sparse elimination in doubles. It hands a large dense end to {@link BlockElimination}. */
final class PlainElimination extends GthElimination.Reversible {
    private static final int SLOTS_A_PAIR_OF_PARTS = 96;
    private static final int MOST_PARTS = 16;

    private final double[] cells;
    private final double[] pivots;
    private final int sparseVertices;

    /** The reverse pass's sums for the current pivot: t at even indices, and g·p at odd ones. */
    private final double[] sums;

    private final int[][] partPlaces;
    private final double[][] partSums;

    PlainElimination(Network network, FillPattern pattern) {
        super(network, pattern);
        cells = new double[pattern.cells()];
        pivots = new double[pattern.root];
        sparseVertices = BlockElimination.firstVertex(pattern);
        sums = new double[2 * pattern.root];
        int widest = IntStream.range(0, sparseVertices).map(pattern::size).max().orElse(0);
        partPlaces = new int[parts(widest)][widest];
        partSums = new double[parts(widest)][2 * widest];
    }

    /** Replaces the arcs' weights by their probabilities, and says whether doubles had the range for it. */
    boolean solve(double[] arcs) {
        Arrays.fill(cells, 0);
        for (int arc = 0; arc < arcs.length; arc++) {
            cells[cellOfArc[arc]] += arcs[arc];
        }
        forward(sparseVertices);
        if (sparseVertices < pattern.root) {
            BlockElimination.solve(pattern, sparseVertices, cells);
        }
        reverse(sparseVertices);
        for (int arc = 0; arc < arcs.length; arc++) {
            arcs[arc] *= cells[cellOfArc[arc]];
        }
        boolean inRange = true;
        for (int k = 0; k < pattern.root; k++) {
            inRange &= RangeChecks.inRange(cells[2 * pattern.start[k + 1] - 2]);
        }
        return inRange;
    }

    @Override
    void pivot(int k, int from, int end) {
        double sum = 0;
        for (int s = from; s < end; s++) {
            sum += cells[2 * s];
        }
        pivots[k] = 1 / sum;
        for (int s = from; s < end; s++) {
            cells[2 * s] *= pivots[k];
        }
    }

    @Override
    void updateSchur(int a, int end, int[] places) {
        double leaving = cells[2 * a];
        double entering = cells[2 * a + 1];
        for (int b = a + 1; b < end; b++) {
            int cell = 2 * places[b - a];
            cells[cell] += entering * cells[2 * b];
            cells[cell + 1] += leaving * cells[2 * b + 1];
        }
    }

    @Override
    void accumulate(int from, int a, int end, int[] places) {
        accumulate(from, a, end, places, sums);
    }

    @Override
    void updateAll(int from, int end) {
        int parts = parts(end - from);
        if (parts == 1) {
            super.updateAll(from, end);
            return;
        }
        Workers.runLent(parts, (_, part) -> {
            int[] places = partPlaces[part];
            for (int a = from + part; a < end - 1; a += parts) {
                pattern.locate(a, end, places);
                updateSchur(a, end, places);
            }
        });
    }

    @Override
    void accumulateAll(int from, int end) {
        int parts = parts(end - from);
        if (parts == 1) {
            super.accumulateAll(from, end);
            return;
        }
        Workers.runLent(parts, (_, part) -> {
            int[] places = partPlaces[part];
            Arrays.fill(partSums[part], 0, 2 * (end - from), 0);
            for (int a = from + part; a < end - 1; a += parts) {
                pattern.locate(a, end, places);
                accumulate(from, a, end, places, partSums[part]);
            }
        });
        for (int part = 0; part < parts; part++) {
            VectorOps.addScaled(1, partSums[part], sums, 0, 2 * (end - from));
        }
    }

    /** The threads' shares of a pivot with this many neighbours. Each takes every so many slots, since the later ones are less work. */
    private static int parts(int slots) {
        return Math.clamp(slots / SLOTS_A_PAIR_OF_PARTS * 2L, 1, MOST_PARTS);
    }

    private void accumulate(int from, int a, int end, int[] places, double[] sums) {
        double leaving = cells[2 * a];
        double entering = cells[2 * a + 1];
        double row = 0;
        double column = 0;
        for (int b = a + 1; b < end; b++) {
            int cell = 2 * places[b - a];
            double there = cells[cell];
            double back = cells[cell + 1];
            row += cells[2 * b + 1] * back;
            column += cells[2 * b] * there;
            sums[2 * (b - from)] += entering * there;
            sums[2 * (b - from) + 1] += leaving * back;
        }
        sums[2 * (a - from)] += row;
        sums[2 * (a - from) + 1] += column;
    }

    @Override
    void finish(int k, int from, int end) {
        double mean = 0;
        for (int s = from; s < end; s++) {
            mean += cells[2 * s] * sums[2 * (s - from)];
        }
        for (int s = from; s < end; s++) {
            int sum = 2 * (s - from);
            cells[2 * s] = (1 + (sums[sum] - mean)) * pivots[k];
            cells[2 * s + 1] = sums[sum + 1];
            sums[sum] = 0;
            sums[sum + 1] = 0;
        }
    }
}
