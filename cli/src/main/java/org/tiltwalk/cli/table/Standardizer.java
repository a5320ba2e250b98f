package org.tiltwalk.cli.table;

import java.util.Arrays;

/** Shifts and scales each column to mean 0 and standard deviation 1. A constant column becomes 0. */
final class Standardizer {
    private final int width;
    /** Each column's largest magnitude. Working in this unit keeps squares in range, and a constant column exact. */
    private final double[] unit;

    private final double[] mean;
    private final double[] deviation;

    Standardizer(double[] values, int rows, int width) {
        this.width = width;
        unit = new double[width];
        mean = new double[width];
        deviation = new double[width];
        Arrays.fill(unit, Double.MIN_NORMAL);
        for (int start = 0; start < values.length; start += width) {
            for (int column = 0; column < width; column++) {
                unit[column] = Math.max(unit[column], Math.abs(values[start + column]));
            }
        }
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < width; column++) {
                // Welford's update.
                double value = values[row * width + column] / unit[column];
                double step = value - mean[column];
                mean[column] += step / (row + 1);
                deviation[column] += step * (value - mean[column]);
            }
        }
        for (int column = 0; column < width; column++) {
            deviation[column] = Math.sqrt(deviation[column] / rows);
        }
    }

    /** Rescales row-major values in place. */
    void apply(double[] values) {
        for (int start = 0; start < values.length; start += width) {
            for (int column = 0; column < width; column++) {
                values[start + column] = deviation[column] == 0
                        ? 0
                        : (values[start + column] / unit[column] - mean[column]) / deviation[column];
            }
        }
    }
}
