package org.tiltwalk.langevin.modes;

import java.util.stream.IntStream;
import org.tiltwalk.Workers;
import org.tiltwalk.langevin.potential.BatchEvaluator;
import org.tiltwalk.langevin.potential.EnergyFunction;

/** Evaluates a potential for the search for modes, at batches of points and along lines, and counts the points. */
public final class EnergyLandscape {
    private static final int LEAST_DEPTH = 5;
    private static final int MOST_DEPTH = 40;

    /** Changes of βU under this are taken for rounding. */
    private static final double FLAT = 1e-4;

    final EnergyFunction potential;
    final double beta;
    final int dimension;
    final double[] gradients;

    /** All 0 if the potential has no value. */
    final double[] values = new double[BatchEvaluator.WIDTH];

    long evaluations;

    private final BatchEvaluator batch;
    private final double[] line;

    public EnergyLandscape(EnergyFunction potential, double beta) {
        this.potential = potential;
        this.beta = beta;
        dimension = potential.dimension();
        batch = potential.batch(BatchEvaluator.WIDTH);
        gradients = new double[dimension * BatchEvaluator.WIDTH];
        line = new double[gradients.length];
    }

    void evaluate(double[] points, int count) {
        Workers.stopIfInterrupted();
        evaluations += count;
        batch.evaluate(points, count, gradients, values);
    }

    /** As {@link #evaluate}, but the gradients may be left as they were. */
    void evaluateValues(double[] points, int count) {
        Workers.stopIfInterrupted();
        evaluations += count;
        batch.evaluateValues(points, count, gradients, values);
    }

    /** U at a point. With no value function, it is the integral of ∇U from a known mode, and NaN if that fails. */
    double energy(double[] point, Mode known) {
        if (potential.hasValue()) {
            evaluate(point, 1);
            return values[0];
        }
        double[] from = known.centre();
        double[] slopes = {slope(from, point, 0), slope(from, point, 0.5), slope(from, point, 1)};
        return known.energy() + integrate(from, point, 0, 0, slopes) / beta;
    }

    /** Whether U rises and then falls, or leaves the support, on the segment between two points. */
    boolean hasBarrier(double[] from, double[] to) {
        if (hasGap(from, to)) {
            return true;
        }
        boolean rose = false;
        for (int k = 0; k < BatchEvaluator.WIDTH; k++) {
            double slope = slopeInLane(from, to, k, BatchEvaluator.WIDTH);
            if (rose && slope < -FLAT) {
                return true;
            }
            rose |= slope > FLAT;
        }
        return false;
    }

    /** Whether the segment between two points leaves the support. It leaves the gradients along the segment. */
    boolean hasGap(double[] from, double[] to) {
        int count = BatchEvaluator.WIDTH;
        for (int k = 0; k < count; k++) {
            // Chebyshev nodes are densest at the ends, where a narrow mode's barrier lies.
            place(from, to, (1 - StrictMath.cos(Math.PI * (k + 0.5) / count)) / 2, k, count);
        }
        evaluate(line, count);
        return IntStream.range(0, count).anyMatch(k -> !Double.isFinite(values[k] + slopeInLane(from, to, k, count)));
    }

    /** Adaptive Simpson's rule over a piece of length 2^-depth, given the slopes at its start, middle and end. */
    private double integrate(double[] from, double[] to, double start, int depth, double[] slopes) {
        double length = Math.scalb(1.0, -depth);
        double[] left = {slopes[0], slope(from, to, start + length / 4), slopes[1]};
        double[] right = {slopes[1], slope(from, to, start + 3 * length / 4), slopes[2]};
        double fine = (simpson(left) + simpson(right)) * length / 2;
        boolean settled = Math.abs(fine - simpson(slopes) * length) < FLAT + 1e-12 * Math.abs(fine);
        if (!Double.isFinite(fine) || depth == MOST_DEPTH || (settled && depth >= LEAST_DEPTH)) {
            return fine;
        }
        return integrate(from, to, start, depth + 1, left) + integrate(from, to, start + length / 2, depth + 1, right);
    }

    private static double simpson(double[] slopes) {
        return (slopes[0] + 4 * slopes[1] + slopes[2]) / 6;
    }

    private double slope(double[] from, double[] to, double t) {
        place(from, to, t, 0, 1);
        evaluate(line, 1);
        return slopeInLane(from, to, 0, 1);
    }

    private void place(double[] from, double[] to, double t, int lane, int count) {
        for (int i = 0; i < dimension; i++) {
            line[i * count + lane] = from[i] + t * (to[i] - from[i]);
        }
    }

    /** d(βU)/dt at from + t (to - from). */
    private double slopeInLane(double[] from, double[] to, int lane, int count) {
        double sum = 0;
        for (int i = 0; i < dimension; i++) {
            sum += (to[i] - from[i]) * gradients[i * count + lane];
        }
        return beta * sum;
    }
}
