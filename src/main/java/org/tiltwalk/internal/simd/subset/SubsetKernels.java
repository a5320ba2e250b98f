package org.tiltwalk.internal.simd.subset;

import org.tiltwalk.internal.simd.Processor;
import org.tiltwalk.internal.simd.Simd;

/** Short sums that greedy picks repeat many times. Both implementations give the same bits. */
public interface SubsetKernels {
    SubsetKernels ACTIVE =
            Simd.AVAILABLE && Processor.MASKS_AND_ROOTS ? new VectorSubsetKernels() : new ScalarSubsetKernels();

    int LONGEST = 1 << 15;

    /** The sums that {@link #combine} makes at once. */
    int WIDTH = Simd.padded(8);

    /** Σ max(0, offered - held), over numbers that are not negative. It has a term for each of {@code held}, at most {@link #LONGEST}. */
    long excess(int[] offered, int[] held);

    /** The number of bits that are set in both of two arrays of one length. */
    int sharedBits(long[] first, long[] second);

    /** sums[j] = Σ weights[k]·panel[k·WIDTH + j], over k below {@code count}, rounded up to a multiple of 4. */
    void combine(double[] weights, int count, double[] panel, double[] sums);
}
