package org.tiltwalk.langevin;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * The posterior of a regression, as a {@link Potential}. Its coordinates are {@code intercept} and then a coefficient
 * for each column, each with an independent normal prior of mean 0. Columns may be unscaled or collinear.
 */
public final class Regression {
    public static final double DEFAULT_PRIOR_SCALE = 10;

    private static final double LARGEST = 1e100;

    final double[] features;
    final double[] response;
    final int columns;
    final double priorScale;
    private final List<String> columnNames;

    private Regression(double[] features, double[] response, List<String> columnNames, double priorScale) {
        this.features = features;
        this.response = response;
        this.columnNames = List.copyOf(columnNames);
        this.priorScale = priorScale;
        columns = columnNames.size();
    }

    /**
     * A table may fill most of memory, so the arrays are not copied: do not change them afterwards.
     *
     * @param features row after row, with no column for the intercept
     * @param response one number a row
     */
    public static Regression of(double[] features, double[] response) {
        Require.that(response.length > 0, "a regression needs at least one row");
        Require.that(
                features.length % response.length == 0,
                features.length + " features do not make " + response.length + " rows of equal length");
        int columns = features.length / response.length;
        requireModest(features, at -> at / columns);
        requireModest(response, at -> at);
        return new Regression(
                features, response, columns == 0 ? List.of() : Potential.numbered(columns), DEFAULT_PRIOR_SCALE);
    }

    /** With a name for each column. */
    public Regression named(List<String> names) {
        Require.that(names.size() == columns, names.size() + " names for " + columns + " columns");
        return new Regression(features, response, names, priorScale);
    }

    /** With this standard deviation for the prior of each coefficient. */
    public Regression priorScale(double scale) {
        return new Regression(features, response, columnNames, Require.scale("the prior scale", scale));
    }

    /** Each response is 1 with probability 1 / (1 + exp(-intercept - row·coefficients)), and otherwise 0. */
    public Potential logistic() {
        for (int row = 0; row < response.length; row++) {
            if (response[row] != 0 && response[row] != 1) {
                throw new IllegalArgumentException(
                        "a logistic response is 0 or 1, but row " + row + " has " + response[row]);
            }
        }
        return new Logistic(this);
    }

    /** Each response is normal around intercept + row·coefficients, with this standard deviation. */
    public Potential linear(double noise) {
        return new Linear(this, names(), Require.scale("the noise", noise));
    }

    /** As {@link #linear(double)}, with the noise as a last coordinate, {@code sigma}, under the prior 1 / σ. */
    public Potential linear() {
        List<String> names = names();
        names.add("sigma");
        return new Linear(this, names, Double.NaN);
    }

    List<String> names() {
        List<String> names = new ArrayList<>(columnNames);
        names.addFirst("intercept");
        return names;
    }

    private static void requireModest(double[] numbers, IntUnaryOperator rowOf) {
        for (int at = 0; at < numbers.length; at++) {
            if (!(Math.abs(numbers[at]) <= LARGEST)) {
                throw new IllegalArgumentException("row " + rowOf.applyAsInt(at) + " has " + numbers[at]
                        + ", but a regression takes numbers from -1e100 to 1e100");
            }
        }
    }
}
