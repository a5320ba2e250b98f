package org.tiltwalk.cli.graph.input.format;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltwalk.cli.graph.input.edges.EdgeBuffer;
import org.tiltwalk.cli.graph.input.edges.GraphFile;
import org.tiltwalk.cli.graph.input.edges.GraphFile.Direction;
import org.tiltwalk.cli.graph.input.options.GraphRequest;
import org.tiltwalk.cli.graph.input.options.WeightMeaning;
import org.tiltwalk.cli.io.NumberText;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.Table;
import org.tiltwalk.cli.table.TableReader;
import org.tiltwalk.cli.table.options.TableOptions;

/** Reads a square table as a graph: the entry in row u and column v is the edge u v. */
public final class AdjacencyMatrix {
    /** Entries (u, v) and (v, u) within this relative distance count as equal, to allow for float rounding. */
    private static final double ROUNDING = 1e-6;

    private final GraphRequest reading;
    private final double[] values;
    private final int order;
    private final List<String> names;
    /** The table's column for each vertex. */
    private final int[] columns;

    private AdjacencyMatrix(GraphRequest reading, Table table) {
        this.reading = reading;
        values = table.values();
        order = table.rows();
        if (order != table.columns()) {
            throw reading.source()
                    .fault("a graph's matrix is square, but this one has " + order + " rows of " + table.columns()
                            + " numbers; if a line of names is taken for numbers or the reverse, pass --header or"
                            + " --no-header, and leave out a column of numeric names with --columns");
        }
        List<String> rowNames = IntStream.range(0, order).mapToObj(table::label).toList();
        List<String> columnNames = table.columnNames();
        boolean rowsNamed = rowNames.stream().anyMatch(name -> !name.isEmpty());
        boolean sameNames = table.hasHeader() && Set.copyOf(rowNames).equals(Set.copyOf(columnNames));
        if (rowsNamed && table.hasHeader() && !sameNames && !arePlaces(rowNames) && !arePlaces(columnNames)) {
            requireAlike(rowNames, columnNames);
        }
        if (rowsNamed && (!arePlaces(rowNames) || !table.hasHeader() || arePlaces(columnNames))) {
            names = rowNames;
        } else {
            names = table.hasHeader()
                    ? columnNames
                    : IntStream.range(0, order).mapToObj(Integer::toString).toList();
        }
        if (names.contains("") || Set.copyOf(names).size() < order) {
            throw reading.source().fault("a vertex's name is empty or repeated; give each row a name of its own");
        }
        columns = IntStream.range(0, order).toArray();
        if (sameNames) {
            Map<String, Integer> places =
                    IntStream.range(0, order).boxed().collect(Collectors.toMap(columnNames::get, place -> place));
            Arrays.setAll(columns, vertex -> places.getOrDefault(names.get(vertex), vertex));
        }
    }

    /** Edges are numbered row by row. Without direction, two equal mirror entries are one edge, above the diagonal. */
    public static GraphFile read(GraphRequest reading, boolean directed) {
        if (reading.options().weight != null) {
            throw reading.source().fault("--weight does not apply: a matrix's entries are the weights");
        }
        AdjacencyMatrix matrix = new AdjacencyMatrix(reading, table(reading));
        boolean merges = !directed && !reading.options().multigraph;
        if (merges) {
            matrix.requireOneReading();
        }
        return matrix.edges(merges).finish(directed ? Direction.DIRECTED : Direction.UNDIRECTED);
    }

    private static Table table(GraphRequest reading) {
        TableOptions options = reading.options().copyTo(new TableOptions());
        options.columns = reading.options().columns;
        options.missingCellAdvice =
                "write " + absent(reading) + " for no edge, or pass --header if the line holds names";
        return new TableReader(options)
                .allowingInfinity(true)
                .countingEmptyRows(false)
                .read(reading.source());
    }

    private EdgeBuffer edges(boolean merges) {
        EdgeBuffer edges = new EdgeBuffer(reading);
        int[] keys = names.stream().mapToInt(edges.names::key).toArray();
        edges.declare(keys);
        for (int from = 0; from < order; from++) {
            for (int to = 0; to < order; to++) {
                if (isEdge(from, to)) {
                    double value = checked(from, to);
                    if (!merges || from <= to || !isEdge(to, from)) {
                        edges.add(keys[from], keys[to], from + 1);
                        if (reading.wantsWeights()) {
                            edges.weigh(value);
                        }
                    }
                }
            }
        }
        return edges;
    }

    private double checked(int from, int to) {
        double value = entry(from, to);
        if (reading.weights() == WeightMeaning.NONE && value != 1 && !reading.options().unweighted) {
            throw reading.source()
                    .fault(describe(from, to) + ", but this family has no weights; pass --unweighted for one arc an"
                            + " entry, or list parallel arcs in an edge list");
        }
        if (reading.wantsWeights() && !(value >= Double.MIN_NORMAL && value <= Double.MAX_VALUE)) {
            // The table's reader has already parsed the cell, so only its value is checked, and not its text.
            String objection = reading.weights().objection("", value);
            if (objection != null) {
                throw reading.source().fault(describe(from, to) + ", which " + objection);
            }
        }
        return value;
    }

    /** Without direction, the matrix must be symmetric or triangular, unless the user says what to do. */
    private void requireOneReading() {
        boolean above = false;
        boolean below = false;
        String lone = null;
        for (int from = 0; from < order; from++) {
            for (int to = from + 1; to < order; to++) {
                boolean upper = isEdge(from, to);
                boolean lower = isEdge(to, from);
                above |= upper;
                below |= lower;
                if (upper && lower && reading.wantsWeights() && !areEqual(checked(from, to), checked(to, from))) {
                    throw reading.source()
                            .fault(asymmetry(from, to) + "; pass --multigraph to keep both as parallel edges, or write "
                                    + absent(reading) + " for no edge");
                }
                lone = lone == null && upper != lower ? asymmetry(from, to) : lone;
            }
        }
        if (lone != null && above && below && !reading.options().mergeReverse) {
            throw reading.source()
                    .fault(lone + "; pass --merge-reverse to make mirror entries one edge, or --multigraph to make"
                            + " every entry an edge");
        }
    }

    private static boolean areEqual(double first, double second) {
        return Math.abs(first - second) <= ROUNDING * Math.abs(first);
    }

    private String asymmetry(int from, int to) {
        return "the matrix is neither symmetric nor triangular: " + describe(from, to) + ", but " + describe(to, from);
    }

    private String describe(int from, int to) {
        return "row " + Source.quote(names.get(from)) + ", column " + Source.quote(names.get(to)) + " has "
                + NumberText.format(entry(from, to));
    }

    private boolean isEdge(int from, int to) {
        return entry(from, to) != reading.weights().absent();
    }

    private double entry(int from, int to) {
        return values[from * order + columns[to]];
    }

    private static String absent(GraphRequest reading) {
        return reading.weights() == WeightMeaning.LOG ? "-inf" : "0";
    }

    /** Whether the names are only a running number, such as pandas' 0, 1, 2 or R's V1, V2, V3. */
    private static boolean arePlaces(List<String> names) {
        return List.of("0", "1", "V1", "X1").contains(names.getFirst())
                && IntStream.range(0, names.size()).allMatch(place -> {
                    String first = names.getFirst();
                    int number = first.equals("0") ? place : place + 1;
                    return names.get(place).equals(first.substring(0, first.length() - 1) + number);
                });
    }

    /** R writes the columns New York and 7 as New.York and X7. Any other difference means that the rows are not the columns. */
    private void requireAlike(List<String> rows, List<String> header) {
        for (int place = 0; place < order; place++) {
            String spelled = rows.get(place).replaceAll("[^\\p{L}\\w]", ".");
            if (Stream.of(rows.get(place), spelled, "X" + spelled).noneMatch(header.get(place)::equals)) {
                throw reading.source()
                        .fault("row " + Source.quote(rows.get(place)) + " and column " + Source.quote(header.get(place))
                                + " differ in name; a graph's matrix has the same vertices along both sides");
            }
        }
    }
}
