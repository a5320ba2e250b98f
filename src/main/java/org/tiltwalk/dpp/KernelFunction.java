package org.tiltwalk.dpp;

/**
 * A kernel of your own: the similarity of two items, given their numbers. It must be symmetric and positive semidefinite, and
 * always give the same answer. Several threads may call it at once.
 */
@FunctionalInterface
public interface KernelFunction {
    double between(int i, int j);

    /** The same, for a kernel that is quicker on one item against many. */
    @FunctionalInterface
    interface Batch {
        /** Sets {@code into[k]} to the kernel of {@code item} and {@code others[k]}, for each k below {@code count}. It must not change or keep {@code others}. */
        void against(int item, int[] others, int count, double[] into);
    }
}
