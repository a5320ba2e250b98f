package org.tiltwalk.cli.graph.input.edgelist;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.graph.input.edges.EdgeAttributes;
import org.tiltwalk.cli.graph.input.edges.EdgeBuffer;
import org.tiltwalk.cli.graph.input.edges.GraphFile;
import org.tiltwalk.cli.graph.input.edges.GraphFile.Direction;
import org.tiltwalk.cli.graph.input.options.GraphOptions;
import org.tiltwalk.cli.graph.input.options.GraphRequest;
import org.tiltwalk.cli.graph.input.options.WeightMeaning;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.text.CellKind;
import org.tiltwalk.cli.text.DelimitedText;
import org.tiltwalk.cli.text.Dialect;
import org.tiltwalk.cli.text.Layout;
import org.tiltwalk.cli.text.Row;
import org.tiltwalk.cli.text.RowSplitter;
import org.tiltwalk.cli.text.TextOptions;

/** Reads a list of edges, one a line, in one pass. Each cell is an end, a weight or a label, or the file is refused. */
public final class EdgeList {
    private static final Pattern MARKUP = Pattern.compile("<\\?xml.*|<graphml.*|graph ?\\[.*|Creator [\"\\w].*");
    private static final Pattern ARROW = Pattern.compile("--|<?-+>|=>");
    private static final int MOST_TITLES = 10;

    private final GraphRequest reading;
    private final GraphOptions options;
    private final DelimitedText text;
    private final Layout layout;
    private final FirstRow first;
    /**
     * Whether the first row holds whole numbers, and so may be the counts of vertices and edges. Only the rest of the
     * file can tell.
     */
    private final boolean mayCount;

    private final List<String> header;
    private final List<Row> body;
    private final EdgeColumns columns;
    private final boolean hasAttributes;
    private final EdgeBuffer edges;
    private final EdgeAttributes attributes;
    private final BitSet widths = new BitSet();
    private int weightColumn = EdgeColumns.NONE;
    private int weighted;

    private EdgeList(GraphRequest reading, DelimitedText text) {
        this.reading = reading;
        this.text = text;
        options = reading.options();
        Row top = text.sample.getFirst();
        if (!top.isNumber(0) && top.size() < 8 && isMarkup()) {
            throw reading.source().fault("is not an edge list; pass --input-format gml or --input-format graphml");
        }
        if (text.sample.stream().anyMatch(row -> row.size() > 3 && row.text(0).equals("p") && row.isNumber(2))
                && text.sample.stream().allMatch(row -> row.text(0).matches("[acdenpvx]"))) {
            throw reading.source().fault("is in the DIMACS format; save the graph as an edge list, GML or GraphML");
        }
        if (top.text(0).matches("(?i)\\*(vertices|network)\\b.*|LEDA\\.GRAPH")) {
            throw reading.source()
                    .fault("is in the Pajek or LEDA format; save the graph as an edge list, GML or GraphML");
        }
        mayCount = !options.noHeader && new FirstRow(reading, text, top).holdsWholeNumbers();
        Row titled = options.noHeader || mayCount ? null : headerBelowTitles();

        layout = new Layout(
                text, (mayCount || titled != null) ? Boolean.TRUE : options.statedHeader(), FirstRow::isHeader);
        Row names = titled == null ? layout.headerRow : titled;
        body = layout.body.stream()
                .filter(row -> names == null || row.line() > names.line())
                .toList();
        first = new FirstRow(reading, text, names == null ? body.getFirst() : names);
        boolean rowNames =
                titled == null && names != null && !layout.header.getFirst().equals(names.text(0));
        header = names == null || mayCount ? List.of() : rowNames ? layout.header : names.texts();
        requireList();
        columns = new EdgeColumns(reading, header, rowNames, body.isEmpty() && mayCount ? text.sample : body);
        hasAttributes = body.stream().anyMatch(row -> !row.dictionary().isEmpty());
        edges = new EdgeBuffer(reading);
        attributes = new EdgeAttributes(reading);
    }

    public static GraphFile read(GraphRequest reading, String format, BufferedReader reader) throws IOException {
        GraphOptions options = reading.options();
        String separators = options.inputFormat != null && format.equals("csv") ? format : null;
        TextOptions splitting = options.copyTo(new TextOptions() {});
        splitting.separator = options.separator == null ? PythonDict.separator(reader) : options.separator;
        DelimitedText text = DelimitedText.open(reading.source(), reader, splitting, Dialect.EDGES, separators);
        return new EdgeList(reading, text).read(format.equals("smat") || options.header);
    }

    static boolean isWord(Row row, int column) {
        return row.kind(column) == CellKind.TEXT;
    }

    private GraphFile read(boolean expectsCounts) throws IOException {
        if (reading.wantsWeights() && !hasAttributes) {
            weightColumn = columns.findWeight();
        }
        EdgeComments comments = new EdgeComments(
                reading.source(), reading.weights(), first.row().line());
        RowSplitter rows = layout.dataRows(comments);
        long headerLine = layout.headerRow == null ? 0 : first.row().line();
        for (Row row = new Row(); rows.next(row); ) {
            // A spreadsheet puts quotes around a comment that holds the separator.
            if (row.line() > headerLine
                    && !(row.size() == 1 && row.isQuoted(0) && row.text(0).matches("(?s)[#%].*"))) {
                add(row);
            }
        }
        comments.requireNoVertex(edges.names::contains);
        if (comments.headRows() && text.sample.stream().allMatch(row -> row.size() == 2 && row.isNumber(1))) {
            throw reading.source()
                    .fault(
                            "could be LGL, where each # line names a vertex; if so save the graph as an edge list, and otherwise remove the comments");
        }
        List<String> heading = comments.heading();
        if (header.isEmpty()
                && options.columns == null
                && widths.get(heading.size())
                && EdgeColumns.movesEnds(heading)) {
            throw reading.source()
                    .fault("a comment names the columns " + GraphRequest.list(heading)
                            + "; remove its mark to make it the" + " header, or pass --columns FROM,TO");
        }
        settleFirstRow(expectsCounts);
        if (hasAttributes) {
            Set<String> unused = attributes.weigh(edges);
            if (!unused.isEmpty()) {
                throw reading.source()
                        .fault("no attribute is called weight, but the edges have " + GraphRequest.list(unused)
                                + "; pass --weight NAME or --unweighted");
            }
        } else if (weighted > 0) {
            reading.noteUnweighted(edges.size() - weighted);
        } else if (reading.weights() == WeightMeaning.NONE && widths.length() > 3) {
            reading.note("only each edge's two ends are read; this family has no weights");
        }
        return edges.finish(Direction.UNSTATED);
    }

    private void settleFirstRow(boolean expectsCounts) {
        Row row = first.row();
        if (mayCount) {
            if (!first.settleCounts(edges, widths.get(row.size()), expectsCounts)) {
                first.requireNoPlaces(edges, body);
                add(row);
                edges.moveLastToFront();
            }
        } else if (!options.header && !options.noHeader) {
            if (header.isEmpty()) {
                first.requireEdge(edges, body.subList(1, body.size()));
            } else if (!header.getFirst().isEmpty()
                    && (edges.touches(header.get(columns.from), 0) || edges.touches(row.text(columns.to), 0))) {
                throw first.unclear("a header or an edge");
            } else {
                reading.note("line " + row.line() + " is the header");
            }
        }
    }

    private void add(Row row) {
        int width = row.size();
        if (hasAttributes ? width > 2 : !row.dictionary().isEmpty()) {
            throw fault(
                    row,
                    hasAttributes
                            ? "is more than two names; quote any name that holds the separator, or write the list with tabs"
                            : "has attributes, but the first lines have none; give every line its attributes, such as {}");
        }
        if (width > columns.width) {
            throw columns.tooWide(row);
        }
        widths.set(width);
        edges.add(end(row, columns.from), end(row, columns.to), row.line());
        if (!row.dictionary().isEmpty()
                && !PythonDict.read(
                        row.dictionary(), (name, value) -> attributes.add(edges.size() - 1, name, value, row.line()))) {
            throw fault(row, "has attributes that are not a dictionary such as {'weight': 2}; mend them");
        }
        if (weightColumn != EdgeColumns.NONE && (weightColumn < width || lacksWeight(row))) {
            edges.weigh(reading.weight(row, weightColumn, columns.decimalMark));
            weighted++;
        }
        if (text.separator == RowSplitter.WHITESPACE && header.isEmpty() && options.columns == null) {
            // A word before the weight may be part of an unquoted name with a space. One after it cannot be.
            for (int column = 2; column < width && column != weightColumn; column++) {
                if (!row.isQuoted(column) && isWord(row, column)) {
                    throw fault(
                            row,
                            "has a word after two names; quote any name that holds a space, or pass --columns 0,1 if"
                                    + " the word is a label");
                }
            }
        }
    }

    /**
     * Whether a row with no weight is an error: the weights' column was named, or this row leaves an empty cell in a
     * column that other rows fill.
     */
    private boolean lacksWeight(Row row) {
        return !header.isEmpty()
                || options.weight != null
                || (weightColumn < row.paddedSize() && columns.isFilled(weightColumn));
    }

    private int end(Row row, int column) {
        String name = row.text(column);
        if (name.isEmpty()) {
            throw reading.source()
                    .faultAt(
                            row.line(),
                            "an edge needs two vertices, but the line has "
                                    + Source.quote(String.join(" ", row.texts()))
                                    + "; mend it, or see --skip-lines, --separator and --input-format");
        }
        return edges.names.key(name);
    }

    /** Finds a header such as source,target below title rows of several cells, which would pass for edges. */
    private @Nullable Row headerBelowTitles() {
        List<Row> rows = text.sample;
        for (int at = 0; at < Math.min(rows.size(), MOST_TITLES); at++) {
            Row names = rows.get(at);
            if (EdgeColumns.namesEnds(names.texts())
                    && !names.hasNumber()
                    && names.dictionary().isEmpty()) {
                List<Row> titles = rows.subList(0, at);
                if (titles.stream().anyMatch(row -> row.size() == names.size() && !isWord(row, 2))) {
                    throw text.unclear(
                            names,
                            "a header, but the lines above it look like edges",
                            "pass --skip-lines " + (names.line() - 1) + " or --no-header");
                }
                return titles.stream().anyMatch(row -> row.size() > 1) ? names : null;
            }
        }
        return null;
    }

    private boolean isMarkup() {
        return MARKUP.matcher(String.join(" ", text.sample.getFirst().texts())).matches()
                && text.sample.stream()
                        .limit(MOST_TITLES)
                        .anyMatch(row -> row.text(0).matches("graph\\b.*|<.*"));
    }

    /** Refuses a table whose first two columns may not be edges' ends, unless the user has said that they are. */
    private void requireList() {
        if (options.columns != null || EdgeColumns.namesEnds(header)) {
            return;
        }
        Row last = text.sample.getLast();
        if (last.size() > 2 && ARROW.matcher(last.text(1)).matches()) {
            throw reading.source()
                    .faultAt(
                            last.line(),
                            Source.quote(last.text(1)) + " is not a vertex; pass --columns 0,2 --unweighted");
        }
        if (options.inputFormat != null || reading.source().extension().equals("smat")) {
            return;
        }
        List<Row> rows = mayCount ? text.sample : body;
        // In a file separated by spaces, 0,1 may name a lattice point, and not be a number with a decimal comma.
        char mark = text.separator == RowSplitter.WHITESPACE && !options.decimalComma ? '.' : layout.decimalMark;
        boolean placesAbove = mayCount && String.join(" ", first.row().texts()).startsWith("0 1 2");
        boolean namedBothWays = header.size() > 2
                && NonEdgeTables.column(body, 0).equals(Set.copyOf(header.subList(1, header.size())))
                && !body.getFirst().isNumber(0);
        if (namedBothWays
                || last.size() > Math.max(rows.size(), 50)
                || NonEdgeTables.isMatrix(rows, 0, mark)
                || (placesAbove && NonEdgeTables.isMatrix(body, 0, mark))
                || ((!last.isNumber(0) || header.contains(""))
                        && rows.size() > 2
                        && NonEdgeTables.isMatrix(rows, 1, mark))) {
            throw text.unclear(
                    rows.isEmpty() ? last : rows.getFirst(),
                    "an edge, or a row of a matrix",
                    "pass --input-format matrix or --input-format edges");
        }
        boolean numbered = header.isEmpty()
                && text.separator != RowSplitter.WHITESPACE
                && ((last.size() == 3 && last.isNumber(2))
                        ? !reading.weights().isSigned() && NonEdgeTables.isNumberedList(rows)
                        : last.size() > 2 && isWord(last, 1) && isWord(last, 2) && NonEdgeTables.countsRows(rows));
        if (numbered) {
            throw text.unclear(
                    rows.getFirst(),
                    "an edge, or a row's number and then an edge",
                    "pass --columns 0,1 for the first, or --columns 1,2 "
                            + (last.size() == 3 ? "--unweighted" : "--weight 3") + " for the second");
        }
    }

    private InputException fault(Row row, String cause) {
        return reading.source().faultAt(row.line(), Source.quote(String.join(" ", row.texts())) + " " + cause);
    }
}
