package org.tiltwalk.langevin;

/**
 * What the draws say of one coordinate. The diagnostics are those of Vehtari, Gelman, Simpson, Carpenter and Bürkner
 * (2021).
 *
 * @param standardError the Monte Carlo error of the mean, which leaves out any bias of the scheme
 * @param ess the bulk effective sample size
 * @param rhat the rank-normalized split R-hat, which is near 1 if the chains agree
 */
public record Summary(String name, double mean, double sd, double standardError, double ess, double rhat) {}
