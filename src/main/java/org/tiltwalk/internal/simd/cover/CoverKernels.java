package org.tiltwalk.internal.simd.cover;

import org.tiltwalk.internal.simd.Simd;

/** Sums of integers that are not negative. They are exact, so no order of summation can change them. */
public interface CoverKernels {
    CoverKernels ACTIVE = Simd.AVAILABLE ? new VectorCoverKernels() : new ScalarCoverKernels();

    int LONGEST = 1 << 15;

    /** Σ max(0, offered - held), over arrays of one length, which is at most {@link #LONGEST}. */
    long excess(int[] offered, int[] held);
}
