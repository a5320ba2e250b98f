/**
 * One reader for each format of table: {@code TextTable}, {@code NpyTable} and {@code TypedTable}. Start at
 * {@code TextTable}, which takes its separator from {@code text.DelimitedText} and recognizes a header with
 * {@code HeaderGuess}.
 *
 * <p>A new format is one class here, with a static {@code read} as in {@code NpyTable}. {@code TableReader} picks it by extension or first bytes. It describes its columns, and leaves the choice among them to
 * {@code ColumnSelection}.
 *
 * <p>May use: {@code io}, {@code table.column}, {@code table.options}, {@code table.parquet} and {@code text}.
 */
@NullMarked
package org.tiltwalk.cli.table.format;

import org.jspecify.annotations.NullMarked;
