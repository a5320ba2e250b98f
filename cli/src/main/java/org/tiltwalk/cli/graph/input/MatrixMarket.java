package org.tiltwalk.cli.graph.input;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.Cells;

/** Reads a Matrix Market adjacency matrix: the entry in row u and column v is the edge u v. */
final class MatrixMarket {
    private static final String MARK = "%%MatrixMarket";
    private static final Pattern BANNER = Pattern.compile(
            "%%?matrixmarket\\s+matrix\\s+(coordinate|array)\\s+(real|double|integer|pattern)\\s+(general|symmetric)");

    private final Reading reading;
    private final NumberLines lines;
    private final Cells row;
    private final EdgeBuffer edges;
    private final boolean symmetric;

    private MatrixMarket(Reading reading, BufferedReader text, boolean symmetric) {
        this.reading = reading;
        this.symmetric = symmetric;
        lines = new NumberLines(reading, text, 1);
        row = lines.row;
        edges = new EdgeBuffer(reading);
    }

    /** Whether the text starts with the format's banner. Consumes nothing. */
    static boolean starts(BufferedReader text) throws IOException {
        text.mark(MARK.length());
        boolean starts = true;
        for (int i = 0; starts && i < MARK.length(); i++) {
            starts = Character.toLowerCase(text.read()) == Character.toLowerCase(MARK.charAt(i));
        }
        text.reset();
        return starts;
    }

    static GraphFile read(Reading reading, BufferedReader text) throws IOException {
        String first = text.readLine();
        Matcher banner = BANNER.matcher(first == null ? "" : first.strip().toLowerCase(Locale.ROOT));
        if (!banner.matches()) {
            throw reading.source()
                    .faultAt(
                            1,
                            "expected a banner such as '" + MARK + " matrix coordinate real general', for a real,"
                                    + " integer or pattern matrix that is general or symmetric");
        }
        return new MatrixMarket(reading, text, banner.group(3).equals("symmetric"))
                .read(banner.group(1).equals("array"), banner.group(2).equals("pattern"));
    }

    private GraphFile read(boolean dense, boolean pattern) throws IOException {
        if (!lines.next()) {
            throw reading.source().fault("has no line of sizes");
        }
        requireWidth(dense ? 2 : 3, "the line of sizes");
        long sizeLine = row.line();
        int order = reading.natural(row, 0, "the number of rows");
        if (order != reading.natural(row, 1, "the number of columns")) {
            throw lines.fault(
                    "an adjacency matrix is square, but this one is " + order + " by " + Source.printable(row.text(1)));
        }
        long whole = symmetric ? order * (order + 1L) / 2 : (long) order * order;
        long promised = dense ? whole : reading.natural(row, 2, "the number of entries");
        long found = dense ? readColumns(order) : readEntries(order, pattern);
        if (found != promised) {
            throw reading.source().faultAt(sizeLine, "promises " + promised + " entries, but the file has " + found);
        }
        edges.declareRange(1, order, sizeLine);
        GraphFile graph = edges.finish(symmetric);
        if (symmetric && ReverseEdges.listsBothDirections(graph) && !reading.options().mergeReverse) {
            throw reading.source()
                    .fault("a symmetric matrix lists one triangle, but this one lists both; call it general in line 1");
        }
        return graph;
    }

    private long readEntries(int order, boolean pattern) throws IOException {
        while (lines.next()) {
            requireWidth(pattern ? 2 : 3, "an entry");
            edges.add(reading.vertex(row, 0, order), reading.vertex(row, 1, order), row.line());
            if (!pattern) {
                weigh(2);
            }
        }
        return edges.size();
    }

    /** Every entry, column by column. A zero is no edge, except as a logarithm. */
    private long readColumns(int order) throws IOException {
        long found = 0;
        for (int from = 1, to = 1; lines.next(); found++) {
            requireWidth(1, "an entry");
            if (reading.weights() == Weights.LOG || row.number(0, '.') != 0) {
                edges.add(from, to, row.line());
                weigh(0);
            }
            if (++from > order) {
                to++;
                from = symmetric ? to : 1;
            }
        }
        return found;
    }

    private void weigh(int column) {
        if (reading.wantsWeights()) {
            edges.weigh(reading.weight(row, column, '.'));
        }
    }

    private void requireWidth(int width, String what) {
        if (row.size() != width) {
            throw lines.fault(what + " has " + width + (width == 1 ? " number" : " numbers") + ", not " + row.size());
        }
    }
}
