package org.tiltwalk.fit;

import java.util.Arrays;
import org.tiltwalk.fit.FieldProbe.Point;
import org.tiltwalk.internal.linalg.LimitedMemoryBfgs;
import org.tiltwalk.internal.linalg.VectorOps;

/**
 * Finds a field in up to three stages, each slower and surer than the last.
 *
 * <ol>
 *   <li>{@link AndersonMixing} settles nearly every fit.
 *   <li>L-BFGS minimizes the convex function ½ ln Z(h) - ⟨h, t - ½⟩, whose gradient is the marginals less their targets. Its
 *       line search uses slopes alone, so it needs no normalizer.
 *   <li>Impossible targets leave that function with no minimum. Each round of the proximal point method (Rockafellar 1976)
 *       has one, and the rounds' marginals tend to the nearest possible ones.
 * </ol>
 */
final class FieldSearch {
    static final int MOST_CALLS = 2000;

    /** A descent has stalled if this many calls do not halve its misfit. */
    private static final int PATIENCE = 12;

    private static final double FIRST_RADIUS = 1;

/** About how far a proximal round moves the field, until it gets stuck. */
private static final double FIRST_REACH = 4;

    /** Targets are impossible once moving the field this far brings them no nearer. */
    private static final double FURTHEST = 256;

    private final FieldProbe probe;
    private final Targets targets;
    private final Rounding rounding;
    private final int items;

    enum Outcome {
        FITTED,
        IMPOSSIBLE,
        EXHAUSTED
    }

    record Result(Outcome outcome, Point point) {}

    FieldSearch(FieldProbe probe, Targets targets, Rounding rounding) {
        this.probe = probe;
        this.targets = targets;
        this.rounding = rounding;
        items = targets.values.length;
    }

    Result from(Point origin) {
        Point mixed = new AndersonMixing(probe, targets).from(origin);
        if (isFitted(mixed)) {
            return new Result(Outcome.FITTED, mixed);
        }
        Result result = descend(mixed);
        if (!isFitted(result.point)) {
            return result;
        }
        // A descent cannot see the smallest targets, which add nothing to its function.
        Point polished = new AndersonMixing(probe, targets).from(result.point);
        return isFitted(polished) ? new Result(Outcome.FITTED, polished) : result;
    }

    private Result descend(Point start) {
        Point point = new Descent(start, 0).run();
        double reach = FIRST_REACH;
        while (!isFitted(point)) {
            if (probe.calls() >= MOST_CALLS) {
                return new Result(Outcome.EXHAUSTED, point);
            }
            Point centre = point;
            Descent round = new Descent(centre, widestGap(centre) / reach);
            point = round.run();
            boolean stuck = round.settled && misfit(point) > 0.9 * misfit(centre) && widestGap(point) > widestGap(centre) / 2;
            if (rounding.explains(point.marginals())) {
                if (stuck) {
                    break;
                }
            } else if (stuck && reach >= FURTHEST) {
                return new Result(Outcome.IMPOSSIBLE, point);
            } else if (stuck) {
                reach *= 8;
            }
        }
        return new Result(Outcome.FITTED, point);
    }

    private boolean isFitted(Point point) {
        return targets.areMetBy(point.marginals());
    }

    /** The symmetrized relative entropy between each marginal and its target, summed. */
    private double misfit(Point point) {
        double sum = 0;
        for (int i = 0; i < items; i++) {
            sum += targets.excess(i, point) * targets.gap(i, point);
        }
        return sum;
    }

    private double widestGap(Point point) {
        double widest = 0;
        for (int i = 0; i < items; i++) {
            widest = Math.max(widest, targets.excess(i, point) == 0 ? 0 : Math.abs(targets.gap(i, point)));
        }
        return widest;
    }

    static double largest(double[] values) {
        double largest = 0;
        for (double value : values) {
            largest = Math.max(largest, Math.abs(value));
        }
        return largest;
    }

    private double[] plus(double[] x, double scale, double[] y) {
        double[] sum = x.clone();
        VectorOps.addScaled(scale, y, sum, 0, items);
        return sum;
    }

    /** One run of L-BFGS, with a spring that ties each field to where it started. */
    private final class Descent {
        private final LimitedMemoryBfgs curvature = new LimitedMemoryBfgs();

        private final double[] centre;
        private final double[] springs = new double[items];
        private final double[] diagonal = new double[items];
        private final boolean tied;
        private Point point;
        private double[] gradient;
        private double radius = FIRST_RADIUS;

        /** Whether it came close to the minimum that the springs make. */
        private boolean settled;

        Descent(Point start, double stiffness) {
            centre = start.field();
            tied = stiffness > 0;
            if (tied) {
                Arrays.setAll(springs, i -> stiffness * targets.slope(i, start));
            }
            point = start;
            gradient = gradientAt(start);
        }

        /** Returns a point that fits, or else the best that it met. */
        Point run() {
            double first = precondition();
            double least = first;
            double milestone = first;
            Point best = point;
            int patience = tied ? 4 * PATIENCE : PATIENCE;
            int deadline = probe.calls() + patience;
            while (!isFitted(point)) {
                settled = least <= 1e-3 * first;
                if ((tied && settled) || probe.calls() >= Math.min(deadline, MOST_CALLS) || !step()) {
                    return best;
                }
                double misfit = precondition();
                if (misfit < least) {
                    least = misfit;
                    best = point;
                }
                if (misfit < milestone / 2) {
                    milestone = misfit;
                    deadline = probe.calls() + patience;
                }
            }
            return point;
        }

        /**
         * Takes the inverse Hessian of independent items for the diagonal, and returns the gradient's square in it. It is
         * damped as by Levenberg, or rare items would make long moves on the errors of common ones.
         */
        private double precondition() {
            double damping = largest(gradient) / 2;
            double square = 0;
            for (int i = 0; i < items; i++) {
                double slope = targets.slope(i, point) + springs[i];
                diagonal[i] = slope > 0 ? 1 / (slope + damping) : 0;
                square += slope > 0 ? gradient[i] / slope * gradient[i] : 0;
            }
            return square;
        }

        private double[] gradientAt(Point at) {
            double[] slopes = new double[items];
            for (int i = 0; i < items; i++) {
                slopes[i] = targets.excess(i, at) + springs[i] * (at.field()[i] - centre[i]);
            }
            return slopes;
        }

        /** Moves until the slope along the line has flattened, or to the radius. Returns false if no line leads down. */
        private boolean step() {
            double[] direction = curvature.step(gradient, diagonal);
            double start = VectorOps.dot(gradient, direction, items);
            double longest = largest(direction);
            if (!(start < 0 && Double.isFinite(longest))) {
                return false;
            }
            double limit = radius / longest;
            double length = Math.min(1, limit);
            double low = 0;
            double lowSlope = start;
            double high = Double.POSITIVE_INFINITY;
            double highSlope = 0;
            for (int trial = 1; ; trial++) {
                Point next = probe.at(plus(point.field(), length, direction));
                double[] nextGradient = gradientAt(next);
                double slope = VectorOps.dot(nextGradient, direction, items);
                boolean tooFar = slope > -0.8 * start;
                boolean tooNear = slope < 0.9 * start && length < limit;
                if (!(tooFar || tooNear) || trial == PATIENCE || isFitted(next)) {
                    curvature.record(plus(next.field(), -1, point.field()), plus(nextGradient, -1, gradient));
                    point = next;
                    gradient = nextGradient;
                    radius = length == limit && slope < start / 2 ? Math.min(2 * radius, FURTHEST) : Math.clamp(length * longest, FIRST_RADIUS, radius);
                    return true;
                } else if (tooFar) {
                    high = length;
                    highSlope = slope;
                } else {
                    low = length;
                    lowSlope = slope;
                }
                length = Double.isInfinite(high)
                        ? Math.min(4 * length, limit)
                        : low + (high - low) * Math.clamp(lowSlope / (lowSlope - highSlope), 0.1, 0.9);
            }
        }
    }
    
}
