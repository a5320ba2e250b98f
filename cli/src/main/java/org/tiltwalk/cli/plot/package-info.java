/** Charts as SVG. */
@NullMarked
package org.tiltwalk.cli.plot;

import org.jspecify.annotations.NullMarked;
