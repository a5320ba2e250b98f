package org.tiltwalk.internal.graph;

import java.util.function.IntUnaryOperator;

/** Numbers grouped by a key, in compressed rows: the form of every adjacency list here. */
public final class Buckets {
    /** Bucket b holds {@code members[start[b]]} up to, and without, {@code members[start[b + 1]]}. */
    public final int[] start;

    /** Ascending within each bucket. */
    public final int[] members;

    /** Groups the numbers below {@code count} by their key, and leaves out those whose key is negative. */
    public Buckets(int buckets, int count, IntUnaryOperator key) {
        start = new int[buckets + 1];
        for (int member = 0; member < count; member++) {
            int bucket = key.applyAsInt(member);
            if (bucket >= 0) {
                start[bucket]++;
            }
        }
        for (int bucket = 0; bucket < buckets; bucket++) {
            start[bucket + 1] += start[bucket];
        }
        members = new int[start[buckets]];
        for (int member = count - 1; member >= 0; member--) {
            int bucket = key.applyAsInt(member);
            if (bucket >= 0) {
                members[--start[bucket]] = member;
            }
        }
    }

    public int size(int bucket) {
        return start[bucket + 1] - start[bucket];
    }
}
