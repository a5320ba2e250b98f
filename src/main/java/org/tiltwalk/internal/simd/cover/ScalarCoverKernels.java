package org.tiltwalk.internal.simd.cover;

/** The sums in plain Java. */
final class ScalarCoverKernels implements CoverKernels {
    @Override
    public long excess(int[] offered, int[] held) {
        return excessFrom(0, offered, held);
    }

    static long excessFrom(int first, int[] offered, int[] held) {
        long sum = 0;
        for (int j = first; j < held.length; j++) {
            sum += Math.max(0, offered[j] - held[j]);
        }
        return sum;
    }
}
