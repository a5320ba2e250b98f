package org.tiltwalk.localize;

import java.util.Arrays;
import org.tiltwalk.Accuracy;
import org.tiltwalk.Distribution;
import org.tiltwalk.Sampler;
import org.tiltwalk.SamplingException;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.localize.oracle.CheckedOracle;

/**
 * Exact draws from any oracle, in calls that grow with the number of uncertain items and not with n. A sparse draw takes
 * about two calls for each of its items. If every draw has k items, it takes at most k + 1, set-up included. The calls
 * come one after another.
 */
public final class RevealSampler extends Sampler {
    /** How far the expected size may be from a whole number, with and without a tilt, for the size to count as fixed. */
    private static final double ROUNDING = 1e-9;

    private static final int ANY_SIZE = -1;

    private final CheckedOracle oracle;
    private final Reveal reveal;
    private final Rng rng;
    private final double[] atZero;
    private final double[] field;
    private final double[] halfLogOdds;
    private final double[] chances;
    private final int fixedSize;

    private RevealSampler(Distribution distribution, long seed) {
        super(distribution.items(), Accuracy.EXACT);
        oracle = new CheckedOracle(distribution.oracle());

        rng = new Rng(seed);
        atZero = new double[distribution.items()];
        field = new double[atZero.length];
        halfLogOdds = new double[atZero.length];
        chances = new double[atZero.length];
        reveal = new Reveal(field, halfLogOdds);
        oracle.evaluate(field, atZero);
        fixedSize = findFixedSize();
    }

    public static Sampler of(Distribution distribution, long seed) {
        return new RevealSampler(distribution, seed);
    }

    /** An equal field on every item changes the expected size at the rate of the size's variance. */
    private int findFixedSize() {
        double size = Math.rint(expectedSize(atZero));
        if (Math.abs(expectedSize(atZero) - size) > ROUNDING) {
            return ANY_SIZE;
        }
        Arrays.fill(field, 1);
        oracle.evaluate(field, halfLogOdds);
        return Math.abs(expectedSize(halfLogOdds) - size) > ROUNDING ? ANY_SIZE : (int) size;
    }

    private static double expectedSize(double[] halfLogOdds) {
        return Arrays.stream(halfLogOdds).map(LogSpace::probability).sum();
    }

    @Override
    protected int draw(long index, int[] into) {
        rng.start(index, 0);
        Arrays.fill(field, 0);
        System.arraycopy(atZero, 0, halfLogOdds, 0, atZero.length);
        if (fixedSize == ANY_SIZE) {
            reveal.restart();
            while (reveal.request(rng)) {
                oracle.evaluate(field, halfLogOdds);
            }
            return PathDraw.positives(halfLogOdds, into);
        }
        // Whichever is the smaller, the draw or its complement, is picked.
        boolean complement = 2 * fixedSize > field.length;
        double pin = complement ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        pickInTurn(complement ? field.length - fixedSize : fixedSize, pin);
        for (int i = 0; i < field.length; i++) {
            field[i] = field[i] == 0 ? -pin : field[i];
        }
        return PathDraw.positives(field, into);
    }

    /** In a random ordering of the draw, the next item is i in proportion to its marginal given those before it. */
    private void pickInTurn(int count, double pin) {
        for (int left = count; left > 0; ) {
            double total = 0;
            for (int i = 0; i < field.length; i++) {
                if (field[i] == 0 && halfLogOdds[i] == pin) {
                    field[i] = pin; // It is forced, and costs no call.
                    left--;
                }
                chances[i] = field[i] == 0 ? LogSpace.probability(Math.signum(pin) * halfLogOdds[i]) : 0;
                total += chances[i];
            }
            if (left > 0) {
                if (total < left - 0.5) {
                    throw new SamplingException(
                            "the oracle " + oracle + " gave marginals that no draw of " + fixedSize + " items has");
                }
                field[rng.nextIndex(chances, chances.length, total)] = pin;
                if (--left > 0) {
                    oracle.evaluate(field, halfLogOdds);
                }
            }
        }
    }

    @Override
    public Cost cost() {
        return new Cost(oracle.calls(), oracle.calls(), 0);
    }
}
