package org.tiltwalk.cli.text;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjLongConsumer;
import org.apache.commons.io.input.SequenceReader;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.Source;

/** An open file, with a sample of its first rows split at the separator that suits them best. */
public final class DelimitedText {
    private static final int SAMPLE_LINES = 200;
    private static final int LEAST_SAMPLE_LINES = 20;
    private static final int ENOUGH_SAMPLE_CHARS = 1 << 16;

    public final char separator;
    /** The first rows that are not blank. There is at least one. */
    public final List<Row> sample = new ArrayList<>();

    final Start start;
    /** The most frequent number of cells in the sample. */
    private final int commonSize;

    /** The file, whose first lines have been read from {@code rest}. */
    record Start(Source source, TextOptions options, Dialect dialect, String lines, Reader rest) {}

    private DelimitedText(Start start, char separator) throws IOException {
        this.start = start;
        this.separator = separator;
        RowSplitter rows = rows(Reader.nullReader(), (_, _) -> {});
        try {
            for (Row row = new Row(); rows.next(row); row = new Row()) {
                sample.add(row);
            }
        } catch (InputException _) {
            // This may be the wrong separator. The full read reports real faults.
        }
        Map<Integer, Integer> votes = new HashMap<>();
        int common = 0;
        for (Row row : sample) {
            // Vote on the row width. A comment gets a tiny weight, and later rows win ties, since titles come first.
            int count = votes.merge(row.paddedSize(), row.text(0).startsWith("#") ? 1 : SAMPLE_LINES, Integer::sum);
            common = count >= votes.getOrDefault(common, 0) ? row.paddedSize() : common;
        }
        commonSize = common;
    }

    /** Samples the file. A {@code format} of csv, tsv, text or txt narrows the separators; any other does not. */
    public static DelimitedText open(
            Source source, BufferedReader reader, TextOptions options, Dialect dialect, @Nullable String format)
            throws IOException {
        Start start = new Start(source, options, dialect, firstLines(reader, options.skipLines), reader);
        String candidates = candidates(options, String.valueOf(format), start.lines);
        DelimitedText best = null;
        for (int i = 0; i < candidates.length(); i++) {
            char separator = candidates.charAt(i);
            if (separator == RowSplitter.WHITESPACE || start.lines.indexOf(separator) >= 0) {
                DelimitedText candidate = new DelimitedText(start, separator);
                if (candidate.isPlausible() && (best == null || candidate.beats(best))) {
                    best = candidate;
                }
            }
        }
        if (best == null) {
            // A table of one column has no separator to find.
            char usual = dialect == Dialect.TABLE ? ',' : RowSplitter.WHITESPACE;
            best = new DelimitedText(start, candidates.indexOf(usual) >= 0 ? usual : candidates.charAt(0));
        }
        if (best.sample.isEmpty()) {
            // If bad quoting emptied the sample, this reports it.
            best.allRows((_, _) -> {}).next(new Row());
            throw source.fault(dialect == Dialect.TABLE ? "has no rows" : "has no edges");
        }
        return best;
    }

    /** Every row, from the sample's first. It can be called once. */
    public RowSplitter allRows(ObjLongConsumer<String> comments) {
        return rows(start.rest, comments);
    }

    /** The refusal of a row that has two readings, with the options that choose between them. */
    public InputException unclear(Row row, String readings, String remedy) {
        return start.source.faultAt(
                row.line(),
                Source.quote(String.join(" ", row.texts())) + " could be " + readings + start.options.advice(remedy));
    }

    /** The rows that this separator splits as the dialect expects. */
    List<Row> regularRows() {
        return sample.stream()
                .filter(row -> start.dialect == Dialect.EDGES ? row.size() > 1 : row.paddedSize() == commonSize)
                .toList();
    }

    private RowSplitter rows(Reader rest, ObjLongConsumer<String> comments) {
        BufferedReader all = new BufferedReader(new SequenceReader(new StringReader(start.lines), rest));
        return new RowSplitter(start.source, all, start.options.skipLines, separator, start.dialect, comments);
    }

    /** Skips lines, and reads enough of the rest to tell the layout. Comments and lines within quotes do not count. */
    private static String firstLines(BufferedReader reader, int skipLines) throws IOException {
        if (skipLines < 0) {
            throw new InputException("--skip-lines cannot be negative");
        }
        StringBuilder text = new StringBuilder();
        int skipped = 0;
        int lines = 0;
        boolean quoted = false;
        while (lines < LEAST_SAMPLE_LINES || (lines < SAMPLE_LINES && text.length() < ENOUGH_SAMPLE_CHARS)) {
            String line = reader.readLine();
            if (line == null) {
                break;
            }
            if (skipped < skipLines) {
                skipped++;
                continue;
            }
            text.append(line).append('\n');
            quoted ^= (line.length() - line.replace("\"", "").length()) % 2 == 1;
            boolean isRow = !quoted && !line.startsWith("#") && !line.startsWith("%");
            // A stray quote must not draw the whole file into the sample.
            lines += !line.isBlank() && (isRow || text.length() > 16 * ENOUGH_SAMPLE_CHARS) ? 1 : 0;
        }
        return text.toString();
    }

    /** In order of preference: a comma or a space is the likeliest to be part of a cell. */
    private static String candidates(TextOptions options, String format, String lines) {
        String name = options.separator;
        if (name != null) {
            String stated = switch (name) {
                case "whitespace" -> String.valueOf(RowSplitter.WHITESPACE);
                case "tab", "\\t" -> "\t";
                default -> name;
            };
            if (stated.length() != 1 || "\"\r\n".contains(stated)) {
                throw new InputException(
                        "--separator takes one character, tab or whitespace, not " + Source.quote(name));
            }
            return stated;
        }
        boolean commaSeparates = !options.decimalComma || lines.contains("\",") || lines.contains(",\"");
        String characters = commaSeparates ? "\t;|," : "\t;|";
        return switch (format) {
            case "csv" -> characters;
            case "tsv" -> "\t";
            case "text", "txt" -> String.valueOf(RowSplitter.WHITESPACE);
            default -> characters + RowSplitter.WHITESPACE;
        };
    }

    private boolean isPlausible() {
        List<Row> regular = regularRows();
        if (start.dialect == Dialect.TABLE) {
            return commonSize > 1
                    && regular.stream().anyMatch(row -> row.hasNumber() || CellKind.isBoolean(row.text(0)));
        }
        long titles = sample.stream().takeWhile(row -> row.size() < 2).count();
        return !regular.isEmpty() && 2L * regular.size() >= sample.size() - titles;
    }

    private boolean beats(DelimitedText preferred) {
        List<Row> theirs = preferred.regularRows();
        // Spaces also split titles and names, so a row does not count for them if a piece still holds the other
        // separator.
        List<Row> ours = regularRows().stream()
                .filter(row -> separator != RowSplitter.WHITESPACE || !hasInWord(row, preferred.separator))
                .toList();
        int lead = lineCount(ours) - lineCount(theirs);
        if (separator != RowSplitter.WHITESPACE || lead < 0) {
            return lead > 0;
        }
        Row our = ours.getLast();
        Row their = theirs.getLast();
        if (lead > 0) {
            long titles = ours.stream()
                    .filter(row -> row.line() < theirs.getFirst().line())
                    .count();
            if (lead > titles || preferred.separator == ',') {
                return true;
            }
        }
        // "1,5 2,5" splits evenly at commas too, but into fewer numbers.
        double share = numberShare(our);
        boolean keepsList = our.texts().stream().anyMatch(cell -> cell.startsWith("[") && cell.endsWith("]"))
                && their.texts().stream().anyMatch(cell -> cell.contains("[") != cell.contains("]"));
        if (keepsList || (share > numberShare(their) && (preferred.separator == ',' || share == 1))) {
            return true;
        }
        if (their.size() == 2
                && !our.text(our.size() - 1).equals(their.text(1))
                && ours.stream().allMatch(row -> row.isNumber(row.size() - 1))) {
            throw unclear(
                    our,
                    "split at its spaces, or hold names with spaces",
                    "pass --separator whitespace for the first, or name the other separator with it");
        }
        return false;
    }

    private static int lineCount(List<Row> rows) {
        return rows.stream().mapToInt(row -> row.lines).sum();
    }

    private static boolean hasInWord(Row row, char character) {
        for (int column = 0; column < row.size(); column++) {
            if (!row.isQuoted(column)
                    && row.text(column).indexOf(character) >= 0
                    && !row.kind(column).isNumeric()) {
                return true;
            }
        }
        return false;
    }

    private static double numberShare(Row row) {
        double numbers = 0;
        double cells = 0;
        for (int column = 0; column < row.size(); column++) {
            numbers += row.kind(column).isNumeric() ? 1 : 0;
            cells += row.kind(column) == CellKind.MISSING ? 0 : 1;
        }
        return numbers / cells;
    }
}
