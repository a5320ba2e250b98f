package org.tiltwalk.matching.eliminate;

import org.tiltwalk.matching.precision.NumberArray;

/**
 * What eliminating one region leaves.
 *
 * @param vertices those that pass to the parent, and then the pivots' pairs, the last eliminated first
 * @param kept how many pass to the parent
 * @param multipliers a row of L for each pivot vertex, as long as {@code vertices}. A pair's 2 × 2 block holds the pivot on
 *     its first diagonal place, and minus its reciprocal under that
 */
@SuppressWarnings("ArrayRecordComponent")
record SkewFront(int[] vertices, int kept, NumberArray multipliers) {
    int order() {
        return vertices.length;
    }

    /** Where a pivot vertex's row of multipliers starts. */
    int row(int index) {
        return (index - kept) * order();
    }
}
