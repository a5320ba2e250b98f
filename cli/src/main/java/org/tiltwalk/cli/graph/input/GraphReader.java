package org.tiltwalk.cli.graph.input;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.graph.input.edgelist.EdgeList;
import org.tiltwalk.cli.graph.input.edges.GraphFile;
import org.tiltwalk.cli.graph.input.edges.GraphFile.Direction;
import org.tiltwalk.cli.graph.input.edges.ReverseEdges;
import org.tiltwalk.cli.graph.input.edges.TwoWayPairs;
import org.tiltwalk.cli.graph.input.format.AdjacencyMatrix;
import org.tiltwalk.cli.graph.input.format.Gml;
import org.tiltwalk.cli.graph.input.format.GraphMl;
import org.tiltwalk.cli.graph.input.format.MatrixMarket;
import org.tiltwalk.cli.graph.input.format.Metis;
import org.tiltwalk.cli.graph.input.options.GraphOptions;
import org.tiltwalk.cli.graph.input.options.GraphRequest;
import org.tiltwalk.cli.graph.input.options.WeightMeaning;
import org.tiltwalk.cli.io.Source;

/** Reads a {@link GraphFile} in any of the graph formats. */
public final class GraphReader {

    private static final Set<String> EDGE_LISTS =
            Set.of("edges", "edgelist", "edge-list", "text", "txt", "csv", "tsv", "smat");
    private static final Set<String> UNREADABLE = Set.of(
            "xls", "xlsx", "ods", "npz", "zip", "json", "jsonl", "gexf", "dot", "gv", "net", "adjlist", "fa", "fasta",
            "faa", "fna", "lgl", "dimacs", "col", "clq", "gr", "max", "pajek", "paj", "leda", "lgr", "gw", "dl", "g6",
            "s6", "sif", "tgf", "gdf", "pickle", "pkl", "gpickle", "feather");

    private final GraphRequest reading;

    /** {@code notes} is told how the file was understood, where that is not obvious. */
    public GraphReader(Source source, GraphOptions options, WeightMeaning weights, Consumer<String> notes) {
        options.requireConsistent();
        reading = new GraphRequest(source, options, weights, notes);
    }

    /** Reads edges whose direction means nothing. */
    public GraphFile undirected() {
        GraphFile graph = read(false);
        if (reading.options().mergeReverse) {
            return new ReverseEdges(graph).merged();
        }
        if (!reading.options().multigraph && graph.direction() != Direction.UNDIRECTED) {
            requireOneWay(graph);
        }
        return graph;
    }

    /** Reads arcs. Where the file declares its edges undirected, each gives an arc and then its reverse. */
    public GraphFile directed() {
        if (reading.options().mergeReverse) {
            throw new InputException("--merge-reverse is for undirected graphs; here u v and v u are different arcs");
        }
        GraphFile graph = read(true);
        if (graph.direction() != Direction.UNDIRECTED) {
            return graph;
        }
        reading.note("the graph is undirected, so each edge is read as two arcs, one each way");
        return ReverseEdges.doubled(graph);
    }

    /** Arcs u v and v u may be one edge or two. In a plain list, a few such pairs are taken for parallel edges. */
    private void requireOneWay(GraphFile graph) {
        TwoWayPairs pairs = TwoWayPairs.estimate(graph);
        if (graph.direction() == Direction.DIRECTED ? TwoWayPairs.any(graph) : pairs.areMost()) {
            String cause = (pairs.twoWay() == pairs.joined() ? "edges are" : "some edges are")
                    + " listed in both directions; pass ";
            try {
                new ReverseEdges(graph).merged();
            } catch (InputException unequal) {
                throw new InputException(
                        unequal.getMessage() + "; pass --multigraph to keep both directions as parallel edges",
                        unequal);
            }
            throw reading.source()
                    .fault(cause + "--merge-reverse to make each pair one edge, or --multigraph to keep them as"
                            + " parallel edges");
        }
        if (pairs.twoWay() > 0) {
            reading.note("some edges are listed in both directions, and count twice; see --merge-reverse");
        }
    }

    private GraphFile read(boolean directed) {
        Source source = reading.source();
        String stated = reading.options().inputFormat;
        if (reading.weights() == WeightMeaning.NONE && reading.options().weight != null) {
            throw new InputException("--weight does not apply: this family has no weights");
        }
        String format = stated == null ? source.extension() : stated.toLowerCase(Locale.ROOT);
        return switch (format) {
            case "matrix" -> AdjacencyMatrix.read(reading, directed);
            case "npy", "parquet" ->
                throw source.fault(
                        "pass --input-format matrix if this is a graph's matrix; save a list of edges as CSV");
            case "gml" -> source.readText(text -> Gml.read(reading, text));
            case "graphml", "xml" -> source.readBytes(bytes -> GraphMl.read(reading, bytes));
            case "mtx", "mm", "matrix-market" -> source.readText(text -> MatrixMarket.read(reading, text));
            case "metis", "graph" -> source.readText(text -> Metis.read(reading, text));
            default -> {
                if (stated != null && !EDGE_LISTS.contains(format)) {
                    throw new InputException("--input-format for a graph is edges, csv, tsv, smat, gml, graphml, mtx,"
                            + " metis or matrix, not " + Source.quote(stated));
                }
                if (UNREADABLE.contains(format)) {
                    throw source.fault(
                            "a ." + format + " file cannot be read as a graph; save it as an edge list, GML,"
                                    + " GraphML, Matrix Market or METIS; if it is one of those already, name that with --input-format");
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
