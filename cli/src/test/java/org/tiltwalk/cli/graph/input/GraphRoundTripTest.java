package org.tiltwalk.cli.graph.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.graph.input.edges.GraphFile;
import org.tiltwalk.cli.graph.input.options.WeightMeaning;

/** Random graphs in each spelling of the manual are read as they were written, or refused. */
class GraphRoundTripTest {
    private static final int TRIALS = 150;
    private static final List<String> PLAIN = List.of("ann", "bob", "cy", "dee", "eve", "flo", "gus", "Zürich");
    private static final List<String> AWKWARD = List.of(
            "New York",
            "New Haven",
            "New",
            "a,b",
            "x;y",
            "p|q",
            "O'Hare",
            "say \"hi\"",
            "R&D",
            "<b>",
            "007",
            "7",
            "7.0",
            "-1",
            "NA",
            "source",
            "target",
            "weight",
            "C#",
            "50%",
            "{x}",
            "(0, 1)",
            "1e3",
            "東京",
            "Route 66");

    private enum Spelling {
        SPACES,
        TABS,
        COMMAS,
        BARS,
        DECIMAL_COMMAS,
        HEADER,
        TITLED,
        REORDERED,
        PANDAS,
        R_TABLE,
        R_CSV,
        COUNTS,
        NETWORKX,
        NETWORKX_TABS,
        NETWORKX_COMMAS,
        GML,
        GRAPHML,
        SMAT,
        MTX,
        MTX_ARRAY,
        METIS,
        MATRIX,
        NAMED_MATRIX
    }

    private record Edge(int from, int to, double weight) {}

    private final List<String> names = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();

    @ParameterizedTest
    @EnumSource(Spelling.class)
    void givesTheCleanResultOrARefusal(Spelling spelling) {
        Random random = new Random(spelling.name().hashCode());
        int read = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            draw(random, spelling);
            String text = write(spelling).replace("\n", random.nextBoolean() ? "\n" : "\r\n");
            String format = switch (spelling) {
                case GML -> "gml";
                case GRAPHML -> "graphml";
                case SMAT -> "smat";
                case METIS -> "metis";
                case MATRIX, NAMED_MATRIX -> "matrix";
                default -> "";
            };
            GraphFile graph;
            try {
                graph = new Graphs("g", format.isEmpty() ? "" : "--input-format " + format)
                        .reader(text.getBytes(UTF_8), WeightMeaning.PLAIN)
                        .undirected();
            } catch (InputException _) {
                continue;
            }
            read++;
            assertThat(Graphs.names(graph)).as(text).containsExactlyInAnyOrderElementsOf(names);
            assertThat(IntStream.range(0, graph.edgeCount())
                            .mapToObj(edge -> show(
                                    graph.name(graph.from()[edge]),
                                    graph.name(graph.to()[edge]),
                                    graph.weights() == null ? 1 : graph.weights()[edge])))
                    .as(text)
                    .containsExactlyInAnyOrderElementsOf(edges.stream()
                            .map(edge -> show(names.get(edge.from), names.get(edge.to), edge.weight))
                            .toList());
        }
        assertThat(read).as("%s files read", spelling).isGreaterThan(TRIALS / 3);
    }

    /** A connected simple graph, whose edges go from a later vertex to an earlier one. */
    private void draw(Random random, Spelling spelling) {
        int order = 3 + random.nextInt(6);
        int kind = switch (spelling) {
            case MATRIX, SMAT -> 0;
            case MTX, MTX_ARRAY, METIS -> 1;
            default -> random.nextInt(5);
        };
        List<String> pool = new ArrayList<>(kind == 2 ? PLAIN : AWKWARD);
        Collections.shuffle(pool, random);
        names.clear();
        edges.clear();
        boolean whole = spelling == Spelling.METIS || random.nextBoolean();
        for (int vertex = 0; vertex < order; vertex++) {
            names.add(kind < 2 ? Integer.toString(vertex + kind) : pool.get(vertex));
            int parent = random.nextInt(Math.max(1, vertex));
            for (int other = 0; other < vertex; other++) {
                if (other == parent || random.nextInt(3) == 0) {
                    edges.add(new Edge(vertex, other, (1 + random.nextInt(9)) / (whole ? 1.0 : 4.0)));
                }
            }
        }
        Collections.shuffle(edges, random);
    }

    private String write(Spelling spelling) {
        int order = names.size();
        String sizes = order + " " + order;
        return switch (spelling) {
            case SPACES -> "# a comment\n" + lines("%2$s %3$s %4$s", ' ');
            case TABS -> lines("%2$s\t%3$s\t%4$s", '\t');
            case COMMAS -> lines("%2$s,%3$s,%4$s", ',');
            case BARS -> lines("%2$s|%3$s|%4$s", '|');
            case DECIMAL_COMMAS -> lines("%2$s;%3$s;%5$s", ';');
            case HEADER -> "left,right,w\n" + lines("%2$s,%3$s,%4$s", ',');
            case TITLED -> "Roads, 2020\n\nFrom,To,Weight\n" + lines("%2$s,%3$s,%4$s", ',');
            case REORDERED -> "weight,id,target,source\n" + lines("%4$s,%1$s,%3$s,%2$s", ',');
            case PANDAS -> ",0,1,2\n" + lines("%1$s,%2$s,%3$s,%4$s", ',');
            case R_TABLE -> "\"V1\" \"V2\" \"V3\"\n" + lines("\"%1$s\" %2$s %3$s %4$s", '"');
            case R_CSV -> "\"\",\"V1\",\"V2\",\"V3\"\n" + lines("\"%1$s\",%2$s,%3$s,%4$s", '"');
            case COUNTS -> order + " " + edges.size() + "\n" + lines("%2$s %3$s %4$s", ' ');
            case NETWORKX -> lines("%2$s %3$s {'weight': %4$s}", '\0');
            case NETWORKX_TABS -> lines("%2$s\t%3$s\t{'note': 'a, b', 'weight': %4$s}", '\0');
            case NETWORKX_COMMAS -> lines("%2$s,%3$s,{'weight': %4$s, 'year': 2020}", '\0');
            case GML ->
                "graph [\n" + each(order, v -> "node [ id " + v + " label \"" + escaped(names.get(v)) + "\" ]")
                        + lines("edge [ source %6$s target %7$s weight %4$s ]", '\0') + "]";
            case GRAPHML ->
                "<graphml><key id='d' attr.name='weight'/><graph edgedefault='undirected'>\n"
                        + each(
                                order,
                                v -> "<node id='" + v + "'><data key='name'>" + escaped(names.get(v))
                                        + "</data></node>")
                        + lines("<edge source='%6$s' target='%7$s'><data key='d'>%4$s</data></edge>", '\0')
                        + "</graph></graphml>";
            case SMAT -> sizes + " " + edges.size() + "\n" + lines("%2$s %3$s %4$s", ' ');
            case MTX ->
                "%%MatrixMarket matrix coordinate real symmetric\n" + sizes + " " + edges.size() + "\n"
                        + lines("%2$s %3$s %4$s", ' ');
            case MTX_ARRAY ->
                "%%MatrixMarket matrix array real symmetric\n" + sizes + "\n"
                        + each(order, v -> each(order - v, below -> entry(v + below, v)));
            case METIS ->
                order + " " + edges.size() + " 1\n"
                        + each(order, u -> row(v -> entry(u, v).equals("0") ? "" : (v + 1) + " " + entry(u, v), " "));
            case MATRIX -> each(order, u -> row(v -> entry(u, v), " "));
            case NAMED_MATRIX ->
                "," + row(v -> quoted(names.get(v), ','), ",") + "\n"
                        + each(order, u -> quoted(names.get(u), ',') + "," + row(v -> entry(u, v), ","));
        };
    }

    /** The format's arguments: row number, two names, the weight with a point and with a comma, two vertex numbers. */
    private String lines(String format, char separator) {
        return each(edges.size(), at -> {
            Edge edge = edges.get(at);
            String weight = entry(edge.from, edge.to);
            return format.formatted(
                    at + 1,
                    quoted(names.get(edge.from), separator),
                    quoted(names.get(edge.to), separator),
                    weight,
                    weight.replace('.', ','),
                    edge.from,
                    edge.to);
        });
    }

    private String entry(int first, int second) {
        return edges.stream()
                .filter(edge -> edge.from == Math.max(first, second) && edge.to == Math.min(first, second))
                .map(edge -> Double.toString(edge.weight).replace(".0", ""))
                .findFirst()
                .orElse("0");
    }

    private String row(IntFunction<String> cell, String separator) {
        return IntStream.range(0, names.size()).mapToObj(cell).collect(Collectors.joining(separator));
    }

    private static String each(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    /** Quotes where CSV would: always for the separator {@code "}, as R does, and never for NUL, as NetworkX does. */
    private static String quoted(String name, char separator) {
        boolean needed =
                separator == '"' || (separator != '\0' && (name.indexOf(separator) >= 0 || name.contains("\"")));
        return needed ? '"' + name.replace("\"", "\"\"") + '"' : name;
    }

    private static String escaped(String name) {
        return name.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    }

    private static String show(String first, String second, double weight) {
        return (first.compareTo(second) < 0 ? first + " - " + second : second + " - " + first) + " = " + weight;
    }
}
