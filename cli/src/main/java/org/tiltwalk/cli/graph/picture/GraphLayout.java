package org.tiltwalk.cli.graph.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.tiltwalk.cli.plot.PrincipalPlane;

/**
 * Positions for a graph's vertices, from (0, 0) to (width, height). Each component is laid out alone, in a box whose
 * side is the square root of its size, and the boxes are packed in rows.
 */
final class GraphLayout {
    private static final int PIVOTS = 20;
    private static final double SPACING = 1;
    /** A tree's height over its width. */
    private static final double TREE_ASPECT = 0.6;

    final double[] x;
    final double[] y;
    double width;
    double height;

    private final Neighbours neighbours;
    private final int[] depths;

    /** The {@code root} goes at the top of its tree; it is -1 if there is none. */
    GraphLayout(Neighbours neighbours, int root) {
        this.neighbours = neighbours;
        x = new double[neighbours.vertices()];
        y = new double[x.length];
        depths = new int[x.length];
        List<int[]> components = new ArrayList<>(neighbours.components());
        components.sort(Comparator.comparingInt(component -> -component.length));
        double rowLength = Math.sqrt(components.stream()
                .mapToDouble(component -> Math.pow(Math.sqrt(component.length) + SPACING, 2))
                .sum());
        double left = 0;
        double top = 0;
        for (int[] component : components) {
            int ends = IntStream.of(component).map(v -> neighbours.of(v).length).sum();
            if (ends == 2 * (component.length - 1)) {
                layOutTree(component, root);
            } else {
                layOutByDistances(component);
            }
            DoubleSummaryStatistics across = range(component, x);
            DoubleSummaryStatistics down = range(component, y);
            double side = Math.sqrt(component.length);
            double scale = side / Math.max(1, Math.max(span(across), span(down)));
            if (left + scale * span(across) > rowLength) {
                left = 0;
                top = height + SPACING;
            }
            for (int vertex : component) {
                x[vertex] = left + scale * (x[vertex] - across.getMin());
                y[vertex] = top + scale * (y[vertex] - down.getMin());
            }
            width = Math.max(width, left + scale * span(across));
            height = Math.max(height, top + scale * span(down));
            left += scale * span(across) + SPACING;
        }
    }

    /** Hangs a tree from its root if it has one, and else from its centre, where it is shallowest. */
    private void layOutTree(int[] component, int root) {
        int top = IntStream.of(component).anyMatch(vertex -> vertex == root) ? root : centre(component);
        int[] order = neighbours.breadthFirst(component, top, depths);
        TidyTree.place(neighbours, order, depths, x);
        int height = Math.max(1, depths[order[order.length - 1]]);
        double levelSpacing = Math.max(1, TREE_ASPECT * span(range(component, x)) / height);
        for (int vertex : component) {
            y[vertex] = levelSpacing * depths[vertex];
        }
    }

    /** The middle of a longest path, which ends at the vertex farthest from any other. */
    private int centre(int[] tree) {
        int end = neighbours.breadthFirst(tree, tree[0], depths)[tree.length - 1];
        int vertex = neighbours.breadthFirst(tree, end, depths)[tree.length - 1];
        for (int steps = depths[vertex] / 2; steps > 0; steps--) {
            vertex = IntStream.of(neighbours.of(vertex))
                    .boxed()
                    .min(Comparator.comparingInt(next -> depths[next]))
                    .orElseThrow();
        }
        return vertex;
    }

    /** High-dimensional embedding: the principal plane of the distances to pivots, each the farthest from the rest. */
    private void layOutByDistances(int[] component) {
        int count = component.length;
        double[] distances = new double[count * PIVOTS];
        int[] toNearestPivot = new int[count];
        Arrays.fill(toNearestPivot, Integer.MAX_VALUE);
        int farthest = 0;
        for (int pivot = 0; pivot < PIVOTS; pivot++) {
            var _ = neighbours.breadthFirst(component, component[farthest], depths);
            farthest = 0;
            for (int i = 0; i < count; i++) {
                distances[i * PIVOTS + pivot] = depths[component[i]];
                toNearestPivot[i] = Math.min(toNearestPivot[i], depths[component[i]]);
                farthest = toNearestPivot[i] > toNearestPivot[farthest] ? i : farthest;
            }
        }
        int[] rows = IntStream.range(0, count).toArray();
        PrincipalPlane plane = new PrincipalPlane(distances, PIVOTS, rows);
        double[] first = plane.project(rows, 0);
        double[] second = plane.project(rows, 1);
        for (int i = 0; i < count; i++) {
            x[component[i]] = first[i];
            y[component[i]] = second[i];
        }
    }

    private static DoubleSummaryStatistics range(int[] vertices, double[] coordinates) {
        return IntStream.of(vertices).mapToDouble(vertex -> coordinates[vertex]).summaryStatistics();
    }

    private static double span(DoubleSummaryStatistics range) {
        return range.getMax() - range.getMin();
    }
}
