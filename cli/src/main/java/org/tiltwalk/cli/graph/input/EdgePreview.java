package org.tiltwalk.cli.graph.input;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.Cells;

/** The first rows of an edge list, split at the separator that gives most of them two cells or more. */
final class EdgePreview {
    private static final String CSV_SEPARATORS = "\t;|,";
    private static final Pattern ATTRIBUTES = Pattern.compile("(?m)^\\S++ \\S++ \\{(?:}|'.*})$");
    private static final Pattern COORDINATES = Pattern.compile("[(\\[]?-?\\d++(?:,-?\\d++)++[)\\]]?");
    private static final Pattern QUOTED_WORD = Pattern.compile("(?m)^\"[^\"\\n]++\" | \"[^\"\\n]++\"(?: |$)");

    final char separator;
    final List<Cells> rows = new ArrayList<>();

    private final Reading reading;
    private final String text;

    private EdgePreview(Reading reading, String text, char separator) throws IOException {
        this.reading = reading;
        this.text = text;
        this.separator = separator;
        Cells.Splitter splitter = allRows(Reader.nullReader());
        try {
            for (Cells row = new Cells(); next(splitter, row); row = new Cells()) {
                rows.add(row);
            }
        } catch (InputException _) {
            // This may be the wrong separator. The full read reports real faults.
        }
    }

    /** Consumes the start of {@code reader}; {@link #allRows} gives it back. */
    static EdgePreview read(Reading reading, String format, BufferedReader reader) throws IOException {
        String text = reading.options().firstLines(reader, GraphOptions.MOST_PREVIEW_LINES);
        String candidates = candidates(reading.options(), format, text);
        EdgePreview best = new EdgePreview(reading, text, candidates.charAt(0));
        for (char separator : candidates.substring(1).toCharArray()) {
            EdgePreview candidate = new EdgePreview(reading, text, separator);
            if (candidate.beats(best)) {
                best = candidate;
            }
        }
        return best;
    }

    /** Fills {@code row} with the next row that is neither blank nor a comment that a spreadsheet has quoted. */
    static boolean next(Cells.Splitter splitter, Cells row) throws IOException {
        while (splitter.read(row)) {
            if (row.size() > 1 || (row.size() == 1 && !isComment(row.text(0)))) {
                return true;
            }
        }
        return false;
    }

    /** Every row: those of the preview, and then those of {@code rest}. */
    Cells.Splitter allRows(Reader rest) {
        return new Cells.Splitter(reading.source(), separator, text, rest, reading.options().skipLines);
    }

    /** Whether the lines end as NetworkX ends them, with {@code {}} or {@code {'weight': 2}}. */
    boolean hasAttributes() {
        return separator == Cells.WHITESPACE && ATTRIBUTES.matcher(text).find();
    }

    /** The number of cells before any comment that ends the line. */
    int width(Cells row) {
        int size = row.size();
        for (int column = 2; separator == Cells.WHITESPACE && column < size; column++) {
            if (Double.isNaN(row.number(column, '.')) && isComment(row.text(column))) {
                return column;
            }
        }
        return size;
    }

    private static boolean isComment(String cell) {
        return cell.startsWith("#") || cell.startsWith("%");
    }

    /** In order of preference: a comma or a space is the likeliest to be part of a name. */
    private static String candidates(GraphOptions options, String format, String text) {
        if (options.separator != null) {
            return String.valueOf(Cells.separator(options.separator));
        }
        String whitespace = String.valueOf(Cells.WHITESPACE);
        if (ATTRIBUTES.matcher(text).find()) {
            return whitespace;
        }
        boolean commaSeparates = !options.decimalComma || text.contains(",\"");
        String characters = commaSeparates ? CSV_SEPARATORS : CSV_SEPARATORS.replace(",", "");
        return format.equals("csv") && options.inputFormat != null
                ? characters
                : characters + (QUOTED_WORD.matcher(text).find() ? " " : whitespace);
    }

    private boolean beats(EdgePreview preferred) {
        if (separator != Cells.WHITESPACE) {
            return edgeRows() > preferred.edgeRows();
        }
        long unsplit = preferred.rows.size() - preferred.edgeRows();
        // Only the first rows may be titles, which spaces split and the true separator does not.
        long titles = preferred.rows.stream().takeWhile(row -> row.size() < 2).count();
        if (preferred.edgeRows() == 0
                || (unsplit > titles && preferred.edgeRows() <= unsplit)
                || agreesWith(preferred)) {
            return true;
        }
        return (preferred.separator == ',' && rows.stream().allMatch(EdgePreview::joinsCoordinates))
                || hidesWeights(preferred);
    }

    private static boolean joinsCoordinates(Cells row) {
        return COORDINATES.matcher(row.text(0)).matches()
                && COORDINATES.matcher(row.text(1)).matches();
    }

    private long edgeRows() {
        return rows.stream().filter(row -> row.size() >= 2).count();
    }

    /** Whether the other separator splits no row differently, so that white space loses nothing. */
    private boolean agreesWith(EdgePreview other) {
        if (other.rows.size() != rows.size()) {
            return false;
        }
        for (int i = 0; i < rows.size(); i++) {
            if (other.rows.get(i).size() > 1
                    && !other.rows.get(i).texts().equals(rows.get(i).texts())) {
                return false;
            }
        }
        // Later names may hold spaces unless the names are numbers.
        return rows.getLast().isNumber(0) && other.edgeRows() < other.rows.size();
    }

    /** Whether, as in {@code 1 2 0,5}, the other separator would take a weight for part of a name. */
    private boolean hidesWeights(EdgePreview other) {
        if (other.rows.size() != rows.size()) {
            return false;
        }
        boolean numbered = true;
        for (int i = rows.size() > 1 && !rows.getFirst().isNumber(2) ? 1 : 0; i < rows.size(); i++) {
            Cells row = rows.get(i);
            boolean separated = (row.text(0) + row.text(1)).indexOf(other.separator) >= 0;
            if (separated || !row.isNumber(2) || other.rows.get(i).size() > 2) {
                return false;
            }
            numbered &= row.isNumber(0) && row.isNumber(1);
        }
        if (!numbered) {
            Cells last = rows.getLast();
            throw reading.source()
                    .faultAt(
                            last.line(),
                            Source.quote(String.join(" ", last.texts())) + " could be two names and a weight, or"
                                    + " names with spaces; pass --separator whitespace for the first, or name the"
                                    + " separator with it");
        }
        return true;
    }
}
