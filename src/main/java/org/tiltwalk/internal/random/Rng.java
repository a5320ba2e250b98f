package org.tiltwalk.internal.random;

import org.tiltwalk.internal.simd.Kernels;
import org.tiltwalk.internal.simd.SplitMix;

/** Random numbers keyed by (seed, draw, stream), so that no draw depends on what was drawn before it. */
public final class Rng {
    private final long seedKey;
    private long counter;

    /** Starts at stream 0 of draw 0. */
    public Rng(long seed) {
        seedKey = SplitMix.at(SplitMix.at(0x74696C7477616C6BL, 0) ^ seed, 0);
        start(0, 0);
    }

    /** Moves to the start of a stream. A draw's streams, such as one for each step of a path, are independent. */
    public Rng start(long draw, long stream) {
        counter = SplitMix.at(SplitMix.at(seedKey, draw), stream);
        return this;
    }

    public long nextLong() {
        counter += SplitMix.GAMMA;
        return SplitMix.mix(counter);
    }

    /** Uniform on [0, 1). */
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1p-53;
    }

    /** Uniform on [0, bound), to within one part in 2^33. */
    public int nextInt(int bound) {
        return (int) Math.unsignedMultiplyHigh(nextLong(), bound);
    }

    /** An index below {@code count}, in proportion to weights whose sum is {@code total}; never one of weight 0. */
    public int nextIndex(double[] weights, int count, double total) {
        double left = nextDouble() * total;
        int chosen = -1;
        for (int i = 0; i < count && left >= 0; i++) {
            if (weights[i] > 0) {
                chosen = i;
                left -= weights[i];
            }
        }
        return chosen;
    }

    /** Fills the first {@code length} places with independent uniform numbers in (0, 1). */
    public void uniforms(double[] out, int length) {
        Kernels.ACTIVE.uniforms(nextLong(), out, length);
    }

    /** Fills the first {@code length} places with independent standard normal numbers. */
    public void gaussians(double[] out, int length) {
        Kernels.ACTIVE.gaussians(nextLong(), out, length);
    }
}
