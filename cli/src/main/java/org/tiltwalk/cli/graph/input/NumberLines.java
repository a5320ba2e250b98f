package org.tiltwalk.cli.graph.input;

import java.io.IOException;
import java.io.Reader;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.table.Cells;

/** The lines of a Matrix Market or METIS file: numbers between spaces, and comments that start with %. */
final class NumberLines {
    /** The current line. */
    final Cells row = new Cells();

    private final Reading reading;
    private final Cells.Splitter splitter;

    NumberLines(Reading reading, Reader text, int linesBefore) {
        if (reading.options().weight != null) {
            throw reading.source().fault("--weight does not apply: this format has no named columns");
        }
        this.reading = reading;
        splitter = new Cells.Splitter(reading.source(), Cells.WHITESPACE, "", text, linesBefore);
    }

    /** Moves to the next line that is not a comment; false at the end. */
    boolean nextOrBlank() throws IOException {
        while (splitter.read(row)) {
            if (!row.text(0).startsWith("%")) {
                return true;
            }
        }
        return false;
    }

    /** Moves to the next line that holds data; false at the end. */
    boolean next() throws IOException {
        while (nextOrBlank()) {
            if (row.size() > 0) {
                return true;
            }
        }
        return false;
    }

    InputException fault(String cause) {
        return reading.source().faultAt(row.line(), cause);
    }
}
