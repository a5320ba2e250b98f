/** Reads tables of numbers: CSV, whitespace-separated text and NumPy arrays. */
@NullMarked
package org.tiltwalk.cli.table;

import org.jspecify.annotations.NullMarked;
