package org.tiltwalk;

/**
 * The tilted marginals of a distribution μ on {±1}^n: all that localization and the chain rule know of it.
 *
 * <p>A field h tilts μ to the law proportional to μ(x) exp⟨h, x⟩. The oracle gives each item's half log-odds under
 * that law, ½ ln(P(+1) / P(-1)) = atanh(mean), which keeps small probabilities that a mean would round away. A field
 * of ±∞ pins its item, whose half log-odds are then that same infinity. An item that the pins force should get an
 * infinity too: samplers take every finite answer to mean that both values are possible.
 */
public interface Oracle {
    /** The number of items, n. */
    int items();

    /**
     * Writes the half log-odds under {@code fields[f]} to {@code halfLogOdds[f]}, for each f below {@code count}.
     * Every row has length n. For draws to be reproducible, a row's answer must not depend on the rest of its batch.
     *
     * @throws NoDrawException if no draw agrees with a field's pins
     */
    void evaluate(double[][] fields, double[][] halfLogOdds, int count);

    /** How many fields cost little more than one. Callers split their batches at multiples of it. */
    default int batchSize() {
        return 1;
    }

    /**
     * About how long this many fields take, if they are shared out in batches among oracles on this many threads. Picard
     * chooses its window by it, so it must come from the model and not from a clock. By default a batch takes a second: an
     * oracle that takes only microseconds should say so, since it gains nothing from a window.
     */
    default double seconds(int fields, int threads) {
        return Math.ceilDiv(fields, (long) Math.max(1, batchSize()) * Math.max(1, threads));
    }
}
