package org.tiltwalk.cli.plot;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;

/** A table's rows as points, with a draw marked on them. */
public final class ScatterPlot {
    private static final int MOST_POINTS = 4000;
    private static final int MOST_LABELS = 100;

    private ScatterPlot() {}

    /**
     * Plots one column against the rows' order, two as they are, and more in their two leading principal components.
     *
     * @param values the points, row after row
     * @param drawn the rows of {@code values} to mark
     * @param label the text beside a marked row
     */
    public static SeriesChart of(
            String title, double[] values, List<String> columnNames, int[] drawn, IntFunction<String> label) {
        int width = columnNames.size();
        int rows = values.length / width;
        int[] shown = thinned(rows);
        SeriesChart chart;
        Coordinates coordinates;
        if (width > 2) {
            PrincipalPlane plane = new PrincipalPlane(values, width, shown);
            chart = Chart.of(title, componentAxis(plane, 0), componentAxis(plane, 1));
            coordinates = plane::project;
        } else {
            chart = Chart.of(
                    title, Axis.linear(columnNames.getFirst()), Axis.linear(width == 2 ? columnNames.get(1) : "row"));
            coordinates = (chosen, axis) -> Arrays.stream(chosen)
                    .mapToDouble(row -> axis < width ? values[row * width + axis] : row)
                    .toArray();
        }
        String shownName = (shown.length < rows ? shown.length + " of " : "") + rows + " rows";
        Series marked = Series.points(drawn.length + " drawn", coordinates.of(drawn, 0), coordinates.of(drawn, 1));
        return chart.add(Series.backdrop(shownName, coordinates.of(shown, 0), coordinates.of(shown, 1)))
                .add(
                        drawn.length > MOST_LABELS
                                ? marked
                                : marked.withLabels(
                                        Arrays.stream(drawn).mapToObj(label).toList()));
    }

    private interface Coordinates {
        double[] of(int[] rows, int axis);
    }

    /** One row at random from each equal stretch: a fixed stride could fall in step with the rows' order. */
    private static int[] thinned(int rows) {
        int[] shown = new int[Math.min(rows, MOST_POINTS)];
        SplittableRandom random = new SplittableRandom(0);
        for (int i = 0; i < shown.length; i++) {
            shown[i] = (int) random.nextLong((long) i * rows / shown.length, (i + 1L) * rows / shown.length);
        }
        return shown;
    }

    private static Axis componentAxis(PrincipalPlane plane, int component) {
        return Axis.linear("principal component " + (component + 1) + " ("
                + Math.round(100 * plane.varianceShare(component)) + "% of variance)");
    }
}
