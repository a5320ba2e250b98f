package org.tiltwalk;

import java.util.Arrays;
import org.tiltwalk.internal.Require;

/**
 * Each item's probability of being in a draw, with its standard error. The arrays belong to the caller.
 *
 * @param standardErrors the error from the length of the run, which leaves out any bias of the sampler
 * @param states how many draws, or states of a chain, were averaged; 0 if the probabilities are exact
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to box.
public record MarginalEstimate(double[] probabilities, double[] standardErrors, long states) {
    private static final int MOST_DRAWS = 100_000_000;
    /** Every standard error is then under 0.016. */
    private static final int DEFAULT_DRAWS = 1000;

    public static MarginalEstimate exact(double[] probabilities) {
        return new MarginalEstimate(probabilities, new double[probabilities.length], 0);
    }

    /** The errors are binomial at (count + 1) / (draws + 2), so that an item never or always drawn claims no certainty. */
    static MarginalEstimate ofFrequencies(Sampler sampler, int items, int wanted) {
        Require.that(wanted >= 0 && wanted <= MOST_DRAWS, "an estimate takes 1 to 100,000,000 draws", wanted);
        int draws = wanted == 0 ? DEFAULT_DRAWS : wanted;
        int[] counts = new int[items];
        int[] draw = new int[sampler.maxSize()];
        for (int done = 0; done < draws; done++) {
            int size = sampler.sample(draw);
            for (int i = 0; i < size; i++) {
                counts[draw[i]]++;
            }
        }
        return new MarginalEstimate(
                Arrays.stream(counts)
                        .mapToDouble(count -> (double) count / draws)
                        .toArray(),
                Arrays.stream(counts)
                        .mapToDouble(count -> (count + 1.0) / (draws + 2))
                        .map(p -> Math.sqrt(p * (1 - p) / draws))
                        .toArray(),
                draws);
    }

    public boolean isExact() {
        return states == 0;
    }
}
