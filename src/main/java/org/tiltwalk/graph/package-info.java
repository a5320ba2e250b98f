/**
 * The input of the graph families. {@link org.tiltwalk.graph.Graph} is an immutable list of edges with optional weights.
 * {@link org.tiltwalk.graph.StandardGraph} makes the usual ones, and {@link org.tiltwalk.graph.Lattice} places their cells.
 *
 * <p>May use: {@code org.tiltwalk}.
 */
package org.tiltwalk.graph;
