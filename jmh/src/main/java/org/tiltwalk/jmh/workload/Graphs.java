package org.tiltwalk.jmh.workload;

import java.util.Arrays;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.tiltwalk.cli.graph.input.GraphReader;
import org.tiltwalk.cli.graph.input.edges.GraphFile;
import org.tiltwalk.cli.graph.input.options.GraphOptions;
import org.tiltwalk.cli.graph.input.options.WeightMeaning;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.graph.StandardGraph;

/** Generated and real graphs. */
public final class Graphs {
    public static final String POWER_GRID = "power.graph";
    public static final String SCALE_FREE = "scale-free";
    public static final String RANDOM = "random";
    public static final String COMPLETE = "complete";
    public static final String G11 = "G11.txt";

    private Graphs() {}

    /** Returns the square grid of the side that {@code name} gives, or the graph of that name. */
    public static Graph named(String name, boolean weighted) {
        Graph graph = switch (name) {
            case POWER_GRID -> graph(read(name, WeightMeaning.NONE));
            case SCALE_FREE, RANDOM -> filling(name.equals(SCALE_FREE));
            case COMPLETE -> complete(1000);
            default -> StandardGraph.GRID.of(Integer.parseInt(name));
        };
        return weighted
                ? graph.withWeights(
                        new SplittableRandom(4).doubles(graph.edges(), 0.5, 2).toArray())
                : graph;
    }

    /** 8,000 vertices of mean degree 10: by preferential attachment, or a random tree and uniform edges. */
    private static Graph filling(boolean preferential) {
        int vertices = 8000;
        int edgesEach = 5;
        SplittableRandom random = new SplittableRandom(5);
        int[] from = new int[edgesEach * (vertices - 1)];
        int[] to = new int[from.length];
        for (int edge = 0; edge < from.length; edge++) {
            int newest = edge / edgesEach + 1;
            from[edge] = newest;
            if (preferential && newest > 1) {
                to[edge] = (random.nextBoolean() ? from : to)[random.nextInt(edgesEach * (newest - 1))];
            } else if (preferential || edge % edgesEach == 0) {
                to[edge] = random.nextInt(newest);
            } else {
                from[edge] = random.nextInt(vertices);
                to[edge] = (from[edge] + random.nextInt(1, vertices)) % vertices;
            }
        }
        return Graph.of(vertices, from, to);
    }

    public static Graph torus(int side) {
        int size = side * side;
        int[] from = IntStream.range(0, 2 * size).map(edge -> edge / 2).toArray();
        int[] to = new int[from.length];
        Arrays.setAll(to, e -> e % 2 == 0 ? from[e] - from[e] % side + (from[e] + 1) % side : (from[e] + side) % size);
        return Graph.of(size, from, to);
    }

    public static Graph aztecDiamond(int order) {
        return StandardGraph.AZTEC.of(order);
    }

    /** Returns the Eulerian graph in which v has an arc to each of 4v to 4v + 3, modulo the number of vertices. */
    public static Graph deBruijn(int vertices) {
        return Graph.of(
                vertices,
                IntStream.range(0, 4 * vertices).map(arc -> arc / 4).toArray(),
                IntStream.range(0, 4 * vertices).map(arc -> arc % vertices).toArray());
    }

    /** Returns a graph whose log-weights are couplings: G11, or the SK model with the spins that {@code name} gives. */
    public static Graph spinGlass(String name) {
        if (name.equals(G11)) {
            GraphFile file = read(name, WeightMeaning.SIGNED);
            return graph(file).withLogWeights(Objects.requireNonNull(file.weights()));
        }
        int n = Integer.parseInt(name);
        return complete(n)
                .withLogWeights(Arrays.stream(Matrices.fields(1, n * (n - 1) / 2))
                        .map(normal -> normal / Math.sqrt(n))
                        .toArray());
    }

    private static Graph complete(int n) {
        int[] from = IntStream.range(0, n).flatMap(v -> IntStream.range(0, v)).toArray();
        int[] to = IntStream.range(0, n)
                .flatMap(v -> IntStream.range(0, v).map(_ -> v))
                .toArray();
        return Graph.of(n, from, to);
    }

    /** Returns rows of an edge's two ends and its number, as the peers read them. */
    public static double[] table(Graph graph, ToDoubleBiFunction<Graph, Integer> number) {
        double[] table = new double[3 * graph.edges()];
        for (int edge = 0; edge < graph.edges(); edge++) {
            table[3 * edge] = graph.from(edge);
            table[3 * edge + 1] = graph.to(edge);
            table[3 * edge + 2] = number.applyAsDouble(graph, edge);
        }
        return table;
    }

    private static Graph graph(GraphFile file) {
        return Graph.of(file.vertexCount(), file.from(), file.to());
    }

    private static GraphFile read(String name, WeightMeaning weights) {
        return new GraphReader(Source.of(DataFolder.file(name).toString()), new GraphOptions(), weights, _ -> {})
                .undirected();
    }
}
