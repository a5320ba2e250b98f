package org.tiltwalk.cli.graph.picture;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.plot.ColourScale;
import org.tiltwalk.cli.plot.Legend;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.graph.Lattice;

/** SVG pictures of draws and marginals, in place where the graph is a {@link Lattice}. */
public final class GraphPictures {
    private static final String[] TILE_COLOURS = {"#0072b2", "#e69f00", "#009e73", "#cc79a7"};
    private static final String INK = "#222222";
    private static final int LEGEND_HEIGHT = 26;
    /** The share of a cell that is left white around a tile. */
    private static final double GAP = 0.06;

    private GraphPictures() {}

    /** A matching: dominoes coloured by direction and parity, or lozenges coloured by direction. */
    public static String tiling(Graph graph, int[] edges) {
        Lattice lattice = Lattice.of(graph);
        if (lattice == null) {
            return NetworkPictures.matching(graph, edges);
        }
        LatticeCanvas canvas = new LatticeCanvas(lattice, edges.length, 0);
        for (int edge : edges) {
            int first = Math.min(graph.from(edge), graph.to(edge));
            int second = Math.max(graph.from(edge), graph.to(edge));
            boolean upright = lattice.row(first) != lattice.row(second);
            if (lattice.isSquare()) {
                int parity = (lattice.row(first) + lattice.column(first)) % 2;
                canvas.cover(first, second, GAP, TILE_COLOURS[(upright ? 2 : 0) + parity]);
            } else {
                lozenge(canvas, first, second, TILE_COLOURS[upright ? 1 : lattice.pointsUp(first) ? 2 : 0]);
            }
        }
        return canvas.svg.toString();
    }

    /** A tree: on square cells, a maze whose passages are its edges. If it is {@code directed}, its root is marked. */
    public static String tree(Graph graph, int[] edges, boolean directed) {
        Lattice flat = Lattice.of(graph);
        Lattice lattice = flat != null ? flat : Lattice.ofTorus(graph);
        if (lattice == null) {
            return NetworkPictures.tree(graph, edges, directed);
        }
        LatticeCanvas canvas = new LatticeCanvas(lattice, graph.vertices(), directed ? LEGEND_HEIGHT : 0);
        boolean maze = flat != null && flat.isSquare();
        for (int cell = 0; maze && cell < graph.vertices(); cell++) {
            canvas.cover(cell, cell, -0.15, INK);
        }
        for (int edge : edges) {
            if (maze) {
                canvas.cover(graph.from(edge), graph.to(edge), 0.15, "white");
            } else {
                canvas.join(graph.from(edge), graph.to(edge), TILE_COLOURS[0], canvas.unit / 8, -canvas.unit / 16);
            }
        }
        if (directed) {
            Legend legend = new Legend(canvas.width);
            RootMark.draw(canvas.svg, legend, graph, edges, canvas::x, canvas::y);
            legend.draw(canvas.svg, 10, canvas.bottom);
        }
        return canvas.svg.toString();
    }

    /** Spins as squares: in place on a square lattice or torus, and else in rows by number. */
    public static String spins(Graph graph, int[] up) {
        int count = graph.vertices();
        Lattice lattice = latticeOrTorus(graph);
        String note = "";
        if (lattice == null || !lattice.isSquare()) {
            int side = (int) Math.ceil(Math.sqrt(count));
            lattice = Lattice.grid(Math.ceilDiv(count, side), side);
            note = "in rows, by number";
        }
        LatticeCanvas canvas = new LatticeCanvas(lattice, count, LEGEND_HEIGHT);
        // Gaps between small cells would shimmer.
        double gap = canvas.unit < 20 ? 0 : GAP;
        for (int cell = 0; cell < count; cell++) {
            canvas.cover(cell, cell, gap, TILE_COLOURS[Arrays.binarySearch(up, cell) >= 0 ? 0 : 1]);
        }
        Legend legend =
                new Legend(canvas.width).addSquare("+1", TILE_COLOURS[0]).addSquare("−1", TILE_COLOURS[1]);
        if (!note.isEmpty()) {
            legend.add(note, (_, _, _) -> {});
        }
        legend.draw(canvas.svg, 10, canvas.bottom);
        return canvas.svg.toString();
    }

    /** Each edge in place, coloured by its probability; empty unless the graph is a lattice or torus. */
    public static Optional<String> edgeMarginals(Graph graph, double[] probabilities) {
        return heatMapLattice(graph, graph.edges()).map(lattice -> {
            LatticeCanvas canvas = new LatticeCanvas(lattice, graph.edges(), ColourScale.HEIGHT);
            ColourScale scale = ColourScale.covering(probabilities);
            double thickness = canvas.unit / (lattice.isSquare() ? 4 : 7);
            for (int edge = 0; edge < graph.edges(); edge++) {
                canvas.join(
                        graph.from(edge), graph.to(edge), scale.colour(probabilities[edge]), thickness, thickness / 2);
            }
            scale.draw(canvas.svg, canvas.width / 2.0, canvas.bottom, "probability that the edge is in a draw");
            return canvas.svg.toString();
        });
    }

    /** Each spin in place, coloured by its probability of +1; empty unless the graph is a square lattice or torus. */
    public static Optional<String> spinMarginals(Graph graph, double[] probabilities) {
        return heatMapLattice(graph, graph.vertices()).filter(Lattice::isSquare).map(lattice -> {
            LatticeCanvas canvas = new LatticeCanvas(lattice, graph.vertices(), ColourScale.HEIGHT);
            // A narrower scale would make a pattern of a chain's noise around 1/2.
            ColourScale scale = ColourScale.zeroToOne();
            for (int cell = 0; cell < graph.vertices(); cell++) {
                canvas.cover(cell, cell, 0, scale.colour(probabilities[cell]));
            }
            scale.draw(canvas.svg, canvas.width / 2.0, canvas.bottom, "probability that the spin is +1");
            return canvas.svg.toString();
        });
    }

    /** A chart serves better for a single row, for vertices with names, and past the limit on shapes. */
    private static Optional<Lattice> heatMapLattice(Graph graph, int shapes) {
        boolean numbered = IntStream.range(0, graph.vertices())
                .allMatch(vertex -> graph.name(vertex).chars().allMatch(Character::isDigit));
        return Optional.ofNullable(numbered && shapes <= LatticeCanvas.MOST_SHAPES ? latticeOrTorus(graph) : null)
                .filter(lattice -> lattice.rows() > 1);
    }

    private static @Nullable Lattice latticeOrTorus(Graph graph) {
        Lattice lattice = Lattice.of(graph);
        return lattice != null ? lattice : Lattice.ofTorus(graph);
    }

    /** With d the step between the triangles' centres, the half-diagonals are 3d/2 along it and √3 d/2 across it. */
    private static void lozenge(LatticeCanvas canvas, int one, int other, String colour) {
        double x = (canvas.x(one) + canvas.x(other)) / 2;
        double y = (canvas.y(one) + canvas.y(other)) / 2;
        double dx = canvas.x(other) - canvas.x(one);
        double dy = canvas.y(other) - canvas.y(one);
        double along = 1.5 * (1 - 2 * GAP);
        double across = along / Math.sqrt(3);
        canvas.svg.polygon(
                new double[] {x + along * dx, x - across * dy, x - along * dx, x + across * dy},
                new double[] {y + along * dy, y + across * dx, y - along * dy, y - across * dx},
                colour);
    }
}
