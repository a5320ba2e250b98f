/**
 * Greedy picks, and the residuals that they need. Start with {@code LazyGreedy}, which {@code Dpp.best()} and the reranker
 * share. It reads residuals from a {@code Span}, of which there is one for each way to hold a kernel. {@code NumericalRank}
 * judges whether a kernel has enough independent items for a size.
 *
 * <p>May use: {@code dpp.kernel} and the shared packages.
 */
package org.tiltwalk.dpp.greedy;
