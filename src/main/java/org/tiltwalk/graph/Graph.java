package org.tiltwalk.graph;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.internal.Require;

/**
 * An immutable multigraph as a list of edges, with vertices and edges numbered from 0. Each family says whether it
 * reads an edge as directed. Parallel edges and loops keep their numbers.
 */
public final class Graph {
    private final int vertices;
    private final int[] from;
    private final int[] to;
    private final double @Nullable [] weights;
    private final boolean logarithmic;
    private final IntFunction<String> names;

    private Graph(
            int vertices,
            int[] from,
            int[] to,
            double @Nullable [] weights,
            boolean logarithmic,
            IntFunction<String> names) {
        this.vertices = vertices;
        this.from = from;
        this.to = to;
        this.weights = weights;
        this.logarithmic = logarithmic;
        this.names = names;
    }

    /** The graph whose edge e goes from {@code from[e]} to {@code to[e]}, with weight 1. */
    public static Graph of(int vertices, int[] from, int[] to) {
        if (vertices < 0 || from.length != to.length) {
            throw new InvalidInputException(
                    "no graph has " + vertices + " vertices, " + from.length + " tails and " + to.length + " heads");
        }
        Graph graph = new Graph(vertices, from.clone(), to.clone(), null, false, Integer::toString);
        for (int e = 0; e < from.length; e++) {
            if (Math.min(graph.from(e), graph.to(e)) < 0 || Math.max(graph.from(e), graph.to(e)) >= vertices) {
                throw new InvalidInputException(
                        graph.describeEdge(e) + " has an end outside the " + vertices + " vertices");
            }
        }
        return graph;
    }

    /** This graph with finite, non-negative weights. An edge of weight 0 is in no draw. */
    public Graph withWeights(double[] weights) {
        return weighted(weights.clone(), false);
    }

    /** This graph with weights given by their natural logarithms, which may be -∞. */
    public Graph withLogWeights(double[] logWeights) {
        return weighted(logWeights.clone(), true);
    }

    /** This graph with names for its vertices, which error messages use. */
    public Graph withNames(IntFunction<String> names) {
        return new Graph(vertices, from, to, weights, logarithmic, names);
    }

    private Graph weighted(double[] values, boolean logarithmic) {
        Require.oneEach(values.length, "weights", edges(), "edges");
        for (int e = 0; e < values.length; e++) {
            if (!(values[e] < Double.POSITIVE_INFINITY && (logarithmic || values[e] >= 0))) {
                throw new InvalidInputException(
                        describeEdge(e) + " cannot have the " + (logarithmic ? "log-weight " : "weight ") + values[e]);
            }
        }
        return new Graph(vertices, from, to, values, logarithmic, names);
    }

    public int vertices() {
        return vertices;
    }

    public int edges() {
        return from.length;
    }

    public int from(int edge) {
        return from[edge];
    }

    public int to(int edge) {
        return to[edge];
    }

    /** Whether weights were given, even if all are 1. */
    public boolean isWeighted() {
        return weights != null;
    }

    /** An edge's weight, which overflows or underflows if it was given by a huge logarithm. */
    public double weight(int edge) {
        if (weights == null) {
            return 1;
        }
        return logarithmic ? Math.exp(weights[edge]) : weights[edge];
    }

    public double logWeight(int edge) {
        if (weights == null) {
            return 0;
        }
        return logarithmic ? weights[edge] : Math.log(weights[edge]);
    }

    public String name(int vertex) {
        return names.apply(vertex);
    }

    /** An edge's number and its ends' names, for messages. */
    public String describeEdge(int edge) {
        return "edge " + edge + " (" + name(from[edge]) + " " + name(to[edge]) + ")";
    }
}
