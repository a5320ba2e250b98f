/**
 * Reorders search results so that the first few are relevant and varied. Start with {@link org.tiltwalk.rerank.Reranker}.
 * {@code Ranking} is one request, {@code Caps} keeps its caps, and {@code CosineSpan} reads its vectors.
 *
 * <p>May use: {@code dpp.greedy}, {@code dpp.kernel} and the shared packages. It never loads OpenBLAS.
 */
package org.tiltwalk.rerank;
