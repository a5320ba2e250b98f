/**
 * Pictures of graphs. Start at {@code GraphPictures}, which draws trees, tilings and spins in place on a lattice, as
 * SVG, and leaves graphs that are not lattices to {@code NetworkPictures}.
 *
 * <p>May use: {@code io}, {@code plot} and the library.
 */
@NullMarked
package org.tiltwalk.cli.graph.picture;

import org.jspecify.annotations.NullMarked;
