package org.tiltwalk.cli.text;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.Source;

/** Splits lines into cells. A quoted cell, or a list of numbers in brackets, may hold the separator. */
public final class RowSplitter {
    /** The separator that stands for any run of spaces and tabs. */
    public static final char WHITESPACE = '\0';

    private static final Pattern DICTIONARY = Pattern.compile("[\\s,;|:]\\{(?:['\"]|}\\s*$)");
    /** A tuple needs a space after its comma, as Python prints it: (1,234) is an accountant's negative number. */
    private static final Pattern LIST =
            Pattern.compile("\\[++[-+.,\\deE naif]*+]++|\\([-+.\\deE]++, [-+.,\\deE ]*+\\)");

    private final Source source;
    private final BufferedReader reader;
    private final char separator;
    private final Dialect dialect;
    private final ObjLongConsumer<String> comments;
    private final Matcher list = LIST.matcher("");
    private final Matcher dictionary = DICTIONARY.matcher("");
    private long line;
    private int emptyRows;

    /** The lines of the current row, if a quoted cell runs over several. */
    private final List<String> joined = new ArrayList<>();

    /** Off while the separator is being chosen, where a fault would only rule the right one out. */
    boolean refusesStrayQuotes;

    /** The current line. Its cells end at {@code end}, and it lies in the row's chars from {@code offset}. */
    private String text = "";

    private int end;
    private int offset;

    /** Splits what follows {@code linesBefore} lines. {@code comments} gets each comment's text and line. */
    public RowSplitter(
            Source source,
            BufferedReader reader,
            long linesBefore,
            char separator,
            Dialect dialect,
            ObjLongConsumer<String> comments) {
        this.source = source;
        this.reader = reader;
        this.line = linesBefore;
        this.separator = separator;
        this.dialect = dialect;
        this.comments = comments;
    }

    /** Fills {@code row} with the next row that is not blank; false at the end. */
    public boolean next(Row row) throws IOException {
        emptyRows = 0;
        while (nextOrBlank(row)) {
            if (row.size() > 0 || !row.dictionary.isEmpty()) {
                return true;
            }
            emptyRows += row.paddedSize() > 1 || row.isQuoted(0) ? 1 : 0;
        }
        return false;
    }

    /** How many rows of empty cells the last call of {@link #next} passed over. A blank line is not one. */
    public int emptyRows() {
        return emptyRows;
    }

    /** Fills {@code row} with the next row, blank or not; false at the end. */
    public boolean nextOrBlank(Row row) throws IOException {
        while (readLine(row, 0)) {
            int first = skipSpaces(0);
            if (startsComment(first)) {
                comments.accept(text.substring(first), line);
                continue;
            }
            row.begin(line);
            int close = dialect == Dialect.EDGES ? text.lastIndexOf('}') + 1 : 0;
            if (close > 0
                    && (startsComment(skipSpaces(close))
                            || text.substring(close).isBlank())
                    && dictionary.reset(text).region(0, close).find()) {
                end = dictionary.start();
                row.dictionary = text.substring(end + 1, close).strip();
            }
            joined.clear();
            split(row, first);
            if (refusesStrayQuotes && row.lines > 1 && joinsRows(row)) {
                throw badQuote(row, "a quote joins " + row.lines + " lines that could each be a row");
            }
            return true;
        }
        return false;
    }

    /** Whether the row's lines, with quotes taken as text, each have its cells, and a number where it has one. */
    private boolean joinsRows(Row row) {
        List<Row> parts = new ArrayList<>();
        for (String written : joined) {
            if (!written.isBlank()) {
                parts.add(Row.of(List.of(written.split(Pattern.quote(String.valueOf(separator)), -1))));
                if (parts.getLast().paddedSize() != row.paddedSize()) {
                    return false;
                }
            }
        }
        return dialect == Dialect.EDGES
                || IntStream.range(0, row.size())
                        .anyMatch(column -> row.kind(column).isNumeric()
                                && parts.stream().allMatch(part -> part.kind(column) != CellKind.TEXT));
    }

    private void split(Row row, int first) throws IOException {
        for (int at = first; at < end || (at == end && separator != WHITESPACE); at = skipSpaces(at + 1)) {
            if (separator == WHITESPACE && row.paddedSize() >= 2 && startsComment(at)) {
                comments.accept(text.substring(at), line);
                return;
            }
            char opening = at < end ? text.charAt(at) : ' ';
            int stop = opening == '"' ? addQuoted(row, at) : -1;
            if (stop < 0) {
                boolean isList = (opening == '[' || opening == '(')
                        && list.reset(text).region(at, end).lookingAt();
                stop = nextSeparator(isList ? list.end() : at);
                row.add(offset + at, offset + stop, false);
            }
            at = stop;
        }
    }

    /**
     * Adds the cell that a quote opens, and returns where it ends. Among spaces, a quote that closes no cell on its
     * line is an ordinary character, as in files of word vectors, and the result is -1.
     */
    private int addQuoted(Row row, int quote) throws IOException {
        int start = offset + quote;
        int filled = start;
        // CSV doubles a quote within a cell, and R's write.table puts a backslash before it.
        boolean backslashes = separator == WHITESPACE;
        for (int at = quote + 1; ; at++) {
            if (at >= end) {
                if (separator == WHITESPACE) {
                    break;
                }
                row.chars[filled++] = '\n';
                if (joined.isEmpty()) {
                    joined.add(text);
                }
                if (!readLine(row, filled)) {
                    throw badQuote(row, "a quote is never closed");
                }
                joined.add(text);
                row.lines++;
                at = -1;
            } else if (text.charAt(at) != '"') {
                row.chars[filled++] = text.charAt(at);
            } else {
                boolean doubled = text.startsWith("\"", at + 1);
                int after = separator == WHITESPACE ? at + 1 : skipSpaces(at + 1);
                boolean closes = after >= end || isSeparator(text.charAt(after));
                if (text.startsWith("\\", at - 1) && (backslashes || !(doubled || closes))) {
                    backslashes = true;
                    row.chars[filled - 1] = '"';
                } else if (doubled) {
                    row.chars[filled++] = text.charAt(++at);
                } else if (closes) {
                    row.add(start, filled, true);
                    return after;
                } else if (separator == WHITESPACE) {
                    break;
                } else {
                    throw badQuote(row, "a quoted cell does not end at a separator");
                }
            }
        }
        text.getChars(quote, end, row.chars, start);
        return -1;
    }

    private boolean readLine(Row row, int at) throws IOException {
        String next = reader.readLine();
        if (next == null) {
            return false;
        }
        line++;
        text = next;
        end = next.length();
        offset = at;
        if (at + end >= row.chars.length) {
            row.chars = Arrays.copyOf(row.chars, Math.max(at + end + 1, 2 * row.chars.length));
        }
        next.getChars(0, end, row.chars, at);
        return true;
    }

    private int nextSeparator(int from) {
        if (separator != WHITESPACE) {
            int found = text.indexOf(separator, from, end);
            return found < 0 ? end : found;
        }
        int at = from;
        while (at < end && !isSeparator(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private boolean isSeparator(char character) {
        return separator == WHITESPACE ? character == ' ' || character == '\t' : character == separator;
    }

    private int skipSpaces(int from) {
        int at = from;
        while (at < end && (text.charAt(at) == ' ' || text.charAt(at) == '\t') && text.charAt(at) != separator) {
            at++;
        }
        return at;
    }

    private boolean startsComment(int at) {
        return dialect == Dialect.EDGES && at < end && (text.charAt(at) == '#' || text.charAt(at) == '%');
    }

    private InputException badQuote(Row row, String cause) {
        return source.faultAt(row.line(), cause + "; put the whole cell in quotes, and double each quote within it");
    }
}
