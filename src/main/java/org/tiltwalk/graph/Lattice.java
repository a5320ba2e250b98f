package org.tiltwalk.graph;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;

/**
 * Rows of square or triangular cells, numbered row by row. As a graph it has a vertex for each cell, and an edge for
 * each side that two cells share. {@link StandardGraph} makes such graphs, and {@link #of} recognizes them.
 */
public final class Lattice {

    private static final int SQUARE = -1;

    private final int[] firstColumns;
    /** The first cell of each row, and then the number of cells. */
    private final int[] firstCells;
    /** The parity of row + column at the triangles that point up, or {@link #SQUARE}. */
    private final int upward;

    private Lattice(int rows, IntUnaryOperator firstColumn, IntUnaryOperator lastColumn, int upward) {
        this.upward = upward;
        firstColumns = IntStream.range(0, rows).map(firstColumn).toArray();
        firstCells = new int[rows + 1];
        for (int row = 0; row < rows; row++) {
            firstCells[row + 1] = firstCells[row] + lastColumn.applyAsInt(row) - firstColumns[row] + 1;
        }
    }

    public static Lattice grid(int rows, int columns) {
        if (rows < 0 || columns < 0 || rows * (columns + 1L) >= Integer.MAX_VALUE) {
            throw new InvalidInputException("no grid has " + rows + " rows of " + columns + " cells");
        }
        return new Lattice(rows, _ -> 0, _ -> columns - 1, SQUARE);
    }

    static Lattice aztecDiamond(int order) {
        IntUnaryOperator indent = row -> row < order ? order - 1 - row : row - order;
        return new Lattice(2 * order, indent, row -> 2 * order - 1 - indent.applyAsInt(row), SQUARE);
    }

    /** The triangles of a hexagon with sides a, b, c, a, b, c. A column is half a side wide. */
    static Lattice hexagon(int a, int b, int c) {
        return new Lattice(
                b + c, row -> Math.max(b - row, row + 1 - b), row -> b + 2 * a + Math.min(row, 2 * c - row - 1), b % 2);
    }

    /** A lattice in which each of the graph's edges joins neighbours, if its vertices are numbered as cells are. */
    public static @Nullable Lattice of(Graph graph) {
        // The smallest hexagons are also parts of grids, so they go first.
        Lattice hexagon = hexagonOf(graph);
        if (hexagon != null) {
            return hexagon;
        }
        int cells = graph.vertices();
        int widestStep = widestStep(graph);
        Lattice grid = widestStep == 1 ? grid(1, cells) : grid(cells / widestStep, widestStep);
        if (grid.holds(graph)) {
            return grid;
        }
        Lattice diamond = aztecDiamond((int) Math.sqrt(cells / 2.0));
        return diamond.holds(graph) ? diamond : null;
    }

    /** The grid of the graph's vertices, if the graph is that grid with its opposite sides joined. */
    public static @Nullable Lattice ofTorus(Graph graph) {
        int cells = graph.vertices();
        // A torus's longest step, from its last row to its first, is a row short of the whole.
        int columns = cells - widestStep(graph);
        boolean torus = columns > 2
                && cells % columns == 0
                && graph.edges() >= 2 * cells
                && IntStream.range(0, graph.edges()).allMatch(edge -> {
                    int step = Math.abs(graph.from(edge) - graph.to(edge));
                    return graph.from(edge) / columns == graph.to(edge) / columns
                            ? step <= 1 || step == columns - 1
                            : step == columns || step == cells - columns;
                });
        return torus ? grid(cells / columns, columns) : null;
    }

    /** The largest difference between the numbers of an edge's ends, and at least 1. */
    private static int widestStep(Graph graph) {
        return IntStream.range(0, graph.edges())
                .map(edge -> Math.abs(graph.from(edge) - graph.to(edge)))
                .reduce(1, Math::max);
    }

    /** A hexagon has 2 (ab + bc + ca) cells, and 3/2 as many edges less a + b + c. */
    private static @Nullable Lattice hexagonOf(Graph graph) {
        long area = graph.vertices() / 2;
        long sides = 3 * area - graph.edges();
        for (int a = 1; a < sides; a++) {
            for (int b = 1; a + b < sides && (long) a * b < area; b++) {
                long c = sides - a - b;
                if ((long) a * b + c * (a + b) == area) {
                    Lattice hexagon = hexagon(a, b, (int) c);
                    if (hexagon.holds(graph)) {
                        return hexagon;
                    }
                }
            }
        }
        return null;
    }

    /** Lists each cell's edge to the right and then its edge downwards. */
    void edges(StandardGraph.EdgeSink sink) {
        for (int row = 0; row < rows(); row++) {
            for (int cell = firstCells[row]; cell < firstCells[row + 1]; cell++) {
                if (cell + 1 < firstCells[row + 1]) {
                    sink.edge(cell, cell + 1);
                }
                int below = below(row, cell);
                if (below >= 0) {
                    sink.edge(cell, below);
                }
            }
        }
    }

    public boolean isSquare() {
        return upward == SQUARE;
    }

    public int rows() {
        return firstColumns.length;
    }

    public int columns() {
        return IntStream.range(0, rows())
                .map(row -> column(firstCells[row + 1] - 1) + 1)
                .reduce(0, Math::max);
    }

    public int row(int cell) {
        int found = Arrays.binarySearch(firstCells, cell);
        return found >= 0 ? found : ~found - 1;
    }

    public int column(int cell) {
        int row = row(cell);
        return firstColumns[row] + cell - firstCells[row];
    }

    public boolean pointsUp(int cell) {
        return (row(cell) + column(cell)) % 2 == upward;
    }

    /** The neighbour in the next row, or -1. */
    private int below(int row, int cell) {
        int column = firstColumns[row] + cell - firstCells[row];
        if (row + 1 == rows() || (!isSquare() && (row + column) % 2 != upward)) {
            return -1;
        }
        int below = firstCells[row + 1] + column - firstColumns[row + 1];
        return below >= firstCells[row + 1] && below < firstCells[row + 2] ? below : -1;
    }

    /** Loops are allowed, since they give an Ising model its fields. */
    private boolean holds(Graph graph) {
        return graph.vertices() == firstCells[rows()]
                && IntStream.range(0, graph.edges()).allMatch(edge -> {
                    int first = Math.min(graph.from(edge), graph.to(edge));
                    int second = Math.max(graph.from(edge), graph.to(edge));
                    return (second <= first + 1 && row(first) == row(second)) || second == below(row(first), first);
                });
    }
}
