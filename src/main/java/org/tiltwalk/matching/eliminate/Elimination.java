package org.tiltwalk.matching.eliminate;

import org.tiltwalk.matching.precision.NumberArray;

/**
 * K factored by a pass up the dissection, in any kind of number. A pass down is a selected inversion: it gives K⁻¹ on
 * each front from its parent's block (Takahashi, Fagan and Chin 1973). That step still holds after K has changed outside
 * the region, so a draw can fix edges on its way down without factoring again.
 *
 * <p>An {@code edge} is an index into the region's {@link SymbolicFactors#edges}. An instance belongs to one thread.
 */
interface Elimination {
    /** One number for each pair of vertices. Up to sign, their product is the total weight. */
    NumberArray pivots();

    /** The array that holds the places which the other methods return. */
    NumberArray numbers();

    /** Computes K⁻¹ on a region's front. The regions must come in descending order. */
    void invert(int region);

    /** The place of K⁻¹[head][tail], up to its sign. */
    int inverseEntry(int region, int edge);

    /** Computes an edge's probability, K[tail][head] · K⁻¹[head][tail], and returns its place. */
    int probability(int region, int edge);

    /** Updates K⁻¹ on the front for the condition that an edge is in the draw, or is not. */
    void fix(int region, int edge, boolean in);

    /** The same factorization, for another thread. */
    Elimination duplicate();
}
