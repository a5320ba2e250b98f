/**
 * Ising models and spin glasses. Start with {@link org.tiltwalk.ising.Ising}, which answers exactly where it can, and
 * otherwise through a {@link org.tiltwalk.ising.MarkovChain}. {@code ChainCatalog} chooses among the chains.
 *
 * <p>Its parts: {@code system} (the couplings as every method sees them), {@code exact} (variable elimination and minimum
 * cuts), {@code planar} (exact answers through perfect matchings),
 * {@code chain} (the Markov chains), {@code modes} (finding modes and jumping between them), {@code pilot} (checks of
 * convergence) and {@code meanfield} (message passing).
 *
 * <p>May use: its parts, {@code matching}, {@code localize}, and the layers below that.
 */
package org.tiltwalk.ising;
