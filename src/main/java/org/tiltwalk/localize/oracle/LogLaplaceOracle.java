package org.tiltwalk.localize.oracle;

import java.util.function.ToDoubleFunction;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.Oracle;
import org.tiltwalk.SamplingException;

/** An oracle from a log-Laplace transform: pinning an item changes it by that value's log-probability. */
public final class LogLaplaceOracle implements Oracle {
    /** Up to this probability, its complement keeps nearly full precision. */
    private static final double LOG_LIKELY = Math.log(0.9);

    private final ToDoubleFunction<double[]> logLaplace;
    private final double[] field;

    public LogLaplaceOracle(int items, ToDoubleFunction<double[]> logLaplace) {
        this.logLaplace = logLaplace;
        field = new double[items];
    }

    @Override
    public int items() {
        return field.length;
    }

    @Override
    public void evaluate(double[][] fields, double[][] halfLogOdds, int count) {
        for (int f = 0; f < count; f++) {
            System.arraycopy(fields[f], 0, field, 0, field.length);
            double total = transform();
            if (total == Double.NEGATIVE_INFINITY) {
                throw new NoDrawException(NoDrawException.Reason.CONDITIONS, "no draw agrees with the pinned items");
            }
            for (int i = 0; i < field.length; i++) {
                halfLogOdds[f][i] = Double.isInfinite(field[i]) ? field[i] : halfLogOdds(i, total);
            }
        }
    }

    private double halfLogOdds(int item, double total) {
        double favoured = field[item] > 0 ? 1 : -1;
        double against = logWeight(item, -favoured) - total;
        double towards = against < LOG_LIKELY ? Math.log1p(-Math.exp(against)) : logWeight(item, favoured) - total;
        return favoured * (towards - against) / 2;
    }

    private double logWeight(int item, double sign) {
        double own = field[item];
        field[item] = sign * Double.POSITIVE_INFINITY;
        double pinned = transform();
        field[item] = own;
        return pinned + sign * own;
    }

    private double transform() {
        double value = logLaplace.applyAsDouble(field);
        if (!(value < Double.POSITIVE_INFINITY)) {
            throw new SamplingException("the log-Laplace function " + this + " gave " + value
                    + "; where a field is infinite, it must fix that item and leave out its term");
        }
        return value;
    }

    @Override
    public String toString() {
        return logLaplace.toString();
    }
}
