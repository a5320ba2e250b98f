package org.tiltwalk.cli.graph.input;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import org.tiltwalk.cli.table.Cells;

/** A first line of whole numbers, which may count the vertices and edges below it: {@code n m} or {@code n n m}. */
final class CountLine {
    private final Reading reading;
    private final Cells row;
    private final int width;
    private final boolean square;
    private final long vertexCount;
    private final long edgeCount;

    CountLine(Reading reading, Cells row, int width) {
        this.reading = reading;
        this.row = row;
        this.width = width;
        square = width == 3 && row.text(0).equals(row.text(1));
        vertexCount = Long.parseLong(row.text(0));
        edgeCount = width == 1 ? -1 : Long.parseLong(row.text(square ? 2 : 1));
    }

    /**
     * Whether the line is a header and not an edge; if it is, the vertices it counts are declared.
     *
     * @param edges the edges below the line
     * @param sharesWidth whether one of them has as many cells as the line
     * @param expected whether the user or the format says that there is a header
     */
    boolean settle(EdgeBuffer edges, boolean sharesWidth, boolean expected) {
        boolean counted = edgeCount == edges.size() || (expected && 2 * edgeCount == edges.size());
        if (!expected
                && (edges.size() == 0 || (sharesWidth && (edgeCount != edges.size() || (width != 2 && !square))))) {
            return false;
        }
        int[] keys = edges.order().keys;
        if (!expected && sharesWidth) {
            if (vertexCount == keys.length || (square && vertexCount > keys.length)) {
                throw EdgeHeader.unclear(reading, row, "an edge, or the numbers of vertices and edges");
            }
            return false;
        }
        if (counted && vertexCount >= keys.length) {
            reading.note("line " + row.line() + " counts the vertices and edges, and is skipped as by --header");
            declareUnlisted(edges, keys);
            return true;
        }
        if (!reading.options().header && (expected || width == 1 || vertexCount >= keys.length)) {
            throw EdgeHeader.unclear(
                    reading,
                    row,
                    "an edge, or counts that do not match the " + keys.length + " vertices and " + edges.size()
                            + " edges below it");
        }
        return expected;
    }

    private void declareUnlisted(EdgeBuffer edges, int[] keys) {
        if (vertexCount == keys.length) {
            return;
        }
        IntSummaryStatistics range = Arrays.stream(keys).summaryStatistics();
        int first = range.getMin() == 0 ? 0 : 1;
        if (range.getMin() < 0 || range.getMax() >= first + vertexCount) {
            throw reading.source()
                    .faultAt(
                            row.line(),
                            "counts " + vertexCount + " vertices, but " + keys.length + " are listed and the rest have"
                                    + " no names; to ignore the line, pass --skip-lines " + row.line());
        }
        edges.declareRange(first, vertexCount, row.line());
    }
}
