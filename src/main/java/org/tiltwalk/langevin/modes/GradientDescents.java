package org.tiltwalk.langevin.modes;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.tiltwalk.langevin.potential.BatchEvaluator;
import org.tiltwalk.langevin.potential.Lanes;
import org.tiltwalk.langevin.potential.Preconditioner;

/**
 * Gradient descents with Barzilai-Borwein steps, one in each lane, preconditioned by one mode's Hessian. If the first step
 * is Newton's for that Hessian, a start near a known mode of similar shape costs one gradient.
 */
final class GradientDescents {
    private static final int WIDTH = BatchEvaluator.WIDTH;
    private static final int MAX_STEPS = 50;

    /** A descent ends when it comes this near to a known mode, in that mode's standard deviations. */
    private static final double CAPTURE = 0.5;

    private static final double SETTLED = 1e-3;

    /** No point is tried further away than this, so that a potential sees only finite numbers. */
    private static final double FARTHEST = 1e12;

    private final EnergyLandscape landscape;
    private final Preconditioner preconditioner;
    private final Supplier<double[]> starts;
    private final double firstRate;
    private final int dimension;

    /** The points to evaluate next, and the lowest so far with their gradients, all in preconditioned coordinates. */
    private final double[] trials;

    private final double[] lowest;
    private final double[] slopes;
    private final double[] points;
    private final double[] scratch;

    /** NaN until a lane has found a point of the support. */
    private final double[] energies = new double[WIDTH];

    private final double[] rates = new double[WIDTH];
    private final int[] steps = new int[WIDTH];

    /** The starts are in preconditioned coordinates. A {@code firstRate} of 1 makes the first step Newton's. */
    GradientDescents(
            EnergyLandscape landscape, Preconditioner preconditioner, Supplier<double[]> starts, double firstRate) {
        this.firstRate = firstRate;
        this.landscape = landscape;
        this.preconditioner = preconditioner;
        this.starts = starts;
        dimension = preconditioner.dimension;
        trials = new double[dimension * WIDTH];
        lowest = new double[trials.length];
        slopes = new double[trials.length];
        points = new double[trials.length];
        scratch = new double[trials.length];
        for (int k = 0; k < WIDTH; k++) {
            restart(k);
        }
    }

    /** Takes a step in every lane, and returns the ends of the descents that stopped away from every known mode. */
    List<double[]> step(List<Mode> known) {
        preconditioner.toTarget(trials, WIDTH, points);
        landscape.evaluate(points, WIDTH);
        preconditioner.pullBack(landscape.gradients, WIDTH, scratch);
        List<double[]> ends = new ArrayList<>();
        boolean[] done = new boolean[WIDTH];
        for (int k = 0; k < WIDTH; k++) {
            done[k] = advance(k) || ++steps[k] == MAX_STEPS;
            if (done[k] && !Double.isNaN(energies[k])) {
                double[] end = new double[dimension];
                preconditioner.toTarget(Lanes.get(lowest, k, dimension, WIDTH), 1, end);
                ends.add(end);
            }
        }
        preconditioner.toTarget(trials, WIDTH, points);
        for (Mode mode : known) {
            mode.preconditioner().fromTarget(points, WIDTH, scratch);
            for (int k = 0; k < WIDTH; k++) {
                done[k] |= landscape.beta * Lanes.square(scratch, k, dimension, WIDTH) < CAPTURE * CAPTURE;
            }
        }
        for (int k = 0; k < WIDTH; k++) {
            if (done[k]) {
                restart(k);
            }
        }
        return ends;
    }

    /**
     * Accepts or rejects a lane's trial, whose gradient is in {@code scratch}, and sets the next. Returns whether the
     * descent has converged.
     */
    private boolean advance(int k) {
        boolean finite = Double.isFinite(landscape.values[k] + Lanes.square(scratch, k, dimension, WIDTH));
        if (!Double.isNaN(energies[k])) {
            acceptOrBacktrack(k, finite);
        } else if (finite) {
            keep(k);
        } else {
            for (int at = k; at < trials.length; at += WIDTH) {
                trials[at] *= 0.7;
            }
            return false;
        }
        double slope = Math.sqrt(landscape.beta * Lanes.square(slopes, k, dimension, WIDTH));
        rates[k] = Math.min(rates[k], FARTHEST / slope);
        for (int at = k; at < trials.length; at += WIDTH) {
            trials[at] = lowest[at] - rates[k] * slopes[at];
        }
        return steps[k] > 2 && Math.min(rates[k], 1) * slope < SETTLED * Math.min(1, Math.sqrt(rates[k]));
    }

    private void acceptOrBacktrack(int k, boolean finite) {
        double length = 0;
        double before = 0;
        double after = 0;
        for (int at = k; at < trials.length; at += WIDTH) {
            double move = trials[at] - lowest[at];
            length += move * move;
            before += move * slopes[at];
            after += move * scratch[at];
        }
        double secant = after > before ? length / (after - before) : 3 * rates[k];
        // With no value function, the trapezoid rule gives the change of energy.
        double rise = landscape.potential.hasValue() ? landscape.values[k] - energies[k] : (before + after) / 2;
        if (finite && rise <= 0) {
            keep(k);
            rates[k] = Math.min(secant, 100 * rates[k]);
        } else {
            rates[k] = finite ? Math.min(Math.max(secant, rates[k] / 1000), rates[k] / 2) : rates[k] / 4;
        }
    }

    private void keep(int k) {
        Lanes.copy(trials, k, WIDTH, lowest, k, WIDTH, 1, dimension);
        Lanes.copy(scratch, k, WIDTH, slopes, k, WIDTH, 1, dimension);
        energies[k] = landscape.values[k];
    }

    private void restart(int k) {
        Lanes.copy(starts.get(), 0, 1, trials, k, WIDTH, 1, dimension);
        energies[k] = Double.NaN;
        rates[k] = firstRate;
        steps[k] = 0;
    }
}
