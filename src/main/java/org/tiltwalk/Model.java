package org.tiltwalk;

import org.tiltwalk.internal.Fields;

/** A distribution given by a weight for each draw, with a sampler of its own. */
public interface Model extends Distribution, Countable {
    /**
     * The natural logarithm of the total weight, or -∞ if no draw is valid. A tilt multiplies each draw's weight by
     * exp⟨h, x⟩ over the items that it does not pin, with x = -1 for an item that is left out.
     */
    @Override
    double logNormalizer();

    /** Whether the model is within the limits of its exact oracle. If not, {@link #marginals()} may refuse. */
    default boolean hasExactMarginals() {
        return true;
    }

    /** The exact marginals if it {@linkplain #hasExactMarginals has them}, and otherwise the default estimate. */
    default MarginalEstimate marginals(long seed) {
        return hasExactMarginals() ? MarginalEstimate.exact(marginals()) : estimateMarginals(seed, 0);
    }

    /** Estimates the marginals of a model of any size from this many draws; 0 is the family's default number. */
    default MarginalEstimate estimateMarginals(long seed, int draws) {
        return MarginalEstimate.ofFrequencies(sampler(seed), items(), draws);
    }

    /**
     * The natural logarithm of a draw's probability, or -∞ if it is impossible.
     *
     * @throws InvalidInputException if an item is out of range
     */
    double logProbability(int[] draw);

    /**
     * The family's own sampler. It is exact wherever that is affordable, and its {@link Sampler#accuracy} tells.
     *
     * @throws NoDrawException if no draw exists
     */
    Sampler sampler(long seed);

    /**
     * Does now all the set-up that {@link #sampler}'s draws would otherwise do when they first need it, such as a
     * factorization, so that no later request pays for it. It changes no draw.
     *
     * @throws NoDrawException if no draw exists
     */
    default void prepare() {
        sampler(0).sample();
    }

    /** {@inheritDoc} A model refuses such pins at once. */
    @Override
    Model tilt(double[] field);

    @Override
    default Model given(int[] include, int[] exclude) {
        return tilt(Fields.pins(items(), include, exclude));
    }
}
