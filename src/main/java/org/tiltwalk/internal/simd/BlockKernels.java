package org.tiltwalk.internal.simd;

/** Row operations on blocks that lie in one array. Both implementations give the same bits. */
public interface BlockKernels {
    BlockKernels ACTIVE = Simd.AVAILABLE ? new VectorBlockKernels() : new ScalarBlockKernels();

    /** Adds {@code scale} times the {@code length} numbers at {@code from} to those at {@code to}. */
    void addScaled(double[] numbers, int to, double scale, int from, int length);
}
