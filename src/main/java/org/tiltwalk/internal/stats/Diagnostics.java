package org.tiltwalk.internal.stats;

/**
 * What Markov chains say of one quantity, after Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021). Chains that
 * never move get an effective sample size of 1 and an infinite R-hat.
 *
 * @param mean over all draws
 * @param sd over all draws
 * @param standardError the Monte Carlo error of the mean
 * @param ess the bulk effective sample size
 * @param rhat the rank-normalized split R-hat: the larger of those for the draws and for their distances from the median
 */
public record Diagnostics(double mean, double sd, double standardError, double ess, double rhat) {
    public static final int MIN_DRAWS = 4;

    /** Of one or more chains of the same length, at least {@link #MIN_DRAWS}, whose draws are finite. */
    public static Diagnostics of(double[][] chains) {
        int length = chains[0].length;
        if (length < MIN_DRAWS) {
            throw new IllegalArgumentException("a chain needs at least " + MIN_DRAWS + " draws, not " + length);
        }
        int halves = 2 * chains.length;
        double[] draws = halvesOf(chains);
        double count = (double) chains.length * length;
        double origin = chains[0][0];
        double sum = 0;
        for (double[] chain : chains) {
            for (double draw : chain) {
                sum += draw - origin;
            }
        }
        double mean = origin + sum / count;
        double squares = 0;
        for (double[] chain : chains) {
            for (double draw : chain) {
                squares += (draw - mean) * (draw - mean);
            }
        }
        double sd = Math.sqrt(squares / (count - 1));
        double standardError = sd / Math.sqrt(new HalfChains(draws, halves).effectiveSize());

        double[] scores = new double[draws.length];
        double median = NormalScores.write(draws, scores);
        HalfChains bulk = new HalfChains(scores, halves);
        double ess = bulk.effectiveSize();
        double rhat = bulk.rhat();

        boolean distancesDiffer = false; // false if the draws take two values equally often
        for (int i = 0; i < draws.length; i++) {
            draws[i] = Math.abs(draws[i] - median);
            distancesDiffer |= draws[i] != draws[0];
        }
        if (distancesDiffer) {
            NormalScores.write(draws, scores);
            rhat = Math.max(rhat, new HalfChains(scores, halves).rhat());
        }
        return new Diagnostics(mean, sd, standardError, ess, rhat);
    }

    /** The effective sample size of the share of draws at or under a quantile, which limits that quantile's precision. */
    public static double quantileEss(double[][] chains, double quantile) {
        double[] under = halvesOf(chains);
        for (int i = 0; i < under.length; i++) {
            under[i] = under[i] <= quantile ? 1 : 0;
        }
        return new HalfChains(under, 2 * chains.length).effectiveSize();
    }

    /** The chains one after another, less the middle draw of each if their length is odd. */
    private static double[] halvesOf(double[][] chains) {
        int length = chains[0].length;
        int half = length / 2;
        double[] draws = new double[Math.multiplyExact(2 * chains.length, half)];
        for (int chain = 0; chain < chains.length; chain++) {
            System.arraycopy(chains[chain], 0, draws, 2 * chain * half, half);
            System.arraycopy(chains[chain], length - half, draws, (2 * chain + 1) * half, half);
        }
        return draws;
    }
}
