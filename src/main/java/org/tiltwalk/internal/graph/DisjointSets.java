package org.tiltwalk.internal.graph;

import java.util.Arrays;

/** Union-find with union by size and path halving. */
public final class DisjointSets {
    /** A member's parent, or minus the size of the set that it represents. */
    private final int[] links;

    public DisjointSets(int members) {
        links = new int[members];
        reset();
    }

    /** Puts each member in a set of its own. */
    public void reset() {
        Arrays.fill(links, -1);
    }

    /** The member that represents the set. */
    public int find(int member) {
        int at = member;
        while (links[at] >= 0) {
            if (links[links[at]] >= 0) {
                links[at] = links[links[at]];
            }
            at = links[at];
        }
        return at;
    }

    /** Joins two members' sets, and says whether they were apart. */
    public boolean join(int first, int second) {
        int a = find(first);
        int b = find(second);
        if (a == b) {
            return false;
        }
        int larger = links[a] <= links[b] ? a : b;
        links[larger] = links[a] + links[b];
        links[a + b - larger] = larger;
        return true;
    }
}
