package org.tiltwalk.cli.graph.picture;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.plot.Legend;
import org.tiltwalk.cli.plot.Svg;
import org.tiltwalk.graph.Graph;

/** Draws on graphs that are not lattices: a small graph on a circle with its names, and a large one by a layout. */
final class NetworkPictures {
    private static final String DRAWN = "#0072b2";
    private static final String LEFT_OUT = "#cccccc";
    private static final int SIDE = 1000;
    private static final int MARGIN = 20;
    private static final int MOST_NAMED = 100;
    private static final int MOST_DOTS = 500;
    private static final int MOST_SHAPES = 200_000;
    /** More edges than this behind a circle's draw would be a grey disc. */
    private static final int MOST_BEHIND = 500;

    private static final double NAME_SIZE = 12;

    private NetworkPictures() {}

    /** A large tree is laid out alone. If it is {@code directed}, its root is marked. */
    static String tree(Graph graph, int[] edges, boolean directed) {
        return graph.vertices() <= MOST_NAMED ? circle(graph, edges, directed) : large(graph, edges, edges, directed);
    }

    static String matching(Graph graph, int[] edges) {
        return graph.vertices() <= MOST_NAMED ? circle(graph, edges, false) : large(graph, all(graph), edges, false);
    }

    private static String large(Graph graph, int[] shown, int[] drawn, boolean directed) {
        LatticeCanvas.requireFew(
                Math.max(graph.vertices(), shown.length),
                MOST_SHAPES,
                "vertices or edges, unless the graph is a lattice");
        Neighbours neighbours = new Neighbours(graph, shown);
        GraphLayout layout = new GraphLayout(neighbours, directed ? RootMark.root(graph, drawn) : -1);
        double scale = SIDE / Math.max(1, Math.max(layout.width, layout.height));
        int width = Math.max(SIDE * 3 / 4, (int) (scale * layout.width)) + 2 * MARGIN;
        int height = (int) (scale * layout.height) + 2 * MARGIN;
        double[] x = IntStream.range(0, graph.vertices())
                .mapToDouble(vertex -> width / 2.0 + scale * (layout.x[vertex] - layout.width / 2))
                .toArray();
        double[] y = IntStream.range(0, graph.vertices())
                .mapToDouble(vertex -> MARGIN + scale * layout.y[vertex])
                .toArray();
        double thickness = Math.clamp(scale / 20, 0.5, 1.5);
        boolean backdrop = shown.length > drawn.length;
        Svg svg = new Svg(width, height + 30);
        if (backdrop) {
            drawEdges(svg, graph, shown, x, y, LEFT_OUT, thickness);
        }
        drawEdges(svg, graph, drawn, x, y, DRAWN, backdrop ? 2.5 * thickness : thickness);
        for (int vertex = 0; vertex < graph.vertices(); vertex++) {
            if (graph.vertices() <= MOST_DOTS || neighbours.of(vertex).length == 0) {
                svg.circle(x[vertex], y[vertex], 2 * thickness, DRAWN);
            }
        }
        Legend legend = legend(width, drawn, backdrop);
        if (directed) {
            RootMark.draw(svg, legend, graph, drawn, vertex -> x[vertex], vertex -> y[vertex]);
        }
        legend.draw(svg, MARGIN, height);
        return svg.toString();
    }

    /** The vertices go round in the draw's depth-first order, which keeps each subtree together. */
    private static String circle(Graph graph, int[] edges, boolean directed) {
        int count = graph.vertices();
        int[] order = new Neighbours(graph, edges)
                .components().stream().flatMapToInt(IntStream::of).toArray();
        String[] names = IntStream.range(0, count)
                .mapToObj(vertex -> Svg.shortened(Source.printable(graph.name(vertex)), 32))
                .toArray(String[]::new);
        double nameRoom = IntStream.range(0, count)
                .mapToDouble(vertex -> Svg.textWidth(names[vertex], NAME_SIZE))
                .max()
                .orElse(0);
        int half = Math.ceilDiv(count, 2);
        double radius = Math.max(180, 7.5 * half);
        int width = (int) Math.max(480, 2 * (radius + nameRoom + MARGIN));
        int height = (int) (2 * (radius + MARGIN));
        double[] x = new double[count];
        double[] y = new double[count];
        for (int place = 0; place < count; place++) {
            // Down the right and up the left at even heights, so that no two names overlap.
            int side = place < half ? 1 : -1;
            double level = (2.0 * (place % half) + 1) / half - 1;
            x[order[place]] = width / 2.0 + side * radius * Math.sqrt(1 - level * level);
            y[order[place]] = height / 2.0 + side * radius * level;
        }
        Svg svg = new Svg(width, height + 30);
        boolean backdrop = graph.edges() > edges.length && graph.edges() <= MOST_BEHIND;
        if (backdrop) {
            Set<Integer> drawn = IntStream.of(edges).boxed().collect(Collectors.toSet());
            int[] leftOut = IntStream.of(all(graph))
                    .filter(edge -> !drawn.contains(edge))
                    .toArray();
            drawEdges(svg, graph, leftOut, x, y, LEFT_OUT, 0.8);
        }
        for (int edge : edges) {
            int from = graph.from(edge);
            int to = graph.to(edge);
            bowedEdge(svg, x[from], y[from], x[to], y[to], width / 2.0, height / 2.0, directed);
        }
        for (int vertex = 0; vertex < count; vertex++) {
            boolean left = x[vertex] < width / 2.0;
            svg.circle(x[vertex], y[vertex], 3, "#222222");
            svg.text(
                    x[vertex] + (left ? -9 : 9),
                    y[vertex] + 4,
                    names[vertex],
                    NAME_SIZE,
                    left ? Svg.Anchor.END : Svg.Anchor.START);
        }
        Legend legend = legend(width, edges, backdrop);
        if (directed) {
            RootMark.draw(svg, legend, graph, edges, vertex -> x[vertex], vertex -> y[vertex]);
        }
        legend.draw(svg, MARGIN, height);
        return svg.toString();
    }

    /** A parabola bowed towards the centre (cx, cy), since short chords would all lie along the rim. */
    private static void bowedEdge(
            Svg svg, double x1, double y1, double x2, double y2, double cx, double cy, boolean arrow) {
        int pieces = 16;
        double pull = Math.min(1, 0.5 * Math.hypot(x2 - x1, y2 - y1) / Math.hypot(x1 - cx, y1 - cy));
        double[] x = new double[pieces + 1];
        double[] y = new double[pieces + 1];
        for (int i = 0; i <= pieces; i++) {
            double t = (double) i / pieces;
            x[i] = x1 + t * (x2 - x1) + 2 * t * (1 - t) * pull * (cx - (x1 + x2) / 2);
            y[i] = y1 + t * (y2 - y1) + 2 * t * (1 - t) * pull * (cy - (y1 + y2) / 2);
        }
        svg.polyline(x, y, DRAWN, 1.8);
        if (arrow) {
            double angle = Math.atan2(y[pieces - 1] - y2, x[pieces - 1] - x2);
            svg.polygon(
                    new double[] {x2, x2 + 15 * Math.cos(angle - 0.35), x2 + 15 * Math.cos(angle + 0.35)},
                    new double[] {y2, y2 + 15 * Math.sin(angle - 0.35), y2 + 15 * Math.sin(angle + 0.35)},
                    DRAWN);
        }
    }

    private static Legend legend(int width, int[] drawn, boolean backdrop) {
        Legend legend = new Legend(width).addLine("edges drawn (" + drawn.length + ")", DRAWN, 2);
        return backdrop ? legend.addLine("left out", LEFT_OUT, 1) : legend;
    }

    private static void drawEdges(
            Svg svg, Graph graph, int[] edges, double[] x, double[] y, String colour, double thickness) {
        for (int edge : edges) {
            int from = graph.from(edge);
            int to = graph.to(edge);
            svg.line(x[from], y[from], x[to], y[to], colour, thickness);
        }
    }

    private static int[] all(Graph graph) {
        return IntStream.range(0, graph.edges()).toArray();
    }
}
