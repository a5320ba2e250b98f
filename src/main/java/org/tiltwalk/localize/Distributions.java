package org.tiltwalk.localize;

import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.tiltwalk.Distribution;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Oracle;
import org.tiltwalk.internal.Require;
import org.tiltwalk.localize.oracle.EnumeratedOracle;
import org.tiltwalk.localize.oracle.LogLaplaceOracle;
import org.tiltwalk.localize.oracle.MeanOracle;

/**
 * Your own distribution on {±1}^n, from whatever you can compute of it. Each can be tilted, conditioned, localized,
 * sampled by the chain rule and checked. A function given here must be thread-safe if several threads will sample.
 */
public final class Distributions {
    /** The most items that {@link #fromLogWeights} enumerates. */
    public static final int MOST_ENUMERATED_ITEMS = 24;

    private Distributions() {}

    /** The mean of each item, from -1 to 1, under a field in which ±∞ pins an item. */
    @FunctionalInterface
    public interface Means {
        void evaluate(double[] field, double[] means);
    }

    /** From a batched oracle. Each thread that needs one asks {@code oracles} for its own. */
    public static Distribution fromOracles(int items, Supplier<Oracle> oracles) {
        Require.that(items >= 0, "a distribution cannot have " + items + " items");
        return new Distribution() {
            @Override
            public int items() {
                return items;
            }

            @Override
            public Oracle oracle() {
                Oracle oracle = oracles.get();
                if (oracle.items() != items) {
                    throw new InvalidInputException(
                            "the oracle " + oracle + " has " + oracle.items() + " items, not " + items);
                }
                return oracle;
            }
        };
    }

    /** From tilted means, which cannot tell a probability under 1e-16 from 0. */
    public static Distribution fromMeans(int items, Means means) {
        return fromOracles(items, () -> new MeanOracle(items, means::evaluate, means));
    }

    /**
     * From the log-Laplace transform ℒ(h) = ln Σ μ(x) exp⟨h, x⟩, up to a constant. Where h pins items at ±∞, ℒ sums
     * over the draws that agree, leaves out those items' terms of ⟨h, x⟩, and is -∞ if there are none. An oracle call
     * evaluates ℒ between n + 1 and 2n + 1 times.
     */
    public static Distribution fromLogLaplace(int items, ToDoubleFunction<double[]> logLaplace) {
        return fromOracles(items, () -> new LogLaplaceOracle(items, logLaplace));
    }

    /**
     * From the log-weight of each subset, given as its ascending items; -∞ rules a subset out. All 2^n are evaluated
     * here, once, and an oracle call takes time in proportion to 2^n.
     */
    public static Distribution fromLogWeights(int items, ToDoubleFunction<int[]> logWeight) {
        Require.that(
                items >= 0 && items <= MOST_ENUMERATED_ITEMS,
                "log-weights can be enumerated on up to " + MOST_ENUMERATED_ITEMS + " items",
                items);
        double[] table = EnumeratedOracle.tabulate(items, logWeight);
        return fromOracles(items, () -> new EnumeratedOracle(items, table));
    }
}
