package org.tiltwalk.cli.table;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.Reader;
import java.io.StringReader;
import java.util.Iterator;
import org.apache.commons.io.input.SequenceReader;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.Source;

/** Rows split at one character, with CSV's quoting. */
final class CsvRows extends AbstractBaseCsvCallbackHandler<Row> implements Rows {
    /** Follows the text. FastCSV lets an unclosed quote swallow the rest of a file, and then a cell ends with this. */
    private static final char END_MARK = '\uFFFF';

    private final Source source;
    private final long linesBefore;
    private final Iterator<Row> records;
    private Row row = new Row();
    private boolean unclosed;

    CsvRows(Source source, char separator, String start, Reader rest, long linesBefore) {
        this.source = source;
        this.linesBefore = linesBefore;
        // Trimming selects a slower parser, so it is on only where it is needed.
        boolean paddedQuotes = separator != ' '
                && separator != '\t'
                && (start.contains(separator + " \"") || start.contains("\" " + separator) || start.contains("\" \n"));
        records = CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(paddedQuotes)
                .build(this, new SequenceReader(new StringReader(start), rest, new StringReader("\n" + END_MARK)))
                .iterator();
    }

    @Override
    public boolean read(Row target) {
        row = target;
        try {
            if (!records.hasNext()) {
                return false;
            }
            records.next();
        } catch (CsvParseException e) {
            if (e.getCause() instanceof OutOfMemoryError exhausted) {
                throw exhausted;
            }
            throw badQuote("a quoted cell does not end at a separator");
        }
        if (unclosed) {
            throw badQuote("a quote is never closed");
        }
        return true;
    }

    @Override
    protected void handleBegin(long startingLine) {
        row.begin(linesBefore + startingLine);
    }

    @Override
    protected void handleField(int column, char[] text, int offset, int length, boolean quoted) {
        if (length > 0 && text[offset + length - 1] == END_MARK) {
            unclosed |= quoted;
        } else {
            row.add(text, offset, length);
        }
    }

    @Override
    protected Row buildRecord() {
        return row;
    }

    private InputException badQuote(String cause) {
        return source.faultAt(row.line(), cause + "; put the whole cell in quotes, and double each quote within it");
    }
}
