package org.tiltwalk.internal.simd;

/**
 * The product of a matrix with a batch of vectors that lie one in each lane: place {@code k * width + lane} holds
 * coordinate k of a vector. A lane's bits depend on neither the other lanes nor the implementation.
 */
public interface LaneProduct {
    LaneProduct ACTIVE = Simd.AVAILABLE ? new VectorLaneProduct() : new ScalarLaneProduct();

    /** c += a·b, where entry (i, k) of a is at {@code aFrom + i * rowStride + k * innerStride}. */
    void add(
            double[] a,
            int aFrom,
            int rowStride,
            int innerStride,
            int rows,
            int inner,
            double[] b,
            double[] c,
            int width);
}
