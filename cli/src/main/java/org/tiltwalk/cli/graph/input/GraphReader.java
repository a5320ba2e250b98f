package org.tiltwalk.cli.graph.input;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.Source;

/** Reads a {@link GraphFile} in any of the graph formats. */
public final class GraphReader {
    /** The most edges that a file may have. */
    public static final int MAX_EDGES = 500_000_000;

    private static final Set<String> EDGE_LISTS =
            Set.of("edges", "edgelist", "edge-list", "text", "txt", "csv", "tsv", "smat");
    private static final Set<String> UNREADABLE = Set.of(
            "xls", "xlsx", "ods", "parquet", "npy", "npz", "zip", "json", "jsonl", "gexf", "dot", "gv", "net",
            "adjlist", "fa", "fasta", "faa", "fna");

    private final Reading reading;

    /** {@code notes} is told how the file was understood, where that is not obvious. */
    public GraphReader(Source source, GraphOptions options, Weights weights, Consumer<String> notes) {
        options.requireConsistent();
        reading = new Reading(source, options, weights, notes);
    }

    /** Reads edges whose direction means nothing. */
    public GraphFile undirected() {
        GraphFile graph = read();
        if (reading.options().mergeReverse) {
            return new ReverseEdges(graph).merged();
        }
        if (!reading.options().multigraph && !graph.isUndirected() && ReverseEdges.listsBothDirections(graph)) {
            throw reading.source()
                    .fault("every edge is listed in both directions; pass --merge-reverse to make each pair one edge,"
                            + " or --multigraph to keep them as parallel edges");
        }
        return graph;
    }

    /** Reads arcs. Where the file declares its edges undirected, each gives an arc and then its reverse. */
    public GraphFile directed() {
        if (reading.options().mergeReverse) {
            throw new InputException("--merge-reverse is for undirected graphs; here u v and v u are different arcs");
        }
        GraphFile graph = read();
        if (!graph.isUndirected()) {
            return graph;
        }
        reading.note("the graph is undirected, so each edge is read as two arcs, one each way");
        return ReverseEdges.doubled(graph);
    }

    private GraphFile read() {
        Source source = reading.source();
        String stated = reading.options().inputFormat;
        if (reading.weights() == Weights.NONE && reading.options().weight != null) {
            throw new InputException("--weight does not apply: this family has no weights");
        }
        String format = stated == null ? source.extension() : stated.toLowerCase(Locale.ROOT);
        return switch (format) {
            case "gml" -> source.readText(text -> Gml.read(reading, text));
            case "graphml", "xml" -> source.readBytes(bytes -> GraphMl.read(reading, bytes));
            case "mtx", "mm", "matrix-market" -> source.readText(text -> MatrixMarket.read(reading, text));
            case "metis", "graph" -> source.readText(text -> Metis.read(reading, text));
            default -> {
                if (stated != null && !EDGE_LISTS.contains(format)) {
                    throw new InputException("--input-format for a graph is edges, csv, tsv, smat, gml, graphml, mtx or"
                            + " metis, not " + Source.quote(stated));
                }
                if (UNREADABLE.contains(format)) {
                    throw source.fault("a ." + format + " file cannot be read as a graph; save it as an edge list, GML,"
                            + " GraphML, Matrix Market or METIS, or name its format with --input-format");
                }
                yield source.readText(text -> readList(format, text));
            }
        };
    }

    /** Matrix Market's banner looks like a comment, so without this its entries would pass for an edge list. */
    private GraphFile readList(String format, BufferedReader text) throws IOException {
        return reading.options().inputFormat == null && MatrixMarket.starts(text)
                ? MatrixMarket.read(reading, text)
                : EdgeList.read(reading, format, text);
    }
}
