package org.tiltwalk.matching.eliminate;

import org.tiltwalk.matching.precision.NumberArray;

/**
 * A dense skew-symmetric matrix in a workspace, with the steps that elimination and conditioning share. They keep only
 * its lower triangle right, until {@link #mirror}. The workspace starts with scratch places, and blocks follow.
 */
final class SkewBlock {
    static final int ONE = 0;

    /** The factor of {@link #update}. */
    static final int SCALE = 1;

    static final int WEIGHT = 2;
    static final int RESULT = 3;
    private static final int ROWS = 8;

    final NumberArray numbers;

    /** The greatest order of a block. */
    final int capacity;

    /** Two scratch rows for the caller. */
    final int first;

    final int second;

    /** After {@link #update}, the rows s·V and -s·U. */
    final int firstMultipliers;

    final int secondMultipliers;

    int at;
    int stride;
    private final int interleaved;

    /** @param room the numbers that the blocks take */
    SkewBlock(NumberArray kind, int order, int room) {
        capacity = Front.padded(order);
        first = ROWS;
        second = first + capacity;
        firstMultipliers = second + capacity;
        secondMultipliers = firstMultipliers + capacity;
        interleaved = secondMultipliers + capacity;
        numbers = kind.blank(start() + room);
        numbers.setOne(ONE);
    }

    static int room(int order) {
        return order * Front.padded(order);
    }

    /** Where the room for blocks starts. */
    int start() {
        return interleaved + 2 * capacity;
    }

    /** Becomes a block of zeros, so far into the room. */
    void reset(int offset, int order) {
        at = start() + offset;
        stride = Front.padded(order);
        numbers.clear(at, room(order));
    }

    int entry(int row, int column) {
        return at + row * stride + column;
    }

    /** The size of an entry, from either triangle. */
    double exponent(int row, int column) {
        return numbers.exponent(entry(Math.max(row, column), Math.min(row, column)));
    }

    /** Adds s·(VᵀU - UᵀV) to the leading block of some order, for the rows U and V at two places. */
    void update(int u, int v, int order) {
        int length = Front.padded(order);
        numbers.clear(firstMultipliers, length);
        numbers.clear(secondMultipliers, length);
        numbers.addScaled(firstMultipliers, 1, SCALE, v, length);
        numbers.addScaled(secondMultipliers, -1, SCALE, u, length);
        numbers.copy(interleaved, 2, 1, firstMultipliers, 1, order);
        numbers.copy(interleaved + 1, 2, 1, secondMultipliers, 1, order);
        for (int row = 0; row < order; row += ROWS) {
            int rows = Math.min(ROWS, order - row);
            numbers.addProduct(
                    entry(row, 0), stride, 1, interleaved + 2 * row, 2, u, v - u, rows, Front.padded(row + rows), 2);
        }
    }

    void readRow(int row, int order, int to) {
        numbers.copy(to, numbers, entry(row, 0), row);
        numbers.clear(to + row, stride - row);
        numbers.copy(to + row + 1, 1, -1, entry(row + 1, row), stride, order - row - 1);
    }

    void clearRow(int row, int order) {
        numbers.clear(entry(row, 0), row);
        numbers.clear(entry(row + 1, row), stride, order - row - 1);
    }

    /** Exchanges rows and columns i and j, where i < j. */
    void swap(int i, int j, int order) {
        numbers.swap(entry(i, 0), 1, 1, entry(j, 0), 1, i);
        numbers.swap(entry(i + 1, i), stride, -1, entry(j, i + 1), 1, j - i - 1);
        numbers.copy(entry(j, i), 1, -1, entry(j, i), 1, 1);
        numbers.swap(entry(j + 1, i), stride, 1, entry(j + 1, j), stride, order - j - 1);
    }

    /** Writes the upper triangle and the diagonal of the leading block. */
    void mirror(int order) {
        for (int row = 1; row < order; row++) {
            mirrorRow(row);
        }
        numbers.clear(at, stride + 1, order);
    }

    void mirrorRow(int row) {
        numbers.copy(entry(0, row), stride, -1, entry(row, 0), 1, row);
    }
}
