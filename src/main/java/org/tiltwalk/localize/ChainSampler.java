package org.tiltwalk.localize;

import java.util.Arrays;
import org.tiltwalk.Accuracy;
import org.tiltwalk.Distribution;
import org.tiltwalk.Sampler;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.localize.oracle.CheckedOracle;

/**
 * The chain rule: pins one item at a time by its marginal given the earlier pins. It is as exact as the oracle, and
 * takes up to n calls, one after another.
 */
public final class ChainSampler extends Sampler {
    private final CheckedOracle oracle;
    private final Rng rng;
    private final double[] pins;
    private final double[] halfLogOdds;

    private ChainSampler(Distribution distribution, long seed) {
        super(distribution.items(), Accuracy.EXACT);
        oracle = new CheckedOracle(distribution.oracle());
        rng = new Rng(seed);
        pins = new double[distribution.items()];
        halfLogOdds = new double[distribution.items()];
    }

    public static Sampler of(Distribution distribution, long seed) {
        return new ChainSampler(distribution, seed);
    }

    @Override
    protected int draw(long index, int[] into) {
        rng.start(index, 0);
        Arrays.fill(pins, 0);
        Arrays.fill(halfLogOdds, 0);
        for (int i = 0; i < pins.length; i++) {
            // An item that is already forced stays so, and costs no call.
            if (Double.isFinite(halfLogOdds[i])) {
                oracle.evaluate(pins, halfLogOdds);
            }
            boolean in = rng.nextDouble() < LogSpace.probability(halfLogOdds[i]);
            pins[i] = in ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
        }
        return PathDraw.positives(pins, into);
    }

    @Override
    public Cost cost() {
        return new Cost(oracle.calls(), oracle.calls(), 0);
    }
}
