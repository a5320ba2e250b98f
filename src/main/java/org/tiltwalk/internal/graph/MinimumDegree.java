package org.tiltwalk.internal.graph;

import java.util.Arrays;
import org.tiltwalk.Workers;

/**
 * A fill-reducing elimination order, by approximate minimum degree (Amestoy, Davis and Duff 1996).
 *
 * <p>It works on the quotient graph: an eliminated vertex is kept as a clique (an element) that stands for its fill, so
 * memory stays linear in the edges. Vertices with the same neighbours merge into one weighted supervariable, and are
 * eliminated together.
 */
public final class MinimumDegree {
    private static final int NONE = -1;
    private static final int[] NO_CLIQUE = {};

    private final int[] start;

    /** The list of vertex v, from {@code start[v]} to {@code end[v]}, holds both its cliques and its neighbours. */
    private final int[] lists;

    private final int[] end;
    private final int[][] cliques;

    /** How many vertices a vertex stands for or a clique holds; 0 once it is merged or absorbed. */
    private final int[] weight;

    private final int[] degree;
    private final int[] firstOfDegree;
    private final int[] next;
    private final int[] previous;

    /** Merged vertices form a ring. */
    private final int[] twin;

    private final long[] mark;
    private final int[] outside;
    private final int[] front;
    private final long[] hashes;
    private long stamp;
    private int lowest;

    private MinimumDegree(int vertices, int[] from, int[] to) {
        Buckets ends = new Buckets(vertices, 2 * from.length, h -> (h % 2 == 0 ? from : to)[h / 2]);
        start = ends.start;
        lists = ends.members;
        end = new int[vertices];
        cliques = new int[vertices][];
        weight = new int[vertices];
        degree = new int[vertices];
        firstOfDegree = new int[vertices + 1];
        next = new int[vertices];
        previous = new int[vertices];
        twin = new int[vertices];
        mark = new long[vertices];
        outside = new int[vertices];
        front = new int[vertices];
        hashes = new long[vertices];
        Arrays.fill(cliques, NO_CLIQUE);
        Arrays.fill(firstOfDegree, NONE);
        for (int v = 0; v < vertices; v++) {
            twin[v] = v;
            mark[v] = ++stamp;
            end[v] = start[v];
            for (int s = start[v]; s < start[v + 1]; s++) {
                int neighbour = (lists[s] % 2 == 0 ? to : from)[lists[s] / 2];
                if (mark[neighbour] != stamp) {
                    mark[neighbour] = stamp;
                    lists[end[v]++] = neighbour;
                }
            }
            degree[v] = end[v] - start[v];
        }
    }

    /**
     * The vertices of an undirected multigraph, in the order in which to eliminate them. It gives up once the triangular
     * factor has {@code fillLimit} entries, and lists the vertices that are left in their own order. A caller that refuses
     * so much fill is spared the time.
     */
    public static int[] order(int vertices, int[] from, int[] to, long fillLimit) {
        return new MinimumDegree(vertices, from, to).run(fillLimit);
    }

    private int[] run(long fillLimit) {
        int vertices = end.length;
        int active = 0;
        for (int v = vertices - 1; v >= 0; v--) {
            // Hubs go last: updating their lists would take quadratic time.
            if (degree[v] <= 16 + 10 * Math.sqrt(vertices)) {
                weight[v] = 1;
                enqueue(v);
                active++;
            }
        }
        int[] order = new int[vertices];
        boolean[] placed = new boolean[vertices];
        int count = 0;
        for (long fill = 0; count < active && fill < fillLimit; ) {
            Workers.stopIfInterrupted();
            while (firstOfDegree[lowest] == NONE) {
                lowest++;
            }
            int pivot = firstOfDegree[lowest];
            eliminate(pivot);
            for (int v = pivot; !placed[v]; v = twin[v]) {
                placed[v] = true;
                order[count++] = v;
                fill += weight[pivot];
            }
        }
        for (int v = 0; v < vertices; v++) {
            if (!placed[v]) {
                order[count++] = v;
            }
        }
        return order;
    }

    private void eliminate(int pivot) {
        dequeue(pivot);
        int size = gatherFront(pivot);
        measureCliques(size);
        int kept = 0;
        int total = 0;
        for (int f = 0; f < size; f++) {
            int v = front[f];
            int hash = updateList(v, pivot);
            if (end[v] - start[v] == 1) {
                merge(v, pivot);
            } else {
                total += weight[v];
                hashes[kept++] = (long) hash << 32 | v;
            }
        }
        mergeTwins(kept);
        size = 0;
        for (int f = 0; f < kept; f++) {
            int v = (int) hashes[f];
            if (weight[v] > 0) {
                degree[v] = Math.min(degree[v] + total - weight[v], end.length);
                enqueue(v);
                front[size++] = v;
            }
        }
        cliques[pivot] = Arrays.copyOf(front, size);
        weight[pivot] = total;
    }

    /** Collects and marks the vertices that the pivot reaches, and absorbs its cliques. */
    private int gatherFront(int pivot) {
        mark[pivot] = ++stamp;
        int size = 0;
        for (int s = start[pivot]; s < end[pivot]; s++) {
            int entry = lists[s];
            if (isClique(entry)) {
                for (int v : cliques[entry]) {
                    size = addToFront(v, size);
                }
                absorb(entry);
            } else {
                size = addToFront(entry, size);
            }
        }
        return size;
    }

    private int addToFront(int v, int size) {
        if (weight[v] == 0 || mark[v] == stamp) {
            return size;
        }
        mark[v] = stamp;
        dequeue(v);
        front[size] = v;
        return size + 1;
    }

    /** Finds how much of each clique that touches the front lies outside it. */
    private void measureCliques(int size) {
        for (int f = 0; f < size; f++) {
            int v = front[f];
            for (int s = start[v]; s < end[v]; s++) {
                int entry = lists[s];
                if (isClique(entry)) {
                    outside[entry] = (mark[entry] == stamp ? outside[entry] : weight[entry]) - weight[v];
                    mark[entry] = stamp;
                }
            }
        }
    }

    /** Replaces what the pivot's clique covers by that clique, bounds the degree outside it, and returns a hash. */
    private int updateList(int v, int pivot) {
        int kept = start[v];
        long beyond = 0;
        int hash = 0;
        for (int s = start[v]; s < end[v]; s++) {
            int entry = lists[s];
            int reach = isClique(entry) ? outside[entry] : mark[entry] == stamp ? 0 : weight[entry];
            if (reach > 0) {
                lists[kept++] = entry;
                beyond += reach;
                hash += entry;
            } else if (isClique(entry)) {
                absorb(entry);
            }
        }
        lists[kept] = pivot;
        end[v] = kept + 1;
        degree[v] = (int) Math.min(degree[v], beyond);
        return hash;
    }

    private void mergeTwins(int size) {
        Arrays.sort(hashes, 0, size);
        for (int f = 0; f < size; f++) {
            int v = (int) hashes[f];
            for (int g = f + 1; g < size && weight[v] > 0 && hashes[g] >> 32 == hashes[f] >> 32; g++) {
                int other = (int) hashes[g];
                if (weight[other] > 0 && sameList(v, other)) {
                    merge(other, v);
                }
            }
        }
    }

    private boolean sameList(int v, int other) {
        stamp++;
        for (int s = start[v]; s < end[v]; s++) {
            mark[lists[s]] = stamp;
        }
        boolean same = end[v] - start[v] == end[other] - start[other];
        for (int s = start[other]; same && s < end[other]; s++) {
            same = mark[lists[s]] == stamp;
        }
        return same;
    }

    private void merge(int v, int into) {
        weight[into] += weight[v];
        weight[v] = 0;
        int after = twin[into];
        twin[into] = twin[v];
        twin[v] = after;
    }

    private boolean isClique(int entry) {
        return cliques[entry].length > 0;
    }

    private void absorb(int clique) {
        cliques[clique] = NO_CLIQUE;
        weight[clique] = 0;
    }

    private void enqueue(int v) {
        next[v] = firstOfDegree[degree[v]];
        previous[v] = NONE;
        if (next[v] != NONE) {
            previous[next[v]] = v;
        }
        firstOfDegree[degree[v]] = v;
        lowest = Math.min(lowest, degree[v]);
    }

    private void dequeue(int v) {
        if (previous[v] == NONE) {
            firstOfDegree[degree[v]] = next[v];
        } else {
            next[previous[v]] = next[v];
        }
        if (next[v] != NONE) {
            previous[next[v]] = previous[v];
        }
    }
}
