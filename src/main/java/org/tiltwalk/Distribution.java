package org.tiltwalk;

import org.tiltwalk.internal.Fields;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.internal.PairMatrix;

/**
 * A law on the subsets of n items, or equally on {±1}^n, where +1 means "in the draw". It is immutable, and any number
 * of threads may share it.
 */
public interface Distribution {
    /** The number of items, n. They are numbered from 0. */
    int items();

    /** An oracle for one thread's use. Samplers take its answers to be exact. */
    Oracle oracle();

    /** Each item's probability of being in a draw. */
    default double[] marginals() {
        double[][] answer = {new double[items()]};
        oracle().evaluate(new double[][] {new double[items()]}, answer, 1);
        double[] marginals = answer[0];
        for (int i = 0; i < marginals.length; i++) {
            marginals[i] = LogSpace.probability(marginals[i]);
        }
        return marginals;
    }

    /**
     * The probability that two items are both in a draw: a symmetric n × n matrix, with the marginals on its diagonal.
     * Unless the family has a closed form, it takes one oracle call for each item.
     *
     * @throws InvalidInputException if the heap cannot hold the matrix, or the law has no exact oracle
     */
    default double[][] pairMarginals() {
        return PairMatrix.byPinning(this);
    }

    /**
     * This law times exp⟨field, x⟩, so that an item's odds gain a factor e^(2h). An entry of ±∞ pins its item.
     *
     * @throws InvalidInputException if the field has the wrong length or a NaN
     * @throws NoDrawException with the reason {@code CONDITIONS}, if no draw agrees with its pins, or {@code RANK} if
     *     they leave a DPP too few items for its size. A law that is known
     *     only by its oracle throws this when that is first called.
     */
    default Distribution tilt(double[] field) {
        return new TiltedDistribution(this, Fields.checkedCopy(field, items()));
    }

    /** This law, given that the draw holds every item of {@code include} and none of {@code exclude}. */
    default Distribution given(int[] include, int[] exclude) {
        return tilt(Fields.pins(items(), include, exclude));
    }
}
