/**
 * Files, standard streams and the terminal. Start at {@code Streams}, which opens each {@code Source} and
 * {@code Output} of a run. Each thread formats its results in an {@code OutputBlock}, and
 * {@code NumberText} parses and formats numbers.
 *
 * <p>May use: the library.
 */
@NullMarked
package org.tiltwalk.cli.io;

import org.jspecify.annotations.NullMarked;
