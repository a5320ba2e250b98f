package org.tiltwalk;

import java.math.BigInteger;
import java.util.Optional;

/** Structures whose total weight is known to within a stated error, and exactly where it is an integer. */
public interface Countable {
    /** The natural logarithm of the total weight, or -∞ if no draw is valid. */
    double logNormalizer();

    /**
     * A bound on the error of {@link #logNormalizer}, and so on the relative error of the total weight. The default
     * allows for the rounding of a sum in which nothing cancels.
     */
    default double logNormalizerError() {
        double log = logNormalizer();
        return log == Double.NEGATIVE_INFINITY ? 0 : 1e-14 * Math.max(Math.abs(log), 10);
    }

    /**
     * The total weight as an exact integer. It is empty if a weight is not an integer under 2^31, if a finite field
     * tilts the model, if it would take more than a few seconds, or if the family has no exact arithmetic.
     */
    default Optional<BigInteger> exactCount() {
        return Optional.empty();
    }
}
