/**
 * Spanning trees, forests and arborescences of weighted multigraphs, and dependency trees of score matrices. Start with
 * {@link org.tiltwalk.tree.SpanningTrees}, the model behind all of them.
 *
 * <p>Its parts, from the bottom up: {@code network} (reduces every kind of tree to one form, and finds the best tree),
 * {@code eliminate} (marginals, in {@code TreeMarginals}, and counts), {@code sample} (draws) and {@code parse}
 * (marginals of a batch of sentences, one in each SIMD lane).
 *
 * <p>Draws are Wilson's walks, or an elimination run backwards if a walk is trapped. Marginals and counts eliminate the
 * Laplacian without subtraction, since inverting it loses all accuracy on the spread of weights that localization makes.
 *
 * <p>May use: its parts, {@code graph} and the shared packages.
 */
package org.tiltwalk.tree;
