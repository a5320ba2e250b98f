package org.tiltwalk.internal.simd.matrix;

/**
 * The diagonal of (R + diag(ridge))⁻¹ for one symmetric R, in two parts that keep their relative precision however
 * large the ridge: entry i is 1 / (residual_i + ridge_i) + tail_i. An instance belongs to one thread.
 */
public interface RidgeCholesky {
    /** The ridges that one call takes. Its arrays are laid out as [item][lane]. */
    default int lanes() {
        return 1;
    }

    /** The items in those arrays, where any past R's order are padding. */
    int paddedOrder();

    /**
     * A lane whose matrix is not positive definite gets NaNs.
     *
     * @param residual gets each Cholesky pivot before its ridge is added
     * @param tail gets the sum of squares below the diagonal in each column of the factor's inverse
     */
    void factor(double[] ridge, double[] residual, double[] tail);
}
