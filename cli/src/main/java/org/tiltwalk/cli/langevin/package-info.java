/** The {@code langevin} command, and {@code compare} for its targets. */
@NullMarked
package org.tiltwalk.cli.langevin;

import org.jspecify.annotations.NullMarked;
