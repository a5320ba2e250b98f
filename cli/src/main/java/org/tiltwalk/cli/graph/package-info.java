/**
 * The families whose items are edges, and the graphs that the command line generates. Start with {@code EdgeFamily},
 * which serves each {@code EdgeStructure}: trees, arborescences and matchings. Tours have {@code EulerFamily}.
 *
 * <p>May use: its parts, {@code cli.family} and the command line's packages below that, and the library.
 */
@NullMarked
package org.tiltwalk.cli.graph;

import org.jspecify.annotations.NullMarked;
