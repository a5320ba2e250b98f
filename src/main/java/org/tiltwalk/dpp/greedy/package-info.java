/**
 * Greedy picks, and the residuals that they need. Start with {@code LazyGreedy}, which both objectives of {@code Dpp.best()} and the
 * reranker share. It is given an objective as {@code DiminishingGains}. Those of the determinant are a {@code Span}, of which
 * there is one for each way to hold a kernel. {@code NumericalRank}
 * judges whether a kernel has enough independent items for a size.
 *
 * <p>May use: {@code dpp.kernel}, {@code dpp.ondemand} and the shared packages.
 */
package org.tiltwalk.dpp.greedy;
