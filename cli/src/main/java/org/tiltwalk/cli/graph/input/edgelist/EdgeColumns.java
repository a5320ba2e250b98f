package org.tiltwalk.cli.graph.input.edgelist;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.graph.input.options.GraphRequest;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.text.ColumnProfile;
import org.tiltwalk.cli.text.Row;

/** Which columns of an edge list hold an edge's ends and its weight. */
final class EdgeColumns {
    static final int NONE = -1;

    private static final Predicate<String> FROM = named("(?:source|from|src|parent)(?:[_ ]?node)?(?:[_ ]?id)?");
    private static final Predicate<String> TO =
            named("(?:target|to|dst|dest|destination|child)(?:[_ ]?node)?(?:[_ ]?id)?");
    private static final Predicate<String> NUMBERED = named("(?:node|vertex)[_ ]?[12]");
    private static final Predicate<String> WEIGHT = named("weights?");

    /** A weight's usual symbols, and what pandas, R and Polars call a third column that has no name. */
    private static final Predicate<String> SYMBOL = named("w|J|2|[VX]3|column_3");

    private static final Predicate<String> INDEX = named("|Unnamed: 0|index|row");

    final int from;
    final int to;
    /** The most cells that a row may have. */
    final int width;
    /** 1 if the first column holds row names, which the user's column numbers do not count; else 0. */
    final int indexColumns;

    final char decimalMark;

    private final GraphRequest reading;
    private final List<String> header;
    private final List<Row> body;
    private final List<ColumnProfile> profiles;

    /** {@code rowNames} says that the header was one name short, as R writes it. */
    EdgeColumns(GraphRequest reading, List<String> header, boolean rowNames, List<Row> body) {
        this.reading = reading;
        this.header = header;
        this.body = body;
        width = header.isEmpty() ? body.stream().mapToInt(Row::size).reduce(3, Math::max) : Math.max(2, header.size());
        profiles = ColumnProfile.of(body, width);
        decimalMark = reading.options().decimalComma ? ',' : ColumnProfile.decimalMark(profiles);
        boolean indexed = header.size() > 2
                && INDEX.test(header.getFirst())
                && (header.getFirst().matches("(?i)index|row")
                        ? NonEdgeTables.countsRows(body)
                                && !namesEnds(header)
                                && header.stream().noneMatch(named("col.*"))
                        : !profiles.getFirst().hasText());
        indexColumns = rowNames || indexed ? 1 : 0;
        List<Integer> ends = ends();
        from = ends.getFirst();
        to = ends.getLast();
        if (header.isEmpty() && width > 3 && reading.options().columns == null) {
            requireOneLength();
        }
    }

    /** No choice of weights makes an adjacency list an edge list. */
    private void requireOneLength() {
        Row widest = body.stream().max(Comparator.comparingInt(Row::size)).orElseThrow();
        if (body.stream().anyMatch(row -> row.paddedSize() < width)) {
            throw reading.source()
                    .faultAt(
                            widest.line(),
                            "has " + width + " cells, and other lines have fewer; quote any name that holds"
                                    + " the separator, and save an adjacency list with one edge a line. For METIS, pass --input-format metis");
        }
    }

    static boolean namesEnds(List<String> names) {
        return (names.stream().anyMatch(FROM) && names.stream().anyMatch(TO))
                || names.stream().filter(NUMBERED).count() == 2;
    }

    /** Whether the header's names place an edge's ends anywhere other than the first two columns, in that order. */
    static boolean movesEnds(List<String> names) {
        return namesEnds(names)
                && (TO.test(names.getFirst()) || WEIGHT.test(names.getFirst()) || WEIGHT.test(names.get(1)));
    }

    /** Whether some of the first rows have a cell in this column. */
    boolean isFilled(int column) {
        return profiles.get(column).isNumeric() || profiles.get(column).hasText();
    }

    /** The weight's column, or {@link #NONE}. */
    int findWeight() {
        Source source = reading.source();
        String stated = reading.options().weight;
        if (stated != null) {
            int column = find("--weight", stated);
            if (column == from || column == to) {
                throw source.fault("--weight names one column, and not one of the edge's ends");
            }
            return column;
        }
        List<Integer> others = IntStream.range(indexColumns, width)
                .filter(column -> column != from && column != to)
                .boxed()
                .toList();
        if (header.isEmpty()) {
            if (others.size() > 1) {
                throw tooWide(body.stream()
                        .filter(row -> row.size() == width)
                        .findFirst()
                        .orElseThrow());
            }
            return others.getFirst();
        }
        List<Integer> named = others.stream()
                .filter(column ->
                        WEIGHT.test(header.get(column)) || (others.size() == 1 && SYMBOL.test(header.get(column))))
                .toList();
        if (named.size() == 1) {
            return named.getFirst();
        }
        List<String> candidates = others.stream()
                .filter(column ->
                        profiles.get(column).isNumeric() && !header.get(column).matches("(?i)id|index"))
                .map(header::get)
                .toList();
        if (!candidates.isEmpty()) {
            throw source.fault("the weights could be " + (candidates.size() > 1 ? "any of " : "")
                    + GraphRequest.list(candidates) + "; pass --weight NAME if so, or else --unweighted");
        }
        return NONE;
    }

    /** The fault of a row with more cells than are accounted for. */
    InputException tooWide(Row row) {
        String remedy;
        if (!header.isEmpty()) {
            remedy = "the header has " + width + "; name every column, and quote any name that holds the separator."
                    + " If the header is a title, skip it with --skip-lines";
        } else if (NonEdgeTables.countsRows(body) && body.size() > 2) {
            remedy = "an edge has two names and perhaps a weight; say which with --columns and --weight, such as"
                    + " --columns 1,2 --weight 3 if the first column numbers the rows";
        } else {
            remedy = "an edge has two names and perhaps a weight. Quote any name that holds the separator. If more"
                    + " columns are meant, pass --weight 2 or --unweighted; for a matrix, --input-format matrix;"
                    + " for METIS, --input-format metis";
        }
        return reading.source().faultAt(row.line(), "has " + row.size() + " cells, but " + remedy);
    }

    private List<Integer> ends() {
        String stated = reading.options().columns;
        if (stated != null) {
            List<Integer> ends = Arrays.stream(stated.split(stated.matches("\\d+-\\d+") ? "-" : ",", -1))
                    .map(name -> find("--columns", name.strip()))
                    .distinct()
                    .toList();
            if (ends.size() != 2) {
                throw new InputException("--columns takes an edge's two ends, as in 0,1; --weight names its weight");
            }
            return ends;
        }
        if (!places(FROM).isEmpty() && !places(TO).isEmpty()) {
            return List.of(places(FROM).getFirst(), places(TO).getFirst());
        }
        if (places(NUMBERED).size() == 2) {
            return places(NUMBERED);
        }
        boolean mayLabelRows = indexColumns == 0
                && header.size() > 2
                && !WEIGHT.test(header.get(2))
                && (header.getFirst().isEmpty()
                        || (header.getFirst().equalsIgnoreCase("id") && NonEdgeTables.countsRows(body)));
        if (mayLabelRows || places(WEIGHT).stream().anyMatch(column -> column < indexColumns + 2)) {
            throw reading.source()
                    .fault("it is not clear which of " + GraphRequest.list(header)
                            + " hold an edge's ends; pass --columns"
                            + " FROM,TO, or --input-format matrix for a matrix");
        }
        return List.of(indexColumns, indexColumns + 1);
    }

    /** The column of this number or name. Case counts only where it tells two columns apart. */
    private int find(String option, String name) {
        if (name.matches("\\d{1,9}") && Integer.parseInt(name) + indexColumns < width) {
            return Integer.parseInt(name) + indexColumns;
        }
        List<Integer> found = places(header.contains(name) ? name::equals : name::equalsIgnoreCase);
        if (found.size() != 1) {
            throw reading.source()
                    .fault(option + ": there is " + (found.isEmpty() ? "no" : "more than one") + " column "
                            + Source.quote(name) + "; the columns are numbered 0-" + (width - indexColumns - 1)
                            + (header.isEmpty() ? "" : " and called " + GraphRequest.list(header)));
        }
        return found.getFirst();
    }

    private List<Integer> places(Predicate<String> name) {
        return IntStream.range(0, header.size())
                .filter(column -> name.test(header.get(column)))
                .boxed()
                .toList();
    }

    private static Predicate<String> named(String pattern) {
        return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).asMatchPredicate();
    }
}
