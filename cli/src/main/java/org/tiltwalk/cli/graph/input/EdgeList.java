package org.tiltwalk.cli.graph.input;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.Cells;

/** Reads a list of edges, one a line, in one pass. */
final class EdgeList {
    private static final Pattern MARKUP = Pattern.compile("<\\?xml.*|<graphml.*|graph ?\\[.*|Creator \".*");
    private static final Pattern ARROW = Pattern.compile("--|<?-+>|=>");

    private final Reading reading;
    private final EdgePreview preview;
    private final EdgeHeader header;
    private final EdgeColumns columns;
    private final EdgeBuffer edges;
    private final boolean hasAttributes;
    private final Matcher attribute;
    private final BitSet widths = new BitSet();
    private int weighted;

    private EdgeList(Reading reading, EdgePreview preview) {
        this.reading = reading;
        this.preview = preview;
        header = new EdgeHeader(reading, preview);
        List<Cells> body = preview.rows.subList(header.leadingRows, preview.rows.size());
        requireEdgeList(preview.rows.getFirst(), preview.rows.getLast());
        columns = new EdgeColumns(
                reading, preview, header.names, body.isEmpty() && header.counts != null ? preview.rows : body);
        edges = new EdgeBuffer(reading);
        hasAttributes = preview.hasAttributes();
        String weight = Objects.requireNonNullElse(reading.options().weight, Reading.WEIGHT);
        attribute = Pattern.compile("'" + Pattern.quote(weight) + "': (?:np\\.\\w+\\()?([^,)}]*)")
                .matcher("");
    }

    static GraphFile read(Reading reading, String format, BufferedReader text) throws IOException {
        BufferedReader uncommented = new BufferedReader(new Uncommented(reading.source(), text));
        EdgePreview preview = EdgePreview.read(reading, format, uncommented);
        Cells.Splitter rows = preview.allRows(uncommented);
        if (preview.rows.isEmpty()) {
            // If bad quoting emptied the preview, this reports it.
            EdgePreview.next(rows, new Cells());
            throw reading.source().fault("has no edges");
        }
        return new EdgeList(reading, preview).read(rows, format.equals("smat"));
    }

    private GraphFile read(Cells.Splitter rows, boolean formatHasCounts) throws IOException {
        Cells row = new Cells();
        for (int skipped = 0; skipped < header.leadingRows; skipped++) {
            EdgePreview.next(rows, row);
        }
        while (EdgePreview.next(rows, row)) {
            add(row);
        }
        header.confirm(edges, columns);
        if (header.counts != null) {
            settleCounts(header.counts, formatHasCounts || reading.options().header);
        }
        if (weighted > 0) {
            reading.noteUnweighted(edges.size() - weighted);
        } else if (reading.options().weight != null) {
            throw reading.source().fault("--weight: no edge has " + Source.quote(reading.options().weight));
        } else if (reading.weights() == Weights.NONE && widths.length() > 3 && !hasAttributes) {
            reading.note("only each edge's two ends are read; this family has no weights");
        }
        return edges.finish(false);
    }

    private void settleCounts(Cells row, boolean expected) {
        int width = preview.width(row);
        if (!new CountLine(reading, row, width).settle(edges, widths.get(width), expected)) {
            add(row);
            edges.moveLastToFront();
        }
    }

    private void add(Cells row) {
        int width = hasAttributes ? 2 : preview.width(row);
        if (width > columns.width) {
            throw columns.tooWide(row, width);
        }
        widths.set(width);
        edges.add(end(row, columns.from), end(row, columns.to), row.line());
        if (hasAttributes) {
            if (reading.wantsWeights()
                    && attribute.reset(String.join(" ", row.texts())).find()) {
                weigh(reading.weight(attribute.group(1), row.line()));
            }
        } else if (columns.weight != EdgeColumns.NONE && (columns.weight < width || lacksWeight(row))) {
            weigh(reading.weight(row, columns.weight, columns.decimalMark));
        }
    }

    /** Whether a row that ends early should not have: a column is named, or an empty cell stands among weights. */
    private boolean lacksWeight(Cells row) {
        return !columns.weightIsOptional
                || (preview.separator != Cells.WHITESPACE && columns.weight < row.paddedSize() && columns.isWeighted);
    }

    private void weigh(double weight) {
        edges.weigh(weight);
        weighted++;
    }

    private int end(Cells row, int column) {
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

    private void requireEdgeList(Cells first, Cells last) {
        if (MARKUP.matcher(String.join(" ", first.texts())).matches()) {
            throw reading.source().fault("is not an edge list; pass --input-format gml or --input-format graphml");
        }
        if (last.size() > 2
                && reading.options().columns == null
                && ARROW.matcher(last.text(1)).matches()) {
            throw reading.source()
                    .faultAt(
                            last.line(),
                            Source.quote(last.text(1)) + " is not a vertex; pass --columns 0,2 --unweighted");
        }
    }
}
