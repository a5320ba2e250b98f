package org.tiltwalk.langevin;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.internal.Require;
import org.tiltwalk.langevin.potential.EnergyFunction;
import org.tiltwalk.langevin.regression.CoefficientPrior;
import org.tiltwalk.langevin.regression.DesignMatrix;
import org.tiltwalk.langevin.regression.LinearPosterior;
import org.tiltwalk.langevin.regression.LogisticPosterior;

/**
 * The posterior of a regression, as a {@link Potential}. Its coordinates are {@code intercept} and then a coefficient
 * for each column, in the columns' own units. The default prior does not depend on any column's unit or origin, and
 * gives a proper posterior for collinear or separated data. It is immutable: each option returns a copy.
 */
public final class Regression {
    /** The most columns of a linear regression, or of a logistic one under the default prior. */
    public static final int MAX_COLUMNS = 2048;

    private static final double LARGEST = 1e100;

    final double[] features;
    final double[] response;
    final int columns;
    private final List<String> columnNames;
    private final @Nullable Double priorScale;
    private final Lazy<DesignMatrix> design;

    private Regression(double[] features, double[] response, List<String> columnNames, @Nullable Double priorScale) {
        this.features = features;
        this.response = response;
        this.columnNames = List.copyOf(columnNames);
        this.priorScale = priorScale;
        columns = columnNames.size();
        design = new Lazy<>(() -> new DesignMatrix(features, response, columnNames.size()));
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
        requireInRange(features, at -> at / columns);
        requireInRange(response, at -> at);
        return new Regression(features, response, columns == 0 ? List.of() : EnergyFunction.numbered(columns), null);
    }

    /** With a name for each column. */
    public Regression named(List<String> names) {
        Require.that(names.size() == columns, names.size() + " names for " + columns + " columns");
        return new Regression(features, response, names, priorScale);
    }

    /** With further columns: a 0/1 indicator, named {@code NAME=LEVEL}, for each level of a factor but the first. */
    public Regression with(Factor factor) {
        return with(columns, factor);
    }

    /** As {@link #with(Factor)}, with the indicators before the column at this position. It copies the features. */
    public Regression with(int position, Factor factor) {
        List<String> names = factor.levels().stream()
                .skip(1)
                .map(level -> factor.name + "=" + level)
                .toList();
        requireRows(factor.name, factor.codes.length);
        Require.that(!names.isEmpty(), factor.name + " has only one level, so it can predict nothing");
        Regression wider = withZeros(position, names);
        for (int row = 0; row < response.length; row++) {
            if (factor.codes[row] > 0) {
                wider.features[row * wider.columns + position + factor.codes[row] - 1] = 1;
            }
        }
        return wider;
    }

    /** With one more column of numbers, before the column at this position. It copies the features. */
    public Regression with(int position, String name, double[] values) {
        requireRows(name, values.length);
        requireInRange(values, at -> at);
        Regression wider = withZeros(position, List.of(name));
        for (int row = 0; row < response.length; row++) {
            wider.features[row * wider.columns + position] = values[row];
        }
        return wider;
    }

    private void requireRows(String name, int count) {
        Require.that(count == response.length, name + " has " + count + " values for " + response.length + " rows");
    }

    private Regression withZeros(int position, List<String> added) {
        Require.between("the position", position, 0, columns);
        int width = columns + added.size();
        Require.between("the rows times the columns", (long) response.length * width, 0, Integer.MAX_VALUE - 8);
        double[] wider = new double[response.length * width];
        for (int row = 0; row < response.length; row++) {
            System.arraycopy(features, row * columns, wider, row * width, position);
            System.arraycopy(
                    features,
                    row * columns + position,
                    wider,
                    row * width + position + added.size(),
                    columns - position);
        }
        List<String> names = new ArrayList<>(columnNames);
        names.addAll(position, added);
        return new Regression(wider, response, names, priorScale);
    }

    /** With the prior Normal(0, scale) on each coefficient and the intercept, in their own units. */
    public Regression priorScale(double scale) {
        return new Regression(features, response, columnNames, Require.scale("the prior scale", scale));
    }

    /**
     * The groups of coefficients that the data cannot tell apart, because their columns are collinear. Only the prior
     * divides an effect within a group. A column of zeros is a group by itself.
     */
    public List<List<String>> indistinguishable() {
        return design().collinearGroups().stream().map(this::namesOf).toList();
    }

    /** Each response is 1 with probability 1 / (1 + exp(-intercept - row·coefficients)), and otherwise 0. */
    public Potential logistic() {
        for (int row = 0; row < response.length; row++) {
            if (response[row] != 0 && response[row] != 1) {
                throw new InvalidInputException(
                        "a logistic response is 0 or 1, but row " + row + " has " + response[row]);
            }
        }
        CoefficientPrior prior = priorScale == null
                ? CoefficientPrior.unitFreeLogistic(design())
                : CoefficientPrior.independent(columns + 1, priorScale);
        return new Potential(new LogisticPosterior(features, response, names(), prior));
    }

    /** Each response is normal around intercept + row·coefficients, with this standard deviation. */
    public Potential linear(double noise) {
        Require.scale("the noise", noise);
        return new Potential(new LinearPosterior(design(), linearPrior(noise), names(), noise));
    }

    /**
     * As {@link #linear(double)}, with the noise as a last coordinate, {@code sigma}, under the prior 1 / σ.
     *
     * @throws ExactFitException if the columns fit the response exactly, which leaves σ with no posterior
     */
    public Potential linear() {
        if (design().fitsExactly()) {
            throw new ExactFitException(
                    namesOf(design().combinedInto(columns + 1)),
                    columns + 1,
                    response.length,
                    design().rank() == response.length);
        }
        List<String> names = names();
        names.add("sigma");
        return new Potential(new LinearPosterior(design(), linearPrior(0), names, Double.NaN));
    }

    /** A known noise sets the scale where the response varies less, as a constant one does. */
    private CoefficientPrior linearPrior(double leastScale) {
        return priorScale == null
                ? CoefficientPrior.unitFreeLinear(design(), Math.max(design().deviation(columns + 1), leastScale))
                : CoefficientPrior.independent(columns + 1, priorScale);
    }

    private DesignMatrix design() {
        Require.that(
                columns <= MAX_COLUMNS,
                columns + " columns are past the limit of " + MAX_COLUMNS
                        + "; only a logistic regression with a prior scale takes more");
        return design.get();
    }

    private List<String> namesOf(BitSet coefficients) {
        return coefficients.stream().mapToObj(names()::get).toList();
    }

    List<String> names() {
        List<String> names = new ArrayList<>(columnNames);
        names.addFirst("intercept");
        return names;
    }

    private static void requireInRange(double[] numbers, IntUnaryOperator rowOf) {
        for (int at = 0; at < numbers.length; at++) {
            if (!(Math.abs(numbers[at]) <= LARGEST)) {
                throw new InvalidInputException("row " + rowOf.applyAsInt(at) + " has " + numbers[at]
                        + ", but a regression takes numbers from -1e100 to 1e100");
            }
        }
    }
}
