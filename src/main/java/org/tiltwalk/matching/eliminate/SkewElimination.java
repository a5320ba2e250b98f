package org.tiltwalk.matching.eliminate;

import static org.tiltwalk.matching.eliminate.SkewBlock.ONE;
import static org.tiltwalk.matching.eliminate.SkewBlock.RESULT;
import static org.tiltwalk.matching.eliminate.SkewBlock.SCALE;
import static org.tiltwalk.matching.eliminate.SkewBlock.WEIGHT;

import org.tiltwalk.Workers;
import org.tiltwalk.matching.precision.NumberArray;

/** The pass down {@link SkewFactors}. It owns only a stack for the blocks of K⁻¹ on one path from the root. */
final class SkewElimination implements Elimination {
    private final SkewFactors factors;
    private final SkewBlock block;
    private final NumberArray numbers;
    private final int[] parent;
    private final int[] offset;

    /** Whether conditioning has left the current block's upper triangle behind. */
    private boolean stale;

    SkewElimination(SkewFactors factors) {
        this.factors = factors;
        parent = new int[factors.fronts.length];
        offset = new int[parent.length];
        int widest = 0;
        int room = 0;
        for (int region = parent.length - 1; region >= 0; region--) {
            int order = factors.fronts[region].order();
            int end = Math.addExact(offset[region], SkewBlock.room(order));
            for (int half : factors.halves(region)) {
                parent[half] = region;
                offset[half] = end;
            }
            widest = Math.max(widest, order);
            room = Math.max(room, end);
        }
        block = new SkewBlock(factors.weights, widest, room);
        numbers = block.numbers;
    }

    @Override
    public Elimination duplicate() {
        return new SkewElimination(factors);
    }

    @Override
    public NumberArray numbers() {
        return numbers;
    }

    @Override
    public NumberArray pivots() {
        NumberArray pivots = numbers.blank(factors.layout.mate.length / 2);
        int count = 0;
        for (SkewFront front : factors.fronts) {
            for (int i = front.kept(); i < front.order(); i += 2) {
                pivots.copy(count++, front.multipliers(), front.row(i) + i, 1);
            }
        }
        return pivots;
    }

    @Override
    public void invert(int region) {
        int above = factors.fronts[parent[region]].order();
        // In descending order a region follows its parent, or else a leaf, whose block is not read again.
        if (stale && parent[region] == region + 1) {
            block.mirror(above);
        }
        stale = false;
        SkewFront front = factors.fronts[region];
        block.reset(offset[region], front.order());
        int[] places = factors.inParent[region];
        for (int i = 0; i < places.length; i++) {
            int row = block.start() + offset[parent[region]] + places[i] * Front.padded(above);
            numbers.gather(block.entry(i, 0), row, places);
        }
        for (int i = front.kept(); i < front.order(); i += 2) {
            Workers.stopIfInterrupted();
            extend(front, i, i);
            numbers.copy(block.entry(i + 1, i), front.multipliers(), front.row(i + 1) + i, 1);
            extend(front, i + 1, i);
        }
    }

    /** Adds to a row of K⁻¹ its multipliers times the rows before its pair. */
    private void extend(SkewFront front, int row, int depth) {
        numbers.copy(block.first, front.multipliers(), front.row(row), depth);
        numbers.addProduct(
                block.entry(row, 0), 0, 1, block.first, 0, block.at, block.stride, 1, Front.padded(row), depth);
        block.mirrorRow(row);
    }

    @Override
    public int inverseEntry(int region, int edge) {
        return factors.lowerEntry(region, edge, block);
    }

    @Override
    public int probability(int region, int edge) {
        numbers.clear(RESULT, 1);
        numbers.addScaled(RESULT, -factors.loadWeight(region, edge, block), WEIGHT, inverseEntry(region, edge), 1);
        return RESULT;
    }

    /**
     * Deleting the edge's ends u and v from K is a Schur complement of K⁻¹, with the scale 1 / K⁻¹[u][v]. Deleting the
     * edge is the same update with the scale K[u][v] / (1 - p), by Woodbury's formula.
     */
    @Override
    public void fix(int region, int edge, boolean in) {
        int[] ends = factors.ends[region];
        int u = Math.max(ends[2 * edge], ends[2 * edge + 1]);
        int v = Math.min(ends[2 * edge], ends[2 * edge + 1]);
        int order = factors.fronts[region].order();
        if (in) {
            numbers.copy(SCALE, block.entry(u, v));
            numbers.invert(SCALE);
        } else {
            int sign = factors.loadWeight(region, edge, block);
            numbers.copy(RESULT, ONE);
            numbers.addScaled(RESULT, sign, WEIGHT, block.entry(u, v), 1);
            numbers.invert(RESULT);
            numbers.clear(SCALE, 1);
            numbers.addScaled(SCALE, sign, WEIGHT, RESULT, 1);
        }
        block.readRow(u, order, block.first);
        block.readRow(v, order, block.second);
        block.update(block.first, block.second, order);
        if (in) {
            block.clearRow(u, order);
            block.clearRow(v, order);
        }
        stale = true;
    }
}
