package org.tiltwalk.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Gamma;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;

/** A law on the subsets of a few items, enumerated from its definition: what samplers and oracles are tested against. */
public final class ExactLaw {
    private static final double ALPHA = 1e-6;

    private final int items;
    private final double[] logWeights;

    private ExactLaw(int items, double[] logWeights) {
        this.items = items;
        this.logWeights = logWeights;
    }

    /** Enumerates the log-weight of every subset, given as ascending items; -∞ is outside the support. */
    public static ExactLaw of(int items, ToDoubleFunction<int[]> logWeight) {
        return new ExactLaw(
                items,
                IntStream.range(0, 1 << items)
                        .mapToDouble(mask -> logWeight.applyAsDouble(subset(mask)))
                        .toArray());
    }

    public static int[] subset(int mask) {
        return IntStream.range(0, Integer.SIZE)
                .filter(i -> (mask >> i & 1) == 1)
                .toArray();
    }

    /** This law times exp⟨field, x⟩, where pinned items add no term. */
    public ExactLaw tilt(double[] field) {
        double[] tilted = logWeights.clone();
        for (int mask = 0; mask < tilted.length; mask++) {
            for (int i = 0; i < items; i++) {
                double term = (mask >> i & 1) == 1 ? field[i] : -field[i];
                tilted[mask] += term == Double.POSITIVE_INFINITY ? 0 : term;
            }
        }
        return new ExactLaw(items, tilted);
    }

    public double logNormalizer() {
        double largest = Arrays.stream(logWeights).max().orElseThrow();
        return Double.isInfinite(largest)
                ? largest
                : largest
                        + Math.log(Arrays.stream(logWeights)
                                .map(w -> Math.exp(w - largest))
                                .sum());
    }

    /** The probability of each subset, indexed by its bit mask. */
    public double[] probabilities() {
        double total = logNormalizer();
        return Arrays.stream(logWeights).map(w -> Math.exp(w - total)).toArray();
    }

    public double[] marginals() {
        double[] probabilities = probabilities();
        double[] marginals = new double[items];
        for (int mask = 0; mask < probabilities.length; mask++) {
            for (int i = 0; i < items; i++) {
                marginals[i] += (mask >> i & 1) * probabilities[mask];
            }
        }
        return marginals;
    }

    /** Asserts that an oracle's marginals under a field, whose pins must be possible, are this law's. */
    public void assertOracle(Oracle oracle, double[] field, double tolerance) {
        double[][] halfLogOdds = new double[1][items];
        oracle.evaluate(new double[][] {field}, halfLogOdds, 1);
        double[] expected = tilt(field).marginals();
        for (int i = 0; i < items; i++) {
            assertThat(1 / (1 + Math.exp(-2 * halfLogOdds[0][i])))
                    .as("item %d under %s", i, Arrays.toString(field))
                    .isBetween(expected[i] - tolerance, expected[i] + tolerance);
        }
    }

    /** Whether a chi-square test at α = 1e-6 accepts the sampler, and no draw is outside the support. */
    public boolean accepts(Sampler sampler, int draws) {
        long[] counts = tally(sampler, draws);
        return inSupport(counts) && chiSquareAccepts(counts, probabilities());
    }

    /** The total variation of the draws from this law, less the mean that an exact sampler would show. */
    public double excessTotalVariation(Sampler sampler, int draws) {
        long[] counts = tally(sampler, draws);
        double[] probabilities = probabilities();
        double excess = 0;
        for (int mask = 0; mask < counts.length; mask++) {
            double p = probabilities[mask];
            double floor = Math.min(2 * p, Math.sqrt(2 / Math.PI * p * Math.max(0, 1 - p) / draws));
            excess += (Math.abs((double) counts[mask] / draws - p) - floor) / 2;
        }
        return excess;
    }

    /** Whether every one of some draws is possible. */
    public boolean staysInSupport(Sampler sampler, int draws) {
        return inSupport(tally(sampler, draws));
    }

    /** Pearson's test at α = 1e-6, with the rare outcomes pooled. */
    public static boolean chiSquareAccepts(long[] counts, double[] probabilities) {
        long draws = Arrays.stream(counts).sum();
        double statistic = 0;
        int cells = 0;
        double rareExpected = 0;
        long rareCount = 0;
        for (int i = 0; i < counts.length; i++) {
            double expected = probabilities[i] * draws;
            if (expected < 10) {
                rareExpected += expected;
                rareCount += counts[i];
            } else {
                statistic += Math.pow(counts[i] - expected, 2) / expected;
                cells++;
            }
        }
        statistic += Math.pow(rareCount - rareExpected, 2) / Math.max(rareExpected, 3);
        int freedom = Math.max(1, rareExpected > 0 ? cells : cells - 1);
        return Gamma.regularizedGammaQ(freedom / 2.0, statistic / 2) > ALPHA;
    }

    private boolean inSupport(long[] counts) {
        return IntStream.range(0, counts.length)
                .noneMatch(mask -> counts[mask] > 0 && logWeights[mask] == Double.NEGATIVE_INFINITY);
    }

    private long[] tally(Sampler sampler, int draws) {
        long[] counts = new long[1 << items];
        int[] buffer = new int[sampler.maxSize()];
        for (int draw = 0; draw < draws; draw++) {
            int size = sampler.sample(buffer);
            int mask = 0;
            for (int k = 0; k < size; k++) {
                if (k > 0 && buffer[k] <= buffer[k - 1]) {
                    throw new AssertionError("the draw does not ascend: " + Arrays.toString(buffer));
                }
                mask |= 1 << buffer[k];
            }
            counts[mask]++;
        }
        return counts;
    }
}
