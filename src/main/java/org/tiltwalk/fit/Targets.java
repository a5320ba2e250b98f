package org.tiltwalk.fit;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.fit.FieldProbe.Point;

/** The marginals to reach, and how far a point is from them. */
final class Targets {
    /** Stands for the gap to odds of 0 or ∞, which may only have been rounded to that. */
    private static final double INFINITE_GAP = 20;

    /** The absolute error that an oracle's probabilities may have. */
    private static final double NOISE = 1e-14;

    /** Past these half log-odds an item is within 1e-12 of certain or impossible, and its odds may be only noise. */
    private static final double EXTREME = 13.8;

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
    private double allowance(int item) {
        return 0.9 * Math.min(tolerance, 1e-3 * values[item]);
    }

    boolean isMet(int item, double marginal) {
        return Math.abs(marginal - values[item]) <= Math.max(allowance(item), 2 * NOISE);
    }

    /** Whether all are met, as far as any oracle can tell. */
    boolean areMetBy(double[] marginals) {
        return IntStream.range(0, values.length).allMatch(i -> isMet(i, marginals[i]));
    }

    /** Whether even the smallest are met, which only an oracle with relative accuracy can show. */
    boolean areStrictlyMetBy(double[] marginals) {
        return IntStream.range(0, values.length)
                .allMatch(i -> Math.abs(marginals[i] - values[i]) <= allowance(i) + 1e-299);
    }

    /** The marginal less its target, or 0 if noise explains that. */
    double excess(int item, Point point) {
        double excess = point.marginals()[item] - values[item];
        return Math.abs(excess) <= NOISE ? 0 : excess;
    }

    /** The same in half log-odds: how far the item's field would be from its answer, if items were independent. */
    double gap(int item, Point point) {
        double target = halfLogOdds[item];
        double reached = point.halfLogOdds()[item];
        if (Double.isInfinite(target)) {
            return 0;
        } else if (target > EXTREME && reached > EXTREME) {
            return 0;
        } else if (target < -EXTREME && reached < target) {
            return Math.max(reached - target, Math.min(target + EXTREME, -1));
        }
        return Double.isInfinite(reached) ? Math.copySign(INFINITE_GAP, reached) : reached - target;
    }

    /** The slope of an independent item's marginal in its field, by the secant from the point to the target. */
    double slope(int item, Point point) {
        double gap = gap(item, point);
        return Math.abs(gap) < 1e-6 || excess(item, point) == 0
                ? 2 * values[item] * (1 - values[item])
                : Math.abs(excess(item, point) / gap);
    }

    /** The symmetrized relative entropy between each marginal and its target, summed. */
    double misfit(Point point) {
        return IntStream.range(0, values.length)
                .mapToDouble(i -> excess(i, point) * gap(i, point))
                .sum();
    }

    /** The largest gap of an item that misses its target. */
    double widestGap(Point point) {
        return IntStream.range(0, values.length)
                .filter(i -> !isMet(i, point.marginals()[i]))
                .mapToDouble(i -> Math.abs(gap(i, point)))
                .max()
                .orElse(0);
    }

    /** A number for a message. */
    static String text(double value) {
        return new BigDecimal(value, new MathContext(value > 1 ? 9 : 6))
                .stripTrailingZeros()
                .add(BigDecimal.ZERO)
                .toString();
    }
}
