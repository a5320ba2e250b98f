/** Determinantal point processes over a table's rows. */
@NullMarked
package org.tiltwalk.cli.dpp;

import org.jspecify.annotations.NullMarked;
