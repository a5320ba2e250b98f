/**
 * Perfect matchings of planar graphs. Start with {@link org.tiltwalk.matching.PerfectMatchings}. Draws come from {@code
 * MatchingSampler}, and marginals from {@code MatchingOracle}.
 *
 * <p>Its parts, from the bottom up: {@code planar} (the embedding, the Kasteleyn matrix and its nested dissection),
 * {@code search} (finding one matching), {@code precision} (arithmetic at each precision) and {@code eliminate}
 * (factoring and inverting the matrix).
 *
 * <p>Cancellation can cost digits, so every result is checked. On failure, {@code PivotPlan} tries better pivots and
 * more bits. A draw is repeated on the same random numbers, which adds no bias.
 *
 * <p>May use: its parts, {@code graph} and the shared packages.
 */
package org.tiltwalk.matching;
