package org.tiltwalk.cli.table;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;

/** Rows split at runs of spaces and tabs. Quotes mean nothing, because files of word vectors have them as words. */
final class WhitespaceRows implements Rows {
    private final BufferedReader reader;
    private long line;

    WhitespaceRows(Reader reader, long linesBefore) {
        this.reader = new BufferedReader(reader);
        this.line = linesBefore;
    }

    @Override
    public boolean read(Row row) throws IOException {
        String text = reader.readLine();
        if (text == null) {
            return false;
        }
        row.begin(++line);
        char[] chars = text.toCharArray();
        int start = 0;
        for (int at = 0; at <= chars.length; at++) {
            if (at == chars.length || chars[at] == ' ' || chars[at] == '\t') {
                if (at > start) {
                    row.add(chars, start, at - start);
                }
                start = at + 1;
            }
        }
        return true;
    }
}
