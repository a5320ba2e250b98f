/**
 * Columns that declare their types, as those of a Parquet file or a data frame do. Implement {@code ColumnStore}, and
 * {@code TableReader} chooses among the columns by its usual rules.
 *
 * <p>May use: the library.
 */
@NullMarked
package org.tiltwalk.cli.table.store;

import org.jspecify.annotations.NullMarked;
