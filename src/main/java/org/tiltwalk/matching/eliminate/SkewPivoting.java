package org.tiltwalk.matching.eliminate;

import org.tiltwalk.Workers;
import org.tiltwalk.matching.precision.NumberArray;

/**
 * Eliminates pairs of vertices from one assembled front (Bunch 1982). Only a vertex with no edge out of the region can be
 * a pivot. By size, it takes rook pivots that are not much smaller than the rest of their rows, and leaves the other
 * vertices to the parent (Duff and Reid 1983).
 */
final class SkewPivoting {
    /** Multipliers may be as large as 2 to this share of the bits. More would lose bits, and fewer delay more pivots. */
    private static final double SLACK = 0.1;

    private final SkewBlock block;
    private final int[] vertices;

    /** The vertices with an edge out of the region, which come first. */
    private final int boundary;

    /** The vertices not yet eliminated. */
    private int active;

    SkewPivoting(SkewBlock block, int[] vertices, int boundary) {
        this.block = block;
        this.vertices = vertices;
        this.boundary = boundary;
        active = vertices.length;
    }

    /** Eliminates the matched pairs, and returns how many vertices are left. */
    int byMatching(int[] mate) {
        for (int u = active - 1; u > boundary; u = Math.min(u, active) - 1) {
            int v = u - 1;
            while (v >= boundary && vertices[v] != mate[vertices[u]]) {
                v--;
            }
            if (v >= boundary) {
                eliminate(u, v);
            }
        }
        return active;
    }

    /** Eliminates the pairs that are large enough, and returns how many vertices are left. */
    int bySize() {
        int candidate = active;
        int failures = 0;
        while (active - boundary >= 2) {
            if (failures < active - boundary) {
                candidate = (candidate > boundary ? Math.min(candidate, active) : active) - 1;
                failures = tryFrom(candidate) ? 0 : failures + 1;
            } else if (active > 2 * boundary + 1) {
                // The boundary cannot match so many, so their block is not 0. This keeps fronts from growing.
                eliminateLargest();
            } else {
                break;
            }
        }
        return active;
    }

    private boolean tryFrom(int start) {
        int u = start;
        int v = largestInRow(u);
        for (int w = largestInRow(v); block.exponent(v, w) > block.exponent(u, v); w = largestInRow(v)) {
            u = v;
            v = w;
        }
        double limit = block.exponent(u, v) + SLACK * block.numbers.bits();
        for (int i = 0; i < boundary; i++) {
            if (block.exponent(u, i) > limit || block.exponent(v, i) > limit) {
                return false;
            }
        }
        eliminate(Math.max(u, v), Math.min(u, v));
        return true;
    }

    private void eliminateLargest() {
        int u = active - 1;
        int v = largestInRow(u);
        for (int i = boundary; i < active - 1; i++) {
            int j = largestInRow(i);
            if (block.exponent(i, j) > block.exponent(u, v)) {
                u = i;
                v = j;
            }
        }
        eliminate(Math.max(u, v), Math.min(u, v));
    }

    /** The column of a row's largest entry, among those that can be pivots. */
    private int largestInRow(int row) {
        int best = -1;
        double largest = Double.NEGATIVE_INFINITY;
        for (int i = active - 1; i >= boundary; i--) {
            if (i != row && block.exponent(row, i) > largest) {
                largest = block.exponent(row, i);
                best = i;
            }
        }
        return best;
    }

    /** Moves a pair to the end, takes the Schur complement, and leaves the multipliers in the pair's rows. */
    private void eliminate(int later, int earlier) {
        Workers.stopIfInterrupted();
        move(later, active - 1);
        move(earlier, active - 2);
        active -= 2;
        NumberArray numbers = block.numbers;
        int u = block.entry(active + 1, 0);
        int v = block.entry(active, 0);
        numbers.copy(SkewBlock.SCALE, u + active);
        numbers.invert(SkewBlock.SCALE);
        block.update(u, v, active);
        numbers.copy(u, numbers, block.firstMultipliers, active);
        numbers.copy(v, numbers, block.secondMultipliers, active);
        numbers.copy(v + active, u + active);
        numbers.copy(u + active, 1, -1, SkewBlock.SCALE, 1, 1);
    }

    private void move(int from, int to) {
        if (from != to) {
            block.swap(from, to, vertices.length);
            int vertex = vertices[from];
            vertices[from] = vertices[to];
            vertices[to] = vertex;
        }
    }
}
