package org.tiltwalk.cli.family;

import java.util.Map;
import java.util.Optional;
import org.tiltwalk.Countable;
import org.tiltwalk.Distribution;
import org.tiltwalk.MarginalEstimate;
import org.tiltwalk.Maximizable;
import org.tiltwalk.Model;
import org.tiltwalk.Sampler;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.method.Sampling;
import org.tiltwalk.method.SamplingMethod;

/**
 * A loaded file. The defaults answer every question from the {@link #model}. A family overrides what it does better,
 * and throws an InputException with the reason for what it cannot do. Draws here are of {@linkplain Items indices}.
 */
public interface Problem {
    /** The model, with the conditions applied. */
    Model model();

    Items items();

    /** The same problem, with its model tilted by a field that goes by index. */
    default Problem tilt(double[] field) {
        throw new InputException("--target does not apply to this family");
    }

    /** The numbers of {@code --target}, by index, if it names a column of the file. */
    default Optional<double[]> targetColumn() {
        return Optional.empty();
    }

    /** The method that will draw, which is never auto. Call it before {@link #sampler}, for its refusals. */
    default SamplingMethod method(Sampling sampling) {
        return sampling.methodFor(model());
    }

    /** A sampler for one thread. */
    default Sampler sampler(Sampling sampling, long seed) {
        return sampling.sampler(model(), seed);
    }

    /**
     * Called when the last draw has been made, and before any file takes its name.
     *
     * @return more entries for {@code --stats}
     * @throws org.tiltwalk.SamplingException if the draws cannot be trusted
     */
    default Map<String, Object> afterSampling(Sampling sampling) {
        return Map.of();
    }

    /** The law that {@code check} and {@code compare} measure against. Its oracle must be exact. */
    default Distribution reference() {
        return model();
    }

    /** Roughly the operations in an oracle call, which sets how many draws a check can afford. */
    default double oracleWork() {
        return Math.pow(model().items(), 2) * Math.min(model().items(), 32);
    }

    default MarginalEstimate marginals() {
        return MarginalEstimate.exact(model().marginals());
    }

    default double[][] pairMarginals() {
        return model().pairMarginals();
    }

    /** What gives the total weight. */
    default Countable countable() {
        return model();
    }

    /** The log-probability of a draw, which is in the order written and may repeat an item. */
    default double score(int[] draw) {
        return model().logProbability(draw);
    }

    /** The most probable draw, in the order to print it. */
    default int[] best() {
        if (model() instanceof Maximizable maximizable) {
            return maximizable.best();
        }
        throw new InputException("this family has no way to find its most probable draw; use sample, and then score");
    }

    /** An SVG document that shows a draw. */
    String plot(int[] draw);

    /** An SVG document that shows each index's probability in its place, if the items have places. */
    default Optional<String> plotMarginals(double[] probabilities) {
        return Optional.empty();
    }
}
