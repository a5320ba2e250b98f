/** The families whose items are edges, and the graphs that the command line generates. */
@NullMarked
package org.tiltwalk.cli.graph;

import org.jspecify.annotations.NullMarked;
