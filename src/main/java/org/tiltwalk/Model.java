package org.tiltwalk;

import org.tiltwalk.internal.Fields;

/** A distribution given by a weight for each draw, with a sampler of its own. */
public interface Model extends Distribution {
    /**
     * The natural logarithm of the total weight, or -∞ if no draw is valid. A tilt multiplies each draw's weight by
     * exp⟨h, x⟩ over the items that it does not pin, with x = -1 for an item that is left out.
     */
    double logNormalizer();

    /**
     * The natural logarithm of a draw's probability, or -∞ if it is impossible.
     *
     * @throws IllegalArgumentException if an item is out of range
     */
    double logProbability(int[] draw);

    /** The family's own sampler, which is exact unless its documentation says otherwise. */
    Sampler sampler(long seed);

    @Override
    Model tilt(double[] field);

    @Override
    default Model given(int[] include, int[] exclude) {
        return tilt(Fields.pins(items(), include, exclude));
    }
}
