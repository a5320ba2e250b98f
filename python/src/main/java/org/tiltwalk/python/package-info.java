/**
 * What the Python package calls, through JPype: one call for each question, with no overloads. It is no API of ours. Start at
 * {@code Questions}. An argument that is null is a keyword that was left out.
 *
 * <p>May use: the library, and the command line's reader of tables, by which a data frame is read as a file is.
 */
@NullMarked
package org.tiltwalk.python;

import org.jspecify.annotations.NullMarked;
