/** Grids, Aztec diamonds and hexagons, and pictures of draws on them. */
@NullMarked
package org.tiltwalk.cli.graph.lattice;

import org.jspecify.annotations.NullMarked;
