package org.tiltwalk.dpp.greedy;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;
import org.tiltwalk.Workers;
import org.tiltwalk.dpp.kernel.Gains;
import org.tiltwalk.internal.simd.Kernels;

/**
 * Finds the item that adds most to an objective: the largest gain, weight × residual (Minoux 1978). Residuals only fall as items
 * are picked, so an old one is an upper bound, and is brought up to date only if it could still win. Most items are then
 * seldom read, and those of low weight never.
 */
public final class LazyGreedy {
    /** The bounds are scanned by blocks of this many items. Unlike a heap, that visits the items in memory order. */
    private static final int BLOCK = 16;

    /** A smaller gain could lose to a weight that has underflowed, so the weights are scaled up first. */
    private static final double LEAST_SAFE_GAIN = 1e-150;

    private final DiminishingGains gains;
    private final Consumer<double[]> logWeights;

    /** Relative to the heaviest item that was left when they were last computed. */
    private final double[] weights;

    private final double[] residuals;
    private final double[] blockBounds;
    private final BitSet removed = new BitSet();
    private final int[] batch;
    private final double[] batchBounds;
    /** The block whose bound may be too high. It is scanned once the search has left it. */
    private int changedBlock;

    private int best;
    private double bestResidual;

    // The gains that beat the best: a tie goes to the lower number.
    private double neededBefore;
    private double neededAfter;

    /** {@code logWeights} fills an array with the items' log-weights, and -∞ leaves an item out. */
    public LazyGreedy(DiminishingGains gains, int items, Consumer<double[]> logWeights) {
        this.gains = gains;
        this.logWeights = logWeights;
        weights = new double[items];
        residuals = new double[items];
        blockBounds = new double[Math.ceilDiv(items, BLOCK)];
        batch = new int[gains.batchSize()];
        batchBounds = new double[batch.length];
        forgetResiduals();
    }

    /** The item of greatest gain, the first of them if several tie, or -1 if every residual is 0. */
    public int best() {
        do {
            search();
        } while (neededAfter < LEAST_SAFE_GAIN && reweigh());
        return best;
    }

    /** The residual of the item that {@link #best} returned. */
    public double bestResidual() {
        return bestResidual;
    }

    /** Picks an item. */
    public void add(int item) {
        gains.add(item);
        remove(item);
        if (gains.boundAll(residuals)) {
            rescanAll();
        }
    }

    /** Leaves an item out from now on. */
    public void remove(int item) {
        removed.set(item);
        residuals[item] = 0;
        rescan(item / BLOCK);
    }

    public boolean isRemoved(int item) {
        return removed.get(item);
    }

    /** Forgets the residuals. They rise when a pick is taken back, and the old ones are then no bounds. */
    public void forgetResiduals() {
        Arrays.fill(residuals, 1);
        for (int i = removed.nextSetBit(0); i >= 0; i = removed.nextSetBit(i + 1)) {
            residuals[i] = 0;
        }
        reweigh();
    }

    /** Reads the log-weights again, and returns whether any item is left. */
    public boolean reweigh() {
        logWeights.accept(weights);
        double heaviest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < weights.length; i++) {
            // A residual is NaN if the caller has changed rows that are read in place. The search must still end.
            if (!(residuals[i] > 0)) {
                residuals[i] = 0;
                weights[i] = Double.NEGATIVE_INFINITY;
            } else if (weights[i] > heaviest) {
                heaviest = weights[i];
            }
        }
        boolean any = heaviest > Double.NEGATIVE_INFINITY;
        double origin = any ? heaviest : 0;
        for (int i = 0; i < weights.length; i++) {
            weights[i] -= origin;
        }
        Kernels.ACTIVE.exp(1, weights, weights, weights.length);
        rescanAll();
        return any;
    }

    private void rescanAll() {
        for (int block = 0; block < blockBounds.length; block++) {
            rescan(block);
        }
    }

    private void search() {
        Workers.stopIfInterrupted();
        best = -1;
        neededBefore = 0;
        neededAfter = 0;
        if (weights.length == 0) {
            return;
        }
        update(chooseFavourites());
        int count = 0;
        for (int block = 0; block < blockBounds.length; block++) {
            if (blockBounds[block] > needed(block * BLOCK)) {
                for (int i = block * BLOCK; i < Math.min(weights.length, (block + 1) * BLOCK); i++) {
                    if (couldWin(i)) {
                        batch[count++] = i;
                        if (count == batch.length) {
                            update(count);
                            count = 0;
                        }
                    }
                }
            }
        }
        update(count);
        rescan(changedBlock);
    }

    private double needed(int item) {
        return item < best ? neededBefore : neededAfter;
    }

    private boolean couldWin(int item) {
        return weights[item] * residuals[item] > needed(item);
    }

    /** Fills the batch with the leaders of the blocks whose bounds are highest, and returns how many there are. */
    private int chooseFavourites() {
        int most = gains.favourites();
        int count = 0;
        double least = 0;
        for (int block = 0; block < blockBounds.length; block++) {
            if (blockBounds[block] > least) {
                int at = count < most ? count++ : most - 1;
                for (; at > 0 && blockBounds[batch[at - 1]] < blockBounds[block]; at--) {
                    batch[at] = batch[at - 1];
                }
                batch[at] = block;
                least = count < most ? 0 : blockBounds[batch[most - 1]];
            }
        }
        for (int k = 0; k < count; k++) {
            double highest = blockBounds[batch[k]];
            batch[k] *= BLOCK;
            while (weights[batch[k]] * residuals[batch[k]] < highest) {
                batch[k]++;
            }
        }
        return count;
    }

    private void update(int count) {
        if (count == 0) {
            return;
        }
        gains.bound(batch, count, batchBounds);
        for (int k = 0; k < count; k++) {
            int item = batch[k];
            residuals[item] = batchBounds[k];
            if (couldWin(item)) {
                residuals[item] = gains.residual(item, batchBounds[k], neededBefore / weights[item] * (1 - Gains.TIE));
                if (couldWin(item)) {
                    best = item;
                    bestResidual = residuals[item];
                    neededBefore = weights[item] * bestResidual * (1 - Gains.TIE);
                    neededAfter = weights[item] * bestResidual * (1 + Gains.TIE);
                }
            }
            if (item / BLOCK != changedBlock) {
                rescan(changedBlock);
                changedBlock = item / BLOCK;
            }
        }
    }

    /** Positive doubles order as their bits do, and the maximum of longs takes no branch. */
    private void rescan(int block) {
        long highest = 0;
        int first = block * BLOCK;
        if (first + BLOCK <= weights.length) {
            for (int i = 0; i < BLOCK; i++) {
                highest = Math.max(highest, Double.doubleToRawLongBits(weights[first + i] * residuals[first + i]));
            }
        } else {
            for (int i = first; i < weights.length; i++) {
                highest = Math.max(highest, Double.doubleToRawLongBits(weights[i] * residuals[i]));
            }
        }
        blockBounds[block] = Double.longBitsToDouble(highest);
    }
}
