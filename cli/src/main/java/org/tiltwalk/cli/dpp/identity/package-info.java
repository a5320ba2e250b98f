/**
 * {@code --kernel identity}: rows that do not repel one another, and so need no features.
 *
 * <p>May use: the library, and the command line's shared packages.
 */
@NullMarked
package org.tiltwalk.cli.dpp.identity;

import org.jspecify.annotations.NullMarked;
