package org.tiltwalk.cli.question;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.tiltwalk.cli.family.Format;
import org.tiltwalk.cli.io.CsvOutput;
import org.tiltwalk.cli.io.JsonOutput;
import org.tiltwalk.cli.io.Output;

/** Writes measurements: one or more rows that have the same names, in the same order. */
public final class Report {
    private static final MathContext SHOWN_DIGITS = new MathContext(3);

    private Report() {}

    /** As text, one row is written a name a line, and several as a table. */
    public static void write(List<Map<String, Object>> rows, Format format, Output output) {
        List<String> names = List.copyOf(rows.getFirst().keySet());
        if (format == Format.JSONL) {
            rows.forEach(new JsonOutput(output)::line);
        } else if (format == Format.CSV) {
            CsvOutput csv = new CsvOutput(output);
            csv.texts(names).endRow();
            rows.forEach(
                    row -> csv.texts(row.values().stream().map(String::valueOf).toList())
                            .endRow());
        } else if (rows.size() == 1) {
            align(
                    rows.getFirst().entrySet().stream()
                            .map(entry -> List.of(entry.getKey(), brief(entry.getValue())))
                            .toList(),
                    output);
        } else {
            List<List<String>> lines = new ArrayList<>(List.of(names));
            rows.forEach(
                    row -> lines.add(row.values().stream().map(Report::brief).toList()));
            align(lines, output);
        }
    }

    private static void align(List<List<String>> lines, Output output) {
        int[] widths = new int[lines.getFirst().size()];
        for (List<String> line : lines) {
            Arrays.setAll(
                    widths, column -> Math.max(widths[column], line.get(column).length()));
        }
        for (List<String> line : lines) {
            StringBuilder text = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                text.append(line.get(column))
                        .repeat(' ', widths[column] + 2 - line.get(column).length());
            }
            output.line(text.toString().stripTrailing());
        }
    }

    private static String brief(Object value) {
        return value instanceof Double number && Double.isFinite(number)
                ? new BigDecimal(number, SHOWN_DIGITS).stripTrailingZeros().toPlainString()
                : value.toString();
    }
}
