package org.tiltwalk.internal.graph;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The left-right planarity test of de Fraysseix and Rosenstiehl, with its embedding (Brandes 2009), in linear time and with
 * no object for a vertex or an edge. A dart is a directed edge: 2e runs from edge e's tail, and 2e + 1 from its head.
 */
public final class LeftRight {
    private static final int NONE = -1;

    // A conflict pair is two intervals of back darts, each a low and a high end, that must lie on opposite sides.
    private static final int LEFT = 0;
    private static final int RIGHT = 2;
    private static final int LOW = 0;
    private static final int HIGH = 1;
    private static final int PAIR = 4;

    private final int[] origin;
    private final int[] height;
    /** The tree dart into each vertex. */
    private final int[] parent;

    // For each dart that the search follows. The lowpoints are the two least heights that it returns to.
    private final boolean[] followed;
    private final int[] lowpoint;
    private final int[] secondLowpoint;
    private final int[] lowpointDart;
    private final int[] stackBottom;
    /** A dart lies on the side of its reference, or on the right if it has none, unless it is {@link #opposite}. */
    private final int[] reference;

    private final boolean[] opposite;
    private final int[] stack;
    private int top;
    private boolean planar = true;

    /** For each dart of a simple graph, the next one around its origin in a planar drawing; null if there is none. */
    public static int @Nullable [] rotation(int vertices, int[] tail, int[] head) {
        return tail.length > 3L * vertices ? null : new LeftRight(vertices, tail, head).run();
    }

    private LeftRight(int vertices, int[] tail, int[] head) {
        origin = new int[2 * tail.length];
        Arrays.setAll(origin, dart -> (dart % 2 == 0 ? tail : head)[dart / 2]);
        height = filled(vertices);
        parent = filled(vertices);
        followed = new boolean[origin.length];
        lowpoint = new int[origin.length];
        secondLowpoint = new int[origin.length];
        lowpointDart = filled(origin.length);
        stackBottom = new int[origin.length];
        reference = filled(origin.length);
        opposite = new boolean[origin.length];
        stack = new int[PAIR * tail.length];
    }

    private static int[] filled(int length) {
        int[] array = new int[length];
        Arrays.fill(array, NONE);
        return array;
    }

    private int @Nullable [] run() {
        search(new Buckets(height.length, origin.length, dart -> origin[dart]), this::orient, this::raiseLowpoints);
        search(byNesting(false), this::test, dart -> {
            dropReturns(dart);
            integrate(dart);
        });
        if (!planar) {
            return null;
        }
        resolveSides();
        return embed(byNesting(true));
    }

    /** A depth-first search, in which {@code descends} sees each dart, and {@code ascends} each tree dart afterwards. */
    private void search(Buckets darts, IntPredicate descends, IntConsumer ascends) {
        int[] cursor = darts.start.clone();
        for (int root = 0; root < height.length; root++) {
            if (parent[root] != NONE) {
                continue;
            }
            height[root] = 0;
            int v = root;
            while (planar && (v != root || cursor[v] < darts.start[v + 1])) {
                if (cursor[v] < darts.start[v + 1]) {
                    int dart = darts.members[cursor[v]++];
                    v = descends.test(dart) ? origin[dart ^ 1] : v;
                } else {
                    ascends.accept(parent[v]);
                    v = origin[parent[v]];
                }
            }
        }
    }

    private boolean orient(int dart) {
        if (followed[dart ^ 1]) {
            return false;
        }
        int target = origin[dart ^ 1];
        followed[dart] = true;
        lowpoint[dart] = height[origin[dart]];
        secondLowpoint[dart] = lowpoint[dart];
        if (height[target] == NONE) {
            parent[target] = dart;
            height[target] = height[origin[dart]] + 1;
            return true;
        }
        lowpoint[dart] = height[target];
        raiseLowpoints(dart);
        return false;
    }

    /** Passes a finished dart's lowpoints up to the tree dart before it. */
    private void raiseLowpoints(int dart) {
        int above = parent[origin[dart]];
        if (above != NONE) {
            int second = Math.min(secondLowpoint[above], secondLowpoint[dart]);
            secondLowpoint[above] = lowpoint[dart] == lowpoint[above]
                    ? second
                    : Math.min(second, Math.max(lowpoint[dart], lowpoint[above]));
            lowpoint[above] = Math.min(lowpoint[above], lowpoint[dart]);
        }
    }

    /** The followed darts of each vertex: from the outermost to the innermost, or if signed from left to right. */
    private Buckets byNesting(boolean signed) {
        int middle = 2 * height.length;
        int[] sorted = new Buckets(2 * middle, origin.length, dart -> {
                    int depth = 2 * lowpoint[dart] + (secondLowpoint[dart] < height[origin[dart]] ? 1 : 0);
                    return followed[dart] ? middle + (signed && opposite[dart] ? -depth : depth) : NONE;
                })
                .members;
        Buckets darts = new Buckets(height.length, sorted.length, rank -> origin[sorted[rank]]);
        Arrays.setAll(darts.members, k -> sorted[darts.members[k]]);
        return darts;
    }

    private boolean test(int dart) {
        stackBottom[dart] = top;
        if (parent[origin[dart ^ 1]] == dart) {
            return true;
        }
        lowpointDart[dart] = dart;
        push(NONE, NONE, dart, dart);
        integrate(dart);
        return false;
    }

    private void push(int leftLow, int leftHigh, int rightLow, int rightHigh) {
        stack[top++] = leftLow;
        stack[top++] = leftHigh;
        stack[top++] = rightLow;
        stack[top++] = rightHigh;
    }

    /** Adds the constraints between a finished dart's returns and those of the earlier darts at its origin. */
    private void integrate(int dart) {
        if (lowpoint[dart] >= height[origin[dart]]) {
            return;
        }
        int above = parent[origin[dart]];
        if (lowpointDart[above] == NONE) {
            lowpointDart[above] = lowpointDart[dart];
            return;
        }
        int[] merged = {NONE, NONE, NONE, NONE};
        while (top > stackBottom[dart]) {
            top -= PAIR;
            int side = stack[top + LEFT + LOW] == NONE ? RIGHT : LEFT;
            planar &= stack[top + RIGHT - side + LOW] == NONE;
            if (lowpoint[stack[top + side + LOW]] > lowpoint[above]) {
                extend(merged, RIGHT, top + side);
            } else {
                reference[stack[top + side + LOW]] = lowpointDart[above];
            }
        }
        while (top > 0 && (conflicts(top - PAIR + LEFT, dart) || conflicts(top - PAIR + RIGHT, dart))) {
            top -= PAIR;
            int side = conflicts(top + RIGHT, dart) ? RIGHT : LEFT;
            planar &= !conflicts(top + RIGHT - side, dart);
            extend(merged, RIGHT, top + RIGHT - side);
            extend(merged, LEFT, top + side);
        }
        if (merged[LEFT + LOW] != NONE || merged[RIGHT + LOW] != NONE) {
            push(merged[LEFT + LOW], merged[LEFT + HIGH], merged[RIGHT + LOW], merged[RIGHT + HIGH]);
        }
    }

    private boolean conflicts(int interval, int dart) {
        return stack[interval + HIGH] != NONE && lowpoint[stack[interval + HIGH]] > lowpoint[dart];
    }

    /** Puts an interval of the stack below one side of a pair. */
    private void extend(int[] pair, int side, int interval) {
        if (stack[interval + LOW] == NONE) {
            return;
        }
        if (pair[side + LOW] == NONE) {
            pair[side + HIGH] = stack[interval + HIGH];
        } else {
            reference[pair[side + LOW]] = stack[interval + HIGH];
        }
        pair[side + LOW] = stack[interval + LOW];
    }

    /** Takes the darts that return to a tree dart's origin off the stack, and puts it on the side of its highest return. */
    private void dropReturns(int dart) {
        int v = origin[dart];
        while (top > 0 && Math.min(lowest(top - PAIR + LEFT), lowest(top - PAIR + RIGHT)) == height[v]) {
            top -= PAIR;
            if (stack[top + LEFT + LOW] != NONE) {
                opposite[stack[top + LEFT + LOW]] = true;
            }
        }
        if (top > 0) {
            trim(top - PAIR + LEFT, top - PAIR + RIGHT, v);
            trim(top - PAIR + RIGHT, top - PAIR + LEFT, v);
        }
        if (lowpoint[dart] < height[v]) {
            int left = stack[top - PAIR + LEFT + HIGH];
            int right = stack[top - PAIR + RIGHT + HIGH];
            reference[dart] = right == NONE || conflicts(top - PAIR + LEFT, right) ? left : right;
        }
    }

    private int lowest(int interval) {
        return stack[interval + LOW] == NONE ? Integer.MAX_VALUE : lowpoint[stack[interval + LOW]];
    }

    private void trim(int interval, int other, int vertex) {
        while (stack[interval + HIGH] != NONE && origin[stack[interval + HIGH] ^ 1] == vertex) {
            stack[interval + HIGH] = reference[stack[interval + HIGH]];
        }
        if (stack[interval + HIGH] == NONE && stack[interval + LOW] != NONE) {
            reference[stack[interval + LOW]] = stack[other + LOW];
            opposite[stack[interval + LOW]] = true;
            stack[interval + LOW] = NONE;
        }
    }

    /** Follows each chain of references, after which {@link #opposite} means on the left. */
    private void resolveSides() {
        for (int first = 0; first < origin.length; first++) {
            int length = 0;
            for (int dart = first; reference[dart] != NONE; dart = reference[dart]) {
                stack[length++] = dart;
            }
            while (length > 0) {
                int dart = stack[--length];
                opposite[dart] ^= opposite[reference[dart]];
                reference[dart] = NONE;
            }
        }
    }

    /** Starts each vertex's ring with its own darts and the one to its parent, and then splices in the returns. */
    private int[] embed(Buckets darts) {
        int[] next = new int[origin.length];
        int[] previous = new int[origin.length];
        Arrays.setAll(next, dart -> dart);
        Arrays.setAll(previous, dart -> dart);
        for (int v = 0; v < height.length; v++) {
            int last = parent[v] == NONE ? NONE : parent[v] ^ 1;
            for (int k = darts.start[v]; k < darts.start[v + 1]; k++) {
                if (last != NONE) {
                    splice(next, previous, last, darts.members[k]);
                }
                last = darts.members[k];
            }
        }
        int[] leftmost = new int[height.length];
        int[] child = new int[height.length];
        search(
                darts,
                dart -> {
                    int target = origin[dart ^ 1];
                    if (parent[target] == dart) {
                        leftmost[origin[dart]] = dart;
                        child[origin[dart]] = dart;
                        return true;
                    }
                    splice(next, previous, opposite[dart] ? previous[leftmost[target]] : child[target], dart ^ 1);
                    leftmost[target] = opposite[dart] ? dart ^ 1 : leftmost[target];
                    return false;
                },
                _ -> {});
        return next;
    }

    private static void splice(int[] next, int[] previous, int after, int dart) {
        next[dart] = next[after];
        previous[dart] = after;
        previous[next[after]] = dart;
        next[after] = dart;
    }
}
