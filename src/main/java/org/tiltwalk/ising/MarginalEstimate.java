package org.tiltwalk.ising;

import java.util.Arrays;
import org.tiltwalk.Sampler;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.LogSpace;

/**
 * Each item's probability of being up, estimated from independent draws. A draw counts as the spin's probability given
 * the others, which varies less than the spin does.
 */
public final class MarginalEstimate {
    private final double[] probabilities;
    private final double[] standardErrors;

    MarginalEstimate(SpinSystem system, Sampler sampler, int draws) {
        if (draws < 2) {
            throw new IllegalArgumentException("a standard error needs at least 2 draws, not " + draws);
        }
        probabilities = Arrays.stream(system.tilt).map(tilt -> tilt > 0 ? 1 : 0).toArray();
        standardErrors = new double[system.items()];
        double[] squares = new double[system.size];
        int[] draw = new int[sampler.maxSize()];
        boolean[] up = new boolean[system.size];
        for (int done = 0; done < draws; done++) {
            Workers.stopIfInterrupted();
            system.fromDraw(draw, sampler.sample(draw), up);
            for (int i = 0; i < system.size; i++) {
                double probability = LogSpace.probability(system.localField(i, up));
                double mean = done == 0 ? probability : probabilities[system.item[i]];
                probabilities[system.item[i]] = mean + (probability - mean) / (done + 1);
                squares[i] += (probability - mean) * (probability - mean) * done / (done + 1);
            }
        }
        for (int i = 0; i < system.size; i++) {
            // The 1 stands for a mode too rare to have been drawn, so that no free spin claims to be exact.
            standardErrors[system.item[i]] = Math.sqrt((squares[i] + 1) / draws / (draws - 1));
        }
    }

    public double[] probabilities() {
        return probabilities.clone();
    }

    /** The error from the number of draws, which leaves out any bias of the sampler. It is 0 for a pinned item. */
    public double[] standardErrors() {
        return standardErrors.clone();
    }
}
