package org.tiltwalk.internal.simd.subset;

/** The sums in plain Java. */
final class ScalarSubsetKernels implements SubsetKernels {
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

    @Override
    public int sharedBits(long[] first, long[] second) {
        return sharedBitsFrom(0, first, second);
    }

    static int sharedBitsFrom(int word, long[] first, long[] second) {
        int count = 0;
        for (int w = word; w < first.length; w++) {
            count += Long.bitCount(first[w] & second[w]);
        }
        return count;
    }

    @Override
    public void combine(double[] weights, int count, double[] panel, double[] sums) {
        for (int j = 0; j < WIDTH; j++) {
            double even = 0;
            double odd = 0;
            for (int k = 0; k < count; k += 4) {
                int at = k * WIDTH + j;
                even += weights[k] * panel[at] + weights[k + 2] * panel[at + 2 * WIDTH];
                odd += weights[k + 1] * panel[at + WIDTH] + weights[k + 3] * panel[at + 3 * WIDTH];
            }
            sums[j] = even + odd;
        }
    }
}
