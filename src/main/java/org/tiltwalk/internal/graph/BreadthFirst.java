package org.tiltwalk.internal.graph;

/** Searches a graph in which vertex v has the neighbours from {@code start[v]} up to {@code start[v + 1]}. */
public final class BreadthFirst {
    private BreadthFirst() {}

    /**
     * Queues what the root reaches from place {@code first} on, and returns where that ends.
     *
     * @param level is 0 for a vertex that is still to be found, and gets 1 more than its distance from the root
     */
    public static int search(int[] start, int[] neighbour, int root, int[] level, int[] queue, int first) {
        int end = first;
        queue[end++] = root;
        level[root] = 1;
        for (int next = first; next < end; next++) {
            int v = queue[next];
            for (int k = start[v]; k < start[v + 1]; k++) {
                if (level[neighbour[k]] == 0) {
                    level[neighbour[k]] = level[v] + 1;
                    queue[end++] = neighbour[k];
                }
            }
        }
        return end;
    }
}
