/** The Ising family. */
@NullMarked
package org.tiltwalk.cli.ising;

import org.jspecify.annotations.NullMarked;
