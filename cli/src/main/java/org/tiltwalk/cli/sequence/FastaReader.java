package org.tiltwalk.cli.sequence;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.Source;

/** Reads FASTA a record at a time, on bytes. Every printable character of a sequence is a letter. */
final class FastaReader {
    static final int MAX_LETTERS = 2_000_000_000;

    private static final int MAX_HEADER_BYTES = 1 << 24;
    private static final int END = -1;

    /** Each byte's letter, or 0 if it is not one. */
    private final byte[] letters = new byte[256];

    private final Source source;
    private final InputStream in;
    private final byte[] buffer = new byte[1 << 16];
    private int position;
    private int limit;
    private byte[] text = new byte[1 << 16];
    private int length;
    private long line = 1;
    private long records;

    /** The record's first line on which a word starts with a digit, or 0. */
    private long numberLine;

    FastaReader(Source source, InputStream in, boolean keepsCase) throws IOException {
        for (int code = '!'; code <= '~'; code++) {
            letters[code] = code == '>' ? 0 : (byte) (keepsCase ? code : Character.toUpperCase(code));
        }
        this.source = source;
        this.in = BOMInputStream.builder().setInputStream(in).get();
    }

    /** The next record, or null at the end. */
    @Nullable
    FastaRecord next() throws IOException {
        if (!findHeader()) {
            if (records == 0) {
                throw source.fault("has no records; in FASTA, each starts with a line '>name'");
            }
            return null;
        }
        long headerLine = line;
        do {
            position++;
        } while (peek() == ' ');
        byte[] header = restOfLine();
        length = 0;
        numberLine = 0;
        for (int first = peek(); first != END && first != '>'; first = peek()) {
            if (first == ';') {
                skipLine();
            } else {
                readLetters();
            }
        }
        if (numberLine > 0 && IntStream.range(0, length).anyMatch(at -> Character.isLetter(text[at]))) {
            throw source.faultAt(
                    numberLine, "has a number among the letters, as GenBank counts positions; remove the numbers");
        }
        return new FastaRecord(records++, headerLine, header, Arrays.copyOf(text, length));
    }

    /** Passes over what may stand before the first header. */
    private boolean findHeader() throws IOException {
        for (int first = peek(); first != '>'; first = peek()) {
            if (first == END) {
                return false;
            } else if (first == ';' || first == '#' || first == '\n' || first == '\r') {
                skipLine();
            } else if (first == ' ' || first == '\t') {
                position++;
            } else {
                throw source.faultAt(
                        line,
                        first == '@'
                                ? "this looks like FASTQ; convert it to FASTA"
                                : "this is not FASTA, where a record starts with a line '>name' in ASCII or UTF-8");
            }
        }
        return true;
    }

    /** Reads one line of sequence. */
    private void readLetters() throws IOException {
        boolean startsWord = true;
        while (true) {
            int stop = peek();
            if (stop == END || stop == '\n' || stop == '\r') {
                skipLine();
                return;
            } else if (stop == ' ' || stop == '\t') {
                position++;
                startsWord = true;
            } else if (letters[stop] == 0) {
                throw notALetter(stop);
            } else {
                numberLine = numberLine == 0 && startsWord && Character.isDigit(stop) ? line : numberLine;
                startsWord = false;
                copyLetters();
            }
        }
    }

    private void copyLetters() {
        reserve(limit - position);
        byte[] from = buffer;
        byte[] to = text;
        int shift = length - position;
        int at = position;
        for (int end = limit; at < end; at++) {
            byte letter = letters[from[at] & 0xFF];
            if (letter == 0) {
                break;
            }
            to[at + shift] = letter;
        }
        position = at;
        length = at + shift;
    }

    private byte[] restOfLine() throws IOException {
        length = 0;
        for (int code = peek(); code != END && code != '\n' && code != '\r'; code = peek()) {
            if (length == MAX_HEADER_BYTES) {
                throw source.faultAt(line, "the header is longer than " + MAX_HEADER_BYTES + " bytes");
            }
            reserve(1);
            text[length++] = buffer[position++];
        }
        skipLine();
        while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t')) {
            length--;
        }
        return Arrays.copyOf(text, length);
    }

    private void skipLine() throws IOException {
        for (int code = peek(); code != END; code = peek()) {
            position++;
            if (code == '\n' || code == '\r') {
                if (code == '\r' && peek() == '\n') {
                    position++;
                }
                line++;
                return;
            }
        }
    }

    private int peek() throws IOException {
        if (position == limit) {
            position = 0;
            limit = Math.max(in.read(buffer), 0);
        }
        return position < limit ? buffer[position] & 0xFF : END;
    }

    private void reserve(int more) {
        if (length + more > text.length) {
            if (length > MAX_LETTERS) {
                throw source.faultAt(line, "the record is longer than the limit of " + MAX_LETTERS + " letters");
            }
            text = Arrays.copyOf(text, (int) Math.min(2L * text.length, MAX_LETTERS + buffer.length));
        }
    }

    private InputException notALetter(int code) {
        return source.faultAt(
                line,
                code == '>'
                        ? "a '>' stands within a line; a header must start its own line"
                        : String.format("the byte 0x%02X is not a letter; a sequence is printable ASCII", code));
    }
}
