package org.tiltwalk.langevin.regression;

import java.util.List;
import org.tiltwalk.internal.Require;
import org.tiltwalk.langevin.potential.BatchEvaluator;
import org.tiltwalk.langevin.potential.EnergyFunction;

/**
 * Logistic regression. With h half a row's log-odds, the row's loss is ln(2 cosh h) + (1 - 2y) h. The second term is
 * linear in the coefficients, so it is summed once, and a gradient is two products with a tanh between them.
 */
public final class LogisticPosterior extends EnergyFunction {
    final double[] features;
    private final double[] transposed;
    final int tableRows;
    private final int columns;
    private final CoefficientPrior prior;
    private final double[] slope;

    public LogisticPosterior(double[] features, double[] response, List<String> names, CoefficientPrior prior) {
        super(names);
        this.features = features;
        tableRows = response.length;
        columns = names.size() - 1;
        transposed = LogCoshSum.transpose(features, tableRows, columns);
        this.prior = prior;
        slope = new double[dimension()];
        for (int row = 0; row < tableRows; row++) {
            double weight = 0.5 - response[row];
            slope[0] += weight;
            for (int column = 0; column < columns; column++) {
                slope[1 + column] += weight * features[row * columns + column];
            }
        }
    }

    @Override
    public boolean isUnimodal() {
        return true;
    }

    @Override
    public BatchEvaluator batch(int capacity) {
        return over(new LogCoshSum(features, transposed, tableRows, columns, capacity), 1, capacity);
    }

    @Override
    public BatchEvaluator minibatch(int capacity, int rows, double[] anchor, long seed) {
        Require.between("the rows in a minibatch", rows, 1, tableRows);
        return new MinibatchGradient(this, capacity, rows, anchor, seed);
    }

    /** Adds the linear term and the prior to a weighted sum over rows. */
    BatchEvaluator over(LogCoshSum rows, double weight, int capacity) {
        BatchEvaluator likelihood = (points, count, gradients, values) -> {
            rows.evaluate(points, count, gradients, values);
            for (int i = 0; i < slope.length; i++) {
                for (int at = i * count; at < (i + 1) * count; at++) {
                    gradients[at] = weight * gradients[at] + slope[i];
                }
                for (int k = 0; values != null && k < count; k++) {
                    values[k] += slope[i] * points[i * count + k];
                }
            }
        };
        return prior.addedTo(likelihood, capacity);
    }
}
