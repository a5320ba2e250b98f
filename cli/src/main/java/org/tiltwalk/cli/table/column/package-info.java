/**
 * Decides what each column of a table is: a feature, a label, a category or a row number. Every format's
 * reader describes its file as typed {@code Column}s, {@code ColumnSelection} chooses among them, and the reader returns
 * {@code TableContents}.
 *
 * <p>May use: {@code io}, {@code table.options} and {@code text}.
 */
@NullMarked
package org.tiltwalk.cli.table.column;

import org.jspecify.annotations.NullMarked;
