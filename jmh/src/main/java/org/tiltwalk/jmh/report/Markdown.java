package org.tiltwalk.jmh.report;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** Writes Markdown tables. */
final class Markdown {
    private Markdown() {}

    static String header(List<String> titles) {
        return row(titles) + row(Collections.nCopies(titles.size(), "---"));
    }

    static String row(List<String> cells) {
        return cells.stream().map(cell -> cell.replace("|", "\\|")).collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
