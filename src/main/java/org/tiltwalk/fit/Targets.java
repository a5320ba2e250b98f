package org.tiltwalk.fit;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.fit.FieldProbe.Point;

/** The marginals to reach, and how far a point is from them. */
final class Targets {
    /** Stands for the gap to odds of 0 or ∞, which may only have been rounded to that. */
    private static final double INFINITE_GAP = 20;

    final double[] values;
    private final double[] halfLogOdds;
    private final double tolerance;

    /** Takes the array over. */
    Targets(double[] values, double tolerance) {
        this.values = values;
        this.tolerance = tolerance;
        halfLogOdds = new double[values.length];
        for (int i = 0; i < values.length; i++) {
            if (!(values[i] >= 0 && values[i] <= 1)) {
                throw new InvalidInputException(
                        "the target of item " + i + " is " + values[i] + ", and must be from 0 to 1");
            }
            halfLogOdds[i] = Math.log(values[i] / (1 - values[i])) / 2;
        }
    }

    Targets with(double[] others) {
        return new Targets(others, tolerance);
    }

    double[] pins() {
        return Arrays.stream(halfLogOdds).map(h -> Double.isInfinite(h) ? h : 0).toArray();
    }

    /** A tenth is kept in hand, since the tilted model may compute its marginals by another route than its oracle. */
    boolean isMet(int item, double marginal) {
        return Math.abs(marginal - values[item]) <= 0.9 * Math.min(tolerance, 1e-3 * values[item]) + 1e-300;
    }

    boolean areMetBy(double[] marginals) {
        for (int i = 0; i < values.length; i++) {
            if (!isMet(i, marginals[i])) {
                return false;
            }
        }
        return true;
    }

    /** The marginal less its target, or 0 if rounding explains that, which would otherwise drown the smallest targets. */
    double excess(int item, Point point) {
        double excess = point.marginals()[item] - values[item];
        return Math.abs(excess) <= 1e-13 * values[item] ? 0 : excess;
    }

    /** The same in half log-odds: how far the item's field would be from its answer, if items were independent. */
    double gap(int item, Point point) {
        double excess = excess(item, point);
        double gap = point.halfLogOdds()[item] - halfLogOdds[item];
        return excess == 0 ? 0 : Double.isFinite(gap) ? gap : Math.copySign(INFINITE_GAP, excess);
    }

    /** The slope of an independent item's marginal in its field, by the secant from the point to the target. */
    double slope(int item, Point point) {
        double gap = gap(item, point);
        return Math.abs(gap) < 1e-6 ? 2 * values[item] * (1 - values[item]) : Math.abs(excess(item, point) / gap);
    }

    /** A number for a message. */
    static String text(double value) {
        return new BigDecimal(value, new MathContext(value > 1 ? 9 : 6))
                .stripTrailingZeros()
                .add(BigDecimal.ZERO)
                .toString();
    }
}
