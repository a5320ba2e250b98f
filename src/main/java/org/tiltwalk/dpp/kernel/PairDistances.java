package org.tiltwalk.dpp.kernel;

import java.util.Arrays;
import java.util.function.Supplier;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.simd.Kernels;
import org.tiltwalk.internal.simd.matrix.LaneProduct;

/**
 * Squared distances between points. Where it is quicker they are ‖x‖² + ‖y‖² - 2x·y, and a pair for which that
 * subtraction would lose over four bits is measured directly.
 */
final class PairDistances {
    private static final double LEAST_SHARE = 1.0 / 16;
    private static final int SHORT_ROW = 16;

    /** Up to n²d of this, matrix products would save less time than a new JVM takes to compile them. */
    private static final double LITTLE_WORK = 3e7;

    /** The points in one side of a product: a multiple of both the tile's rows and two vectors. */
    private static final int PANEL = 48;

    final DoubleRows rows;
    final int items;
    final double[] squaredLengths;

    /** A point among the others. Measuring from it keeps the digits of points that are far from the origin. */
    final double[] centre;

    private final int width;

    PairDistances(DoubleRows rows) {
        this.rows = rows;
        items = rows.view.rows();
        width = rows.view.width();
        squaredLengths = rows.squaredLengths();
        centre = new double[width];
        double[] row = new double[width];
        int averaged = Math.min(items, 64);
        for (int k = 0; k < averaged; k++) {
            rows.view.copyRow((int) ((long) k * items / averaged), row, 0);
            Kernels.ACTIVE.addScaled(1.0 / averaged, row, centre, centre, width);
        }
    }

    /** Between points i and j, whose coordinates start at {@code x[xFrom]} and {@code y[yFrom]}. */
    double between(int i, double[] x, int xFrom, int j, double[] y, int yFrom) {
        if (width >= SHORT_ROW) {
            double lengths = squaredLengths[i] + squaredLengths[j];
            double squared = lengths - 2 * Kernels.ACTIVE.dot(x, xFrom, y, yFrom, width);
            if (squared > LEAST_SHARE * lengths) {
                return squared;
            }
        }
        return direct(x, xFrom, y, yFrom);
    }

    double direct(double[] x, int xFrom, double[] y, int yFrom) {
        double sum = 0;
        for (int c = 0; c < width; c++) {
            double difference = x[xFrom + c] - y[yFrom + c];
            sum += difference * difference;
        }
        return sum;
    }

    /** Visits the lower triangle of the matrix of all squared distances. Each thread asks for a visitor of its own. */
    void forEachColumn(Supplier<LikelihoodKernel.LowerColumns> visitors) {
        double[] lengths = new double[items];
        boolean byProducts = (double) items * items * width > LITTLE_WORK;
        double[][] panels = byProducts ? centredPanels(lengths) : new double[0][];
        Tiles.forEach(
                items,
                PANEL,
                () -> new Strip(new double[Math.min(PANEL, items)][items], visitors.get()),
                (strip, from, to) -> {
                    multiply(panels, from / PANEL, strip.columns);
                    visit(strip, from, to, byProducts, lengths);
                });
    }

    /** One thread's columns, and who receives them. */
    private static final class Strip {
        final double[][] columns;
        final LikelihoodKernel.LowerColumns visitor;

        Strip(double[][] columns, LikelihoodKernel.LowerColumns visitor) {
            this.columns = columns;
            this.visitor = visitor;
        }
    }

    private void visit(Strip strip, int from, int to, boolean byProducts, double[] lengths) {
        double[] first = new double[width];
        double[] second = new double[width];
        for (int j = from; j < to; j++) {
            double[] column = strip.columns[j % PANEL];
            double[] point = rows.read(j, first);
            for (int i = j; i < items; i++) {
                double both = lengths[j] + lengths[i];
                double squared = both - 2 * column[i - j];
                column[i - j] = byProducts && squared > LEAST_SHARE * both
                        ? squared
                        : between(j, point, rows.start(j), i, rows.read(i, second), rows.start(i));
            }
            strip.visitor.accept(j, column);
        }
    }

    /** The points less the centre, each panel laid out as [coordinate][point]. Writes their squared lengths. */
    private double[][] centredPanels(double[] lengths) {
        double[][] panels = new double[Math.ceilDiv(items, PANEL)][width * PANEL];
        double[] row = new double[width];
        for (int i = 0; i < items; i++) {
            rows.view.copyRow(i, row, 0);
            for (int c = 0; c < width; c++) {
                double coordinate = row[c] - centre[c];
                panels[i / PANEL][c * PANEL + i % PANEL] = coordinate;
                lengths[i] += coordinate * coordinate;
            }
        }
        return panels;
    }

    /** Writes the dot products of each point in one panel with itself and all later points. */
    private void multiply(double[][] panels, int panel, double[][] strip) {
        double[] tile = new double[PANEL * PANEL];
        for (int other = panel; other < panels.length; other++) {
            Arrays.fill(tile, 0);
            LaneProduct.ACTIVE.add(panels[panel], 0, 1, PANEL, PANEL, width, panels[other], 0, tile, 0, PANEL);
            int count = Math.min(PANEL, items - other * PANEL);
            for (int r = 0; r < Math.min(PANEL, items - panel * PANEL); r++) {
                int skipped = other == panel ? r : 0;
                int at = (other - panel) * PANEL + skipped - r;
                System.arraycopy(tile, r * PANEL + skipped, strip[r], at, count - skipped);
            }
        }
    }
}
