package org.tiltwalk.jmh.workload;

import java.util.Arrays;
import java.util.Random;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.Table;
import org.tiltwalk.cli.table.TableReader;
import org.tiltwalk.cli.table.options.TableOptions;
import picocli.CommandLine;

/** A logistic regression's data: row-major predictors, without the intercept, and a response of 0 or 1 a row. */
public final class Observations {
    /** With the intercept, a made-up table has 25 coefficients. */
    private static final int MADE_UP_COLUMNS = 24;

    public final double[] predictors;
    public final double[] response;

    private Observations(double[] predictors, double[] response) {
        this.predictors = predictors;
        this.response = response;
    }

    /** Reads {@code wells.csv} or {@code breast_cancer.csv}, or makes up the given number of rows. */
    public static Observations named(String name) {
        return switch (name) {
            case "wells.csv" -> read(name, "switch");
            case "breast_cancer.csv" -> read(name, "30", "--skip-lines=1", "--no-header");
            default -> madeUp(Integer.parseInt(name), MADE_UP_COLUMNS);
        };
    }

    public int columns() {
        return predictors.length / response.length;
    }

    /** Returns rows of the intercept's 1, the predictors and the response, as the peers read them. */
    public double[] table() {
        int width = columns() + 2;
        double[] table = new double[response.length * width];
        for (int row = 0; row < response.length; row++) {
            table[row * width] = 1;
            System.arraycopy(predictors, row * columns(), table, row * width + 1, columns());
            table[(row + 1) * width - 1] = response[row];
        }
        return table;
    }

    private static Observations read(String file, String response, String... options) {
        Table table = new TableReader(CommandLine.populateCommand(new TableOptions(), options))
                .settingAside("--response", response)
                .read(Source.of(DataFolder.file(file).toString()));
        return new Observations(table.values(), table.aside());
    }

    static Observations madeUp(int rows, int columns) {
        double[] predictors = Matrices.features(rows, columns);
        Random random = new Random(3);
        double[] response = new double[rows];
        for (int row = 0; row < rows; row++) {
            double logit = Arrays.stream(predictors, row * columns, (row + 1) * columns)
                    .sum();
            response[row] = random.nextDouble() * (1 + Math.exp(-logit)) < 1 ? 1 : 0;
        }
        return new Observations(predictors, response);
    }
}
