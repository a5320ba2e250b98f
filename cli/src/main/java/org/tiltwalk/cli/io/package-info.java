/** Files, streams and the terminal: what every command reads and writes through. */
@NullMarked
package org.tiltwalk.cli.io;

import org.jspecify.annotations.NullMarked;
