/**
 * Decodes the columns of a Parquet file. Start at {@code ParquetFile}. {@code Parts} scans its files, and
 * {@code FrameMetadata} reads the types that pandas and Arrow record.
 * Only this package uses the Hardwood library, so
 * other formats do not load it.
 *
 * <p>May use: {@code io}.
 */
@NullMarked
package org.tiltwalk.cli.table.parquet;

import org.jspecify.annotations.NullMarked;
