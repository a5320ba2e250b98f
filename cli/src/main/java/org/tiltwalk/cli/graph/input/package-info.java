/** Reads graph files into flat arrays that keep the user's vertex names and each edge's line. */
@NullMarked
package org.tiltwalk.cli.graph.input;

import org.jspecify.annotations.NullMarked;
