package org.tiltwalk.cli.table;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.Source;

/** The first rows of a text table, split at the separator that suits them best. */
final class Preview {
    private static final int MIN_LINES = 20;

    final char separator;
    final List<Row> rows = new ArrayList<>();
    private final Source source;
    private final String text;
    private final int linesBefore;
    private final int commonSize;

    private Preview(Source source, String text, int linesBefore, char separator) throws IOException {
        this.source = source;
        this.text = text;
        this.linesBefore = linesBefore;
        this.separator = separator;
        Rows split = allRows(Reader.nullReader());
        try {
            for (Row row = new Row(); split.next(row); row = new Row()) {
                rows.add(row);
            }
        } catch (InputException _) {
            // The preview may end within quotes, or this may be the wrong separator. The full read reports real faults.
        }
        commonSize = findCommonSize();
    }

    /** Consumes the start of {@code reader}; {@link #allRows} gives it back. */
    static Preview read(Source source, BufferedReader reader, TableOptions options) throws IOException {
        options.requireConsistent();
        String text = options.firstLines(reader, MIN_LINES);
        String candidates = candidates(options, text);
        Preview best = null;
        for (int i = 0; i < candidates.length(); i++) {
            char separator = candidates.charAt(i);
            if (separator == Rows.WHITESPACE
                    ? text.contains(" ") || text.contains("\t")
                    : text.indexOf(separator) >= 0) {
                Preview candidate = new Preview(source, text, options.skipLines, separator);
                if (candidate.commonSize > 1 && candidate.hasNumber() && (best == null || candidate.beats(best))) {
                    best = candidate;
                }
            }
        }
        // A table of one column has no separator to find.
        char fallback = candidates.indexOf(',') >= 0 ? ',' : candidates.charAt(0);
        return best != null ? best : new Preview(source, text, options.skipLines, fallback);
    }

    /** Every row: those of the preview, and then those of {@code rest}. */
    Rows allRows(Reader rest) {
        return Rows.of(source, separator, text, rest, linesBefore);
    }

    /** The number of columns, less those that a separator at the end of each line would add. */
    int width() {
        int width = 0;
        for (Row row : rows) {
            if (row.size() == commonSize) {
                width = Math.max(width, row.filledSize());
            }
        }
        return width;
    }

    /** In order of preference: a comma or a space is the likeliest to be part of a cell. */
    private static String candidates(TableOptions options, String text) {
        if (options.separator != null) {
            return String.valueOf(Cells.separator(options.separator));
        }
        boolean commaSeparates = !options.decimalComma || text.contains("\",") || text.contains(",\"");
        String characters = commaSeparates ? "\t;|," : "\t;|";
        return switch (String.valueOf(options.inputFormat).toLowerCase(Locale.ROOT)) {
            case "csv" -> characters;
            case "tsv" -> "\t";
            case "text", "txt" -> String.valueOf(Rows.WHITESPACE);
            default -> characters + Rows.WHITESPACE;
        };
    }

    /** The most frequent number of cells. Later rows win ties, since titles come first; comments barely count. */
    private int findCommonSize() {
        Map<Integer, Integer> votes = new HashMap<>();
        int common = 0;
        for (Row row : rows) {
            int count = votes.getOrDefault(row.size(), 0)
                    + (row.text(0).startsWith("#") ? 1 : TextOptions.MOST_PREVIEW_LINES);
            votes.put(row.size(), count);
            if (count >= votes.getOrDefault(common, 0)) {
                common = row.size();
            }
        }
        return common;
    }

    private boolean beats(Preview preferred) {
        int lead = regularRows() - preferred.regularRows();
        // "1,5 2,5" splits evenly at commas too, but into fewer numbers.
        return lead > 0 || (lead == 0 && preferred.separator == ',' && numberShare() > preferred.numberShare());
    }

    private int regularRows() {
        int regular = 0;
        for (Row row : rows) {
            regular += row.size() == commonSize ? 1 : 0;
        }
        return regular;
    }

    private boolean hasNumber() {
        for (Row row : rows) {
            for (int column = 0; row.size() == commonSize && column < commonSize; column++) {
                if (row.kind(column) == CellKind.NUMBER) {
                    return true;
                }
            }
        }
        return false;
    }

    private double numberShare() {
        double numbers = 0;
        double cells = 0;
        for (Row row : rows) {
            for (int column = 0; column < row.size(); column++) {
                CellKind kind = row.kind(column);
                numbers += kind == CellKind.NUMBER ? 1 : 0;
                cells += kind == CellKind.MISSING ? 0 : 1;
            }
        }
        return numbers / cells;
    }
}
