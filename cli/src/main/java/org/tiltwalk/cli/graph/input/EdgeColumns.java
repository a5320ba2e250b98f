package org.tiltwalk.cli.graph.input;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.CellColumns;
import org.tiltwalk.cli.table.Cells;

/** Which columns of an edge list hold an edge's ends and its weight. */
final class EdgeColumns {
    static final int NONE = -1;

    private static final Pattern WEIGHT = Pattern.compile("(?i)weights?");
    private static final int PLAIN_WIDTH = 3;

    final int from;
    final int to;
    /** The weight's column, or {@link #NONE}. */
    final int weight;
    /** The most cells that a row may have. */
    final int width;
    /** Whether a row may end before its weight. */
    final boolean weightIsOptional;

    /** Whether some of the first rows have a weight. */
    final boolean isWeighted;

    final char decimalMark;

    private final Reading reading;
    private final List<String> header;
    private final CellColumns columns;

    EdgeColumns(Reading reading, EdgePreview preview, @Nullable Cells names, List<Cells> body) {
        this.reading = reading;
        GraphOptions options = reading.options();
        int bodyWidth = preview.hasAttributes()
                ? 2
                : body.stream().mapToInt(preview::width).max().orElse(2);
        header = headerOf(names, bodyWidth);
        int known = Math.max(2, header.isEmpty() ? bodyWidth : header.size());
        width = header.isEmpty() ? Math.max(known, PLAIN_WIDTH) : known;
        columns = new CellColumns(header, body, known);
        decimalMark = options.decimalComma ? ',' : columns.decimalMark();
        List<Integer> ends = ends();
        from = ends.getFirst();
        to = ends.getLast();
        weight = preview.hasAttributes() || !reading.wantsWeights() ? NONE : weightColumn(body);
        weightIsOptional = header.isEmpty() && options.weight == null;
        isWeighted = weight != NONE && weight < bodyWidth;
    }

    /** The column names; none if they are too few or too many to be more than a title. */
    private List<String> headerOf(@Nullable Cells names, int bodyWidth) {
        if (names == null) {
            return List.of();
        }
        List<String> texts = names.texts();
        if (texts.size() == bodyWidth || texts.stream().noneMatch(EdgeHeader.FROM.asMatchPredicate())) {
            return texts.size() == bodyWidth && bodyWidth > 1 ? texts : List.of();
        }
        if (texts.size() < Math.max(2, bodyWidth)) {
            throw reading.source()
                    .faultAt(
                            names.line(),
                            "the header has " + texts.size() + " names, but a row has " + bodyWidth
                                    + " cells; name every column, and quote any cell that holds the separator");
        }
        return texts;
    }

    private List<Integer> ends() {
        String stated = reading.options().columns;
        if (stated != null) {
            List<Integer> ends = columns.find(reading.source(), "--columns", stated);
            if (ends.size() != 2) {
                throw new InputException("--columns takes an edge's two ends, as in 0,1; --weight names its weight");
            }
            return ends;
        }
        int source = named(EdgeHeader.FROM);
        int target = named(EdgeHeader.TO);
        if (source != NONE && target != NONE) {
            return List.of(source, target);
        }
        return columns.isIndex(0) && width > 2 ? List.of(1, 2) : List.of(0, 1);
    }

    private int weightColumn(List<Cells> body) {
        Source source = reading.source();
        String stated = reading.options().weight;
        if (stated != null) {
            List<Integer> found = columns.find(source, "--weight", stated);
            if (found.size() != 1 || found.contains(from) || found.contains(to)) {
                throw source.fault("--weight names one column, and not one of the edge's ends");
            }
            return found.getFirst();
        }
        if (header.isEmpty() && width > PLAIN_WIDTH) {
            Cells wide =
                    body.stream().filter(row -> row.size() >= width).findFirst().orElseThrow();
            throw tooWide(wide, width);
        }
        List<Integer> others = IntStream.range(0, width)
                .filter(column -> column != from && column != to && !(column == 0 && columns.isIndex(0)))
                .boxed()
                .toList();
        return header.isEmpty() ? others.getFirst() : namedWeight(others);
    }

    /** The fault of a row with more cells than are accounted for. */
    InputException tooWide(Cells row, int cells) {
        String remedy = header.isEmpty()
                ? "an edge has two names and perhaps a weight. If more columns are meant, pass --weight 2 or"
                        + " --unweighted; if this is not an edge list, pass --input-format"
                : "the header has " + width;
        return reading.source().faultAt(row.line(), "has " + cells + " cells, but " + remedy);
    }

    private int namedWeight(List<Integer> others) {
        if (named(WEIGHT) != NONE) {
            return named(WEIGHT);
        }
        List<Integer> numeric = others.stream()
                .filter(column ->
                        columns.isNumeric(column) && !columns.name(column).equalsIgnoreCase("id"))
                .toList();
        String names = Reading.list(numeric.stream().map(columns::name).toList());
        if (numeric.size() > 1) {
            throw reading.source()
                    .fault("the weights could be any of " + names + "; pass --weight NAME or --unweighted");
        }
        if (numeric.isEmpty()) {
            return NONE;
        }
        reading.note("the weights are column " + names + "; --unweighted ignores them");
        return numeric.getFirst();
    }

    private int named(Pattern name) {
        return IntStream.range(0, header.size())
                .filter(column -> name.matcher(header.get(column)).matches())
                .findFirst()
                .orElse(NONE);
    }
}
