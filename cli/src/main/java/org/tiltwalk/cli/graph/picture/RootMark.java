package org.tiltwalk.cli.graph.picture;

import java.util.BitSet;
import java.util.function.IntToDoubleFunction;
import org.tiltwalk.cli.plot.Legend;
import org.tiltwalk.cli.plot.Svg;
import org.tiltwalk.graph.Graph;

/** The dot on an arborescence's root, which fixes the direction of every edge. */
final class RootMark {
    private RootMark() {}

    static int root(Graph graph, int[] edges) {
        BitSet children = new BitSet();
        for (int edge : edges) {
            children.set(graph.to(edge));
        }
        return children.nextClearBit(0);
    }

    static void draw(Svg svg, Legend legend, Graph graph, int[] edges, IntToDoubleFunction x, IntToDoubleFunction y) {
        int root = root(graph, edges);
        Legend.Symbol dot = (target, left, top) -> target.circle(left, top, 6, "#d55e00");
        dot.draw(svg, x.applyAsDouble(root), y.applyAsDouble(root));
        legend.add("root", dot);
    }
}
