package org.tiltwalk.cli.table;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import org.apache.commons.io.input.SequenceReader;
import org.tiltwalk.cli.io.Source;

/** Splits text into rows. */
interface Rows {
    /** The separator that stands for any run of spaces and tabs, with no quoting. */
    char WHITESPACE = '\0';

    /** Fills {@code row} with the next row, blank or not; false at the end. */
    boolean read(Row row) throws IOException;

    /** Fills {@code row} with the next row that is not blank; false at the end. */
    default boolean next(Row row) throws IOException {
        while (read(row)) {
            if (row.filledSize() > 0) {
                return true;
            }
        }
        return false;
    }

    /** The rows of {@code start} and then {@code rest}, which together follow {@code linesBefore} lines. */
    static Rows of(Source source, char separator, String start, Reader rest, long linesBefore) {
        return separator == WHITESPACE
                ? new WhitespaceRows(new SequenceReader(new StringReader(start), rest), linesBefore)
                : new CsvRows(source, separator, start, rest, linesBefore);
    }
}
