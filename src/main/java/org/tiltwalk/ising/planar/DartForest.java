package org.tiltwalk.ising.planar;

import java.util.Arrays;
import org.tiltwalk.internal.graph.Buckets;

/** A breadth-first spanning forest of the graph whose edge e joins the origins of the darts 2e and 2e + 1. */
final class DartForest {
    /** The vertices, each after its parent. The highest is first. */
    final int[] order;
    /** The dart from each vertex to its parent, or -1 at a root. */
    final int[] toParent;

    final int roots;

    DartForest(int vertices, int[] origin) {
        Buckets darts = new Buckets(vertices, origin.length, dart -> origin[dart]);
        order = new int[vertices];
        toParent = new int[vertices];
        Arrays.fill(toParent, -1);
        boolean[] seen = new boolean[vertices];
        int found = 0;
        int end = 0;
        int next = 0;
        for (int root = vertices - 1; root >= 0; root--) {
            if (!seen[root]) {
                seen[root] = true;
                order[end++] = root;
                found++;
            }
            for (; next < end; next++) {
                for (int k = darts.start[order[next]]; k < darts.start[order[next] + 1]; k++) {
                    int back = darts.members[k] ^ 1;
                    if (!seen[origin[back]]) {
                        seen[origin[back]] = true;
                        toParent[origin[back]] = back;
                        order[end++] = origin[back];
                    }
                }
            }
        }
        roots = found;
    }
}
