package org.tiltwalk.tree.eliminate;

import org.tiltwalk.Workers;
import org.tiltwalk.tree.network.Network;

/**
 * Gaussian elimination of the Laplacian without subtraction (Grassmann, Taksar and Heyman 1985), on a sparse pattern.
 * Subclasses supply the arithmetic. Let w[i][j] be the weight of i choosing j as its parent. Eliminating k computes the
 * pivot d = Σ w[k][j] and the row p = w[k][·] / d, and then adds w[i][k] p[j] to each w[i][j]. By the matrix-tree
 * theorem, the product of the pivots is the total weight Z.
 *
 * <p>The reverse pass is reverse-mode differentiation, and overwrites w with g = ∂ ln Z / ∂w. With sums over the
 * vertices after k, g[i][k] = Σ g[i][j] p[j], t[j] = Σ w[i][k] g[i][j], and g[k][j] = (1 + t[j] - p·t) / d. The
 * marginal probability of an arc from i to j is its weight times g[i][j].
 */
public abstract class GthElimination {
    public final Network network;
    public final FillPattern pattern;
    public final int[] cellOfArc;

    /** Holds the result of {@link FillPattern#locate}. */
    private final int[] places;

    GthElimination(Network network, FillPattern pattern) {
        pattern.cells();
        this.network = network;
        this.pattern = pattern;
        cellOfArc = pattern.cellsOfArcs(network);
        places = new int[pattern.root + 1];
    }

    /** Divides the row of k, whose slots are given, by its sum. */
    abstract void pivot(int k, int from, int end);

    /**
     * The Schur update: adds w[i][k] p[j] in both directions between the neighbour of slot a and those of the later
     * slots.
     */
    abstract void updateSchur(int a, int end, int[] places);

    final void forward() {
        forward(pattern.root);
    }

    /** Eliminates the first {@code count} vertices. */
    final void forward(int count) {
        for (int k = 0; k < count; k++) {
            Workers.stopIfInterrupted();
            pivot(k, pattern.start[k], pattern.start[k + 1]);
            updateAll(pattern.start[k], pattern.start[k + 1]);
        }
    }

    /** All the Schur updates of the pivot whose slots are given. */
    void updateAll(int from, int end) {
        for (int a = from; a < end - 1; a++) {
            pattern.locate(a, end, places);
            updateSchur(a, end, places);
        }
    }

    /** An elimination that also gives probabilities. */
    abstract static class Reversible extends GthElimination {
        Reversible(Network network, FillPattern pattern) {
            super(network, pattern);
        }

        /** Adds to g·p and t the terms that join the neighbour of slot a to those of the slots after it. */
        abstract void accumulate(int from, int a, int end, int[] places);

        void accumulateAll(int from, int end) {
            for (int a = from; a < end - 1; a++) {
                pattern.locate(a, end, super.places);
                accumulate(from, a, end, super.places);
            }
        }

        /** Writes row and column k of g, and clears the sums. */
        abstract void finish(int k, int from, int end);

        /** The reverse pass over the first {@code count} vertices. */
        final void reverse(int count) {
            for (int k = count - 1; k >= 0; k--) {
                int from = pattern.start[k];
                int end = pattern.start[k + 1];
                accumulateAll(from, end);
                finish(k, from, end);
                Workers.stopIfInterrupted();
            }
        }
    }
}
