package org.tiltwalk.tree.sample;

import java.util.Arrays;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.graph.Buckets;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.tree.eliminate.FillPattern;
import org.tiltwalk.tree.eliminate.WideElimination;
import org.tiltwalk.tree.eliminate.WideNumbers;
import org.tiltwalk.tree.network.Network;

/**
 * An exact sampler whose time does not depend on the weights. It undoes the elimination in reverse order, and at each
 * step holds a random tree of the Schur complement on the vertices restored so far.
 *
 * <p>An arc's weight in a Schur complement is a sum of real arcs and of paths through eliminated vertices, so the
 * sampler picks one term in proportion to its weight. When k is restored, the vertices whose terms pass through k
 * become its children. Then k picks a parent, by weight, among the neighbours that are not its descendants. This keeps
 * the law: given the other arcs and those children, the total weight of the trees with k is k's pivot times that of the
 * trees without it.
 */
public final class EliminationSampler {
    private static final int NONE = -1;

    private final Network network;
    private final FillPattern pattern;
    private final WideElimination factor;
    private final Buckets arcsOfCell;
    private final Buckets slotsFor;
    private final int[] owner;
    private final LinkCutForest forest;

    /** For each vertex k, a linked list of the vertices whose chosen term passes through k. */
    private final int[] firstThrough;

    private final int[] nextThrough;
    private final WideNumbers candidates;
    private final int[] labels;
    private final double[] scaledWeights;
    private int count;

    /** Indexes into the forward elimination, which all of a model's samplers share. */
    static final class Tables {
        final WideElimination factor;
        final Buckets arcsOfCell;

        /** For each vertex but the root, the slots in which earlier vertices have it as their neighbour. */
        final Buckets slotsFor;

        /** The vertex that each slot belongs to. */
        final int[] owner;

        Tables(WideElimination factor) {
            this.factor = factor;
            FillPattern pattern = factor.pattern;
            int[] neighbour = pattern.neighbour;
            arcsOfCell = new Buckets(pattern.cells(), factor.network.arcs(), arc -> factor.cellOfArc[arc]);
            slotsFor =
                    new Buckets(pattern.root, neighbour.length, s -> neighbour[s] == pattern.root ? -1 : neighbour[s]);
            owner = new int[neighbour.length];
            for (int k = 0; k < pattern.root; k++) {
                Arrays.fill(owner, pattern.start[k], pattern.start[k + 1], k);
            }
        }
    }

    EliminationSampler(Tables tables) {
        factor = tables.factor;
        network = factor.network;
        pattern = factor.pattern;
        arcsOfCell = tables.arcsOfCell;
        slotsFor = tables.slotsFor;
        owner = tables.owner;
        int degree = 0;
        for (int v = 0; v < network.root; v++) {
            degree = Math.max(degree, network.start[v + 1] - network.start[v]);
        }
        forest = new LinkCutForest(pattern.root + 1);
        firstThrough = new int[pattern.root];
        nextThrough = new int[pattern.root];
        labels = new int[pattern.root + degree];
        candidates = new WideNumbers(labels.length);
        scaledWeights = new double[labels.length];
    }

    /** Writes each vertex's arc. */
    public void draw(Rng rng, int[] chosen) {
        forest.reset();
        Arrays.fill(firstThrough, NONE);
        for (int k = pattern.root - 1; k >= 0; k--) {
            Workers.stopIfInterrupted();
            for (int i = firstThrough[k]; i != NONE; i = nextThrough[i]) {
                forest.cut(i);
            }
            for (int s = pattern.start[k]; s < pattern.start[k + 1]; s++) {
                int j = pattern.neighbour[s];
                if (factor.cells.mantissa[2 * s] > 0 && (firstThrough[k] == NONE || forest.root(j) == pattern.root)) {
                    candidates.add(addCandidate(j), factor.cells, 2 * s);
                }
            }
            attach(k, choose(rng), rng, chosen);
            for (int i = firstThrough[k]; i != NONE; ) {
                int next = nextThrough[i];
                attach(i, k, rng, chosen);
                i = next;
            }
        }
    }

    /** Links two vertices, and chooses whether that is by a real arc or through an earlier vertex. */
    private void attach(int child, int parent, Rng rng, int[] chosen) {
        forest.link(child, parent);
        int cell = pattern.cell(child, parent);
        for (int i = arcsOfCell.start[cell]; i < arcsOfCell.start[cell + 1]; i++) {
            candidates.add(addCandidate(arcsOfCell.members[i]), factor.arcs, arcsOfCell.members[i]);
        }
        int earlier = Math.min(child, parent);
        for (int i = slotsFor.start[earlier]; i < slotsFor.start[earlier + 1]; i++) {
            int slot = slotsFor.members[i];
            int other = pattern.slot(owner[slot], Math.max(child, parent));
            if (other >= 0) {
                int entering = 2 * (child == earlier ? slot : other) + 1;
                int leaving = 2 * (child == earlier ? other : slot);
                candidates.addProduct(addCandidate(~owner[slot]), factor.cells, entering, factor.cells, leaving);
            }
        }
        int label = choose(rng);
        if (label >= 0) {
            chosen[network.child[label]] = label;
        } else {
            nextThrough[child] = firstThrough[~label];
            firstThrough[~label] = child;
        }
    }

    /**
     * Adds a candidate with weight 0, and returns its index. A label is an arc, a neighbour, or ~k for a path through
     * k.
     */
    private int addCandidate(int label) {
        labels[count] = label;
        candidates.set(count, 0, 0);
        return count++;
    }

    /** Picks a candidate in proportion to its weight, returns its label, and empties the list. */
    private int choose(Rng rng) {
        long largest = Long.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            largest = Math.max(largest, candidates.exponent[i]);
        }
        double total = 0;
        for (int i = 0; i < count; i++) {
            scaledWeights[i] = candidates.mantissa[i] * WideNumbers.twoTo(candidates.exponent[i] - largest);
            total += scaledWeights[i];
        }
        int label = labels[rng.nextIndex(scaledWeights, count, total)];
        count = 0;
        return label;
    }
}
