/**
 * One reader for each graph format other than edge lists: {@code MatrixMarket}, {@code Metis}, {@code Gml},
 * {@code GraphMl} and {@code AdjacencyMatrix}. Start at the one for your format; GML and GraphML share
 * {@code AttributedGraph}.
 *
 * <p>A new format is one class here, with a static {@code read} as in {@code Metis}. {@code GraphReader} picks it by extension.
 *
 * <p>May use: {@code graph.input.edges}, {@code graph.input.options}, {@code io}, {@code table}, {@code table.options}
 * and {@code text}.
 */
@NullMarked
package org.tiltwalk.cli.graph.input.format;

import org.jspecify.annotations.NullMarked;
