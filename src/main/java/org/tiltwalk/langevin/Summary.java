package org.tiltwalk.langevin;

/**
 * What the draws say of one coordinate. The diagnostics are those of Vehtari et al. (2021).
 *
 * @param standardError the Monte Carlo error of the mean, which leaves out any bias of the scheme
 * @param ess the bulk effective sample size
 * @param rhat the rank-normalized split R-hat, which is near 1 if the chains agree
 * @param lower the 2.5% quantile, where the central 95% credible interval begins
 * @param median the 50% quantile
 * @param upper the 97.5% quantile, where that interval ends
 */
public record Summary(
        String name,
        double mean,
        double sd,
        double standardError,
        double ess,
        double rhat,
        double lower,
        double median,
        double upper) {}
