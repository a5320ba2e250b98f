/** The command line: its entry point, and what it offers. */
@NullMarked
package org.tiltwalk.cli;

import org.jspecify.annotations.NullMarked;
