package org.tiltwalk.fit;

import java.util.Arrays;
import org.tiltwalk.fit.FieldProbe.Point;
import org.tiltwalk.internal.linalg.LimitedMemoryBfgs;
import org.tiltwalk.internal.linalg.VectorOps;

/**
 * Minimizes the convex function ½ ln Z(h) - ⟨h, t - ½⟩, whose gradient is the marginals less their targets, by L-BFGS. A spring
 * ties each field to where it started, so there is a minimum whatever the targets. The line search uses slopes alone, so it
 * needs no normalizer.
 */
final class TiedDescent {
    private static final int MOST_CALLS = 150;
    private static final int MOST_TRIALS = 12;

    private final FieldProbe probe;
    private final Targets targets;
    private final int items;
    private final Point start;
    private final LimitedMemoryBfgs curvature;
    private final double[] springs;
    private final double[] diagonal;
    private Point point;
    private double[] gradient = {};

    /** The most that a step may move a field. */
    private double radius = 1;

    TiedDescent(FieldProbe probe, Targets targets, Point start) {
        this.probe = probe;
        this.targets = targets;
        this.start = start;
        items = targets.values.length;
        curvature = new LimitedMemoryBfgs(Math.clamp((1 << 23) / items, 5, 200));
        springs = new double[items];
        diagonal = new double[items];
        point = start;
    }

    /** The most that a field has moved. */
    double distance() {
        return largest(plus(point.field(), -1, start.field()));
    }

    /** Goes on with springs of this stiffness, until they explain nearly all that the marginals still miss by. */
    Point relax(double stiffness) {
        Arrays.setAll(springs, i -> stiffness * targets.slope(i, start));
        gradient = gradientAt(point);
        int deadline = probe.calls() + MOST_CALLS;
        boolean descending = true;
        while (descending && probe.calls() < deadline && !targets.areMetBy(point.marginals())) {
            descending = precondition() > 3e-3 * targets.misfit(point) && step();
        }
        return point;
    }

    /**
     * Takes the inverse Hessian of independent items for the diagonal, and returns the gradient's square in it. It is damped as
     * by Levenberg, or rare items would make long moves on the errors of common ones.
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
        Arrays.setAll(slopes, i -> targets.excess(i, at) + springs[i] * (at.field()[i] - start.field()[i]));
        return slopes;
    }

    /** Moves until the slope along the line has flattened, or to the radius. Returns false if no line leads down. */
    private boolean step() {
        double[] direction = curvature.step(gradient, diagonal);
        double first = VectorOps.dot(gradient, direction, items);
        double longest = largest(direction);
        if (!(first < 0 && Double.isFinite(longest))) {
            return false;
        }
        double limit = radius / longest;
        double length = Math.min(1, limit);
        double low = 0;
        double lowSlope = first;
        double high = Double.POSITIVE_INFINITY;
        double highSlope = 0;
        for (int trial = 1; ; trial++) {
            Point next = probe.at(plus(point.field(), length, direction));
            double[] nextGradient = gradientAt(next);
            double slope = VectorOps.dot(nextGradient, direction, items);
            if (slope > -0.8 * first && trial < MOST_TRIALS) {
                high = length;
                highSlope = slope;
            } else if (slope < 0.9 * first && length < limit && trial < MOST_TRIALS) {
                low = length;
                lowSlope = slope;
            } else {
                curvature.record(plus(next.field(), -1, point.field()), plus(nextGradient, -1, gradient));
                point = next;
                gradient = nextGradient;
                boolean cramped = length == limit && slope < first / 2;
                radius = cramped ? 2 * radius : Math.clamp(length * longest, Math.max(1, radius / 2), radius);
                return true;
            }
            length = Double.isInfinite(high)
                    ? Math.min(4 * length, limit)
                    : low + (high - low) * Math.clamp(lowSlope / (lowSlope - highSlope), 0.1, 0.9);
        }
    }

    private double[] plus(double[] x, double scale, double[] y) {
        double[] sum = x.clone();
        VectorOps.addScaled(scale, y, sum, 0, items);
        return sum;
    }

    static double largest(double[] values) {
        double largest = 0;
        for (double value : values) {
            largest = Math.max(largest, Math.abs(value));
        }
        return largest;
    }
}
