package org.tiltwalk.cli.graph.picture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Reingold and Tilford's layered layout. Sibling subtrees are pushed together until they are 1 apart at some depth, and
 * a parent is centred over its children, so no edges cross and no vertices coincide.
 */
final class TidyTree {
    private TidyTree() {}

    /** Sets {@code x} for a tree whose vertices come in breadth-first {@code order}, at the given depths. */
    static void place(Neighbours neighbours, int[] order, int[] depths, double[] x) {
        Map<Integer, Contour> contours = new HashMap<>();
        // From the leaves up, x is relative to the parent.
        for (int at = order.length - 1; at >= 0; at--) {
            int parent = order[at];
            Contour siblings = new Contour();
            double last = 0;
            for (int child : neighbours.of(parent)) {
                if (depths[child] > depths[parent]) {
                    Contour next = Objects.requireNonNull(contours.remove(child));
                    last = siblings.clearance(next);
                    x[child] = last;
                    next.offset += last;
                    siblings = siblings.merge(next);
                }
            }
            for (int child : neighbours.of(parent)) {
                x[child] -= depths[child] > depths[parent] ? last / 2 : 0;
            }
            siblings.offset -= last / 2;
            siblings.levels.add(new double[] {-siblings.offset, -siblings.offset});
            contours.put(parent, siblings);
        }
        for (int parent : order) {
            for (int child : neighbours.of(parent)) {
                x[child] += depths[child] > depths[parent] ? x[parent] : 0;
            }
        }
    }

    /** The leftmost and rightmost positions at each depth of some subtrees. */
    private static final class Contour {
        /** Deepest first, and less {@code offset}, so that adding a parent and shifting take constant time. */
        final List<double[]> levels = new ArrayList<>();

        double offset;

        /** How far to shift a contour to put it on the right of this one. */
        double clearance(Contour right) {
            double shift = 0;
            for (int depth = 0; depth < Math.min(levels.size(), right.levels.size()); depth++) {
                shift = Math.max(shift, level(depth)[1] + offset + 1 - right.level(depth)[0] - right.offset);
            }
            return shift;
        }

        /** Writes into the deeper of the two, which keeps the whole layout linear in time. */
        Contour merge(Contour right) {
            Contour deeper = levels.size() > right.levels.size() ? this : right;
            for (int depth = 0; depth < Math.min(levels.size(), right.levels.size()); depth++) {
                deeper.level(depth)[0] = level(depth)[0] + offset - deeper.offset;
                deeper.level(depth)[1] = right.level(depth)[1] + right.offset - deeper.offset;
            }
            return deeper;
        }

        private double[] level(int depth) {
            return levels.get(levels.size() - 1 - depth);
        }
    }
}
