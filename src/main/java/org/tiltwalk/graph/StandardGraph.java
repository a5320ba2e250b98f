package org.tiltwalk.graph;

import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.tiltwalk.InvalidInputException;

/**
 * The usual test graphs, whose vertices are numbered from 0, row by row in the lattices. Each takes either one size, or
 * all of those that it names.
 */
public enum StandardGraph {
    /** Rows and columns of a square grid. */
    GRID(2),
    /** Rows and columns of a grid whose opposite sides are joined. A side of 2 has its edges twice. */
    TORUS(2),
    /** The vertices, of which every pair is joined. */
    COMPLETE(1),
    /** The order of an Aztec diamond, whose matchings are domino tilings. */
    AZTEC(1),
    /** The three sides of a hexagon of triangles, whose matchings are lozenge tilings. */
    HEXAGON(3),
    /** The length of the words, which are the arcs, and the number of letters, which is 2 by default. */
    DE_BRUIJN(2);

    private static final int MAX_EDGES = 500_000_000;

    /** Takes the edges of a graph, in order. */
    @FunctionalInterface
    public interface EdgeSink {
        void edge(int from, int to);
    }

    private final int mostSizes;

    StandardGraph(int mostSizes) {
        this.mostSizes = mostSizes;
    }

    /** The graph of these sizes. */
    public Graph of(int... sizes) {
        IntStream.Builder tails = IntStream.builder();
        IntStream.Builder heads = IntStream.builder();
        edges(sizes, (from, to) -> {
            tails.add(from);
            heads.add(to);
        });
        // In each of these graphs, an edge ends at the last vertex.
        int[] to = heads.build().toArray();
        return Graph.of(Arrays.stream(to).max().orElseThrow() + 1, tails.build().toArray(), to);
    }

    /** Lists the edges of {@link #of}, without holding them in memory. */
    public void edges(int[] sizes, EdgeSink sink) {
        if ((sizes.length != 1 && sizes.length != mostSizes)
                || Arrays.stream(sizes).anyMatch(size -> size < 1)) {
            throw new InvalidInputException(
                    "that graph takes " + (mostSizes > 1 ? "1 or " + mostSizes + " sizes" : "1 size")
                            + " of at least 1, not " + Arrays.toString(sizes));
        }
        int a = sizes[0];
        int b = sizes.length > 1 ? sizes[1] : this == DE_BRUIJN ? 2 : a;
        int c = sizes[sizes.length - 1];
        double edges = edgeCount(a, b, c);
        if (edges < 1 || edges > MAX_EDGES) {
            throw new InvalidInputException(
                    "that graph has " + (edges < 1 ? "no" : "more than " + MAX_EDGES) + " edges");
        }
        switch (this) {
            case GRID -> Lattice.grid(a, b).edges(sink);
            case TORUS -> torus(a, b, sink);
            case COMPLETE ->
                IntStream.range(0, a)
                        .forEach(from -> IntStream.range(from + 1, a).forEach(to -> sink.edge(from, to)));
            case AZTEC -> Lattice.aztecDiamond(a).edges(sink);
            case HEXAGON -> Lattice.hexagon(a, b, c).edges(sink);
            // Each word, read as a number, leads from all but its last letter to all but its first.
            case DE_BRUIJN ->
                IntStream.range(0, (int) edges).forEach(word -> sink.edge(word / b, word % ((int) edges / b)));
        }
    }

    /** The couplings of a Sherrington-Kirkpatrick spin glass, one for each edge of {@link #COMPLETE} in turn. */
    public static DoubleSupplier spinGlassCouplings(int spins, long seed) {
        // The platform specifies Random's output, so a seed gives the same model everywhere.
        Random random = new Random(seed);
        double deviation = 1 / Math.sqrt(spins);
        return () -> deviation * random.nextGaussian();
    }

    private double edgeCount(double a, double b, double c) {
        return switch (this) {
            case GRID -> 2 * a * b - a - b;
            case TORUS -> a * b * ((a > 1 ? 1 : 0) + (b > 1 ? 1 : 0));
            case COMPLETE -> a * (a - 1) / 2;
            case AZTEC -> 4 * a * a;
            case HEXAGON -> 3 * (a * b + b * c + c * a) - (a + b + c);
            case DE_BRUIJN -> Math.pow(b, a);
        };
    }

    /**
     * A side of 1 has no edges, since an Ising model would take its loops for fields. The lower end goes first, so that
     * the doubled edges of a side of 2 do not look like a list in both directions.
     */
    private static void torus(int rows, int columns, EdgeSink sink) {
        for (int cell = 0; cell < rows * columns; cell++) {
            if (columns > 1) {
                int right = cell - cell % columns + (cell + 1) % columns;
                sink.edge(Math.min(cell, right), Math.max(cell, right));
            }
            if (rows > 1) {
                int below = (cell + columns) % (rows * columns);
                sink.edge(Math.min(cell, below), Math.max(cell, below));
            }
        }
    }
}
