package org.tiltwalk.internal.simd.matrix;

import org.tiltwalk.internal.simd.Processor;
import org.tiltwalk.internal.simd.Simd;

/**
 * A chain of Givens rotations along one row, as a running sum. Each rotation waits for the number that the one before carries on.
 * But in units of the product of the cosines so far, that number is a prefix sum, which lanes can form together.
 */
public interface GivensScan {
    GivensScan ACTIVE = Simd.AVAILABLE && Processor.MASKS_AND_ROOTS && (Simd.LANES == 4 || Simd.LANES == 8)
            ? new VectorGivensScan()
            : new ScalarGivensScan();

    /** The unit returns to 1 after this many rotations, so that it cannot underflow. */
    int BLOCK = 8;

    /**
     * For each k below {@code length}, adds weights[k]·row[k] to a sum, and sets row[k] to gains[k]·sum + cosines[k]·row[k + 1].
     * If k ends a block, it then multiplies the sum by units[k]. Returns the sum, whose last bits depend on the lane count.
     */
    double apply(double[] row, int length, double[] weights, double[] gains, double[] cosines, double[] units);
}
