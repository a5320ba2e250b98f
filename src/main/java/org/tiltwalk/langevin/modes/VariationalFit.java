package org.tiltwalk.langevin.modes;

import static org.tiltwalk.langevin.potential.BatchEvaluator.WIDTH;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.internal.linalg.LimitedMemoryBfgs;
import org.tiltwalk.internal.linalg.VectorOps;
import org.tiltwalk.langevin.potential.Lanes;
import org.tiltwalk.langevin.potential.Preconditioner;

/**
 * Fits a normal distribution to where a target's mass is, by mean-field variational inference on one fixed batch of points.
 * It minimizes the free energy: the mean of βU, minus the entropy. The entropy keeps it out of the neck of a hierarchical
 * model's funnel, where the density is highest and the mass is negligible.
 *
 * <p>The parameters are each axis' mean and then each axis' log-scale, in a preconditioner's coordinates times √β.
 */
final class VariationalFit {
    private static final int MAX_ITERATIONS = 1000;
    private static final int MAX_SHRINKS = 60;

    /** The fit ends when no parameter's gradient, times its standard deviation, is above this. */
    private static final double SETTLED = 0.02;

    private final EnergyLandscape landscape;
    private final Preconditioner axes;
    private final int dimension;
    private final double rootBeta;

    /** ±1, in opposite pairs: their mean and variance are exact, so the fit to a normal target has its exact mean. */
    private final double[] signs;

    private final double[] batch;
    private final double[] points;
    private final State initial;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record State(double[] parameters, double freeEnergy, double[] gradient) {
        boolean isFinite() {
            return Double.isFinite(freeEnergy + Lanes.dot(gradient, gradient));
        }
    }

    VariationalFit(EnergyLandscape landscape, Preconditioner axes) {
        this.landscape = landscape;
        this.axes = axes;
        dimension = axes.dimension;
        rootBeta = Math.sqrt(landscape.beta);
        signs = Lanes.opposedSigns(1, dimension, WIDTH);
        batch = new double[signs.length];
        points = new double[signs.length];
        initial = at(new double[2 * dimension]);
    }

    /** How many of its own standard deviations the preconditioner's centre lies from the mass, along the worst axis. */
    double offset() {
        return Arrays.stream(initial.gradient, 0, dimension).map(Math::abs).reduce(0, Math::max);
    }

    /** That of the preconditioner's own normal distribution. It is not finite near the edge of the support. */
    double freeEnergy() {
        return initial.isFinite() ? initial.freeEnergy - axes.logVolume() : Double.NaN;
    }

    /** Runs a bounded number of iterations. A poor fit slows the chains, but does not bias them. */
    Preconditioner fit() {
        State state = initial;
        for (int shrinks = 1; shrinks <= MAX_SHRINKS && !state.isFinite(); shrinks++) {
            double[] narrower = new double[2 * dimension];
            Arrays.fill(narrower, dimension, narrower.length, -shrinks);
            state = at(narrower);
        }
        LimitedMemoryBfgs curvature = new LimitedMemoryBfgs();
        for (int iteration = 0; iteration < MAX_ITERATIONS && state.isFinite() && !isSettled(state); iteration++) {
            State next = searchAlong(state, curvature.step(state.gradient, variances(state)));
            if (next == null) {
                break;
            }
            curvature.record(difference(next.parameters, state.parameters), difference(next.gradient, state.gradient));
            state = next;
        }
        double[] centre = new double[dimension];
        axes.toTarget(
                Arrays.stream(state.parameters, 0, dimension)
                        .map(mean -> mean / rootBeta)
                        .toArray(),
                1,
                centre);
        return axes.at(centre)
                .times(Arrays.stream(state.parameters)
                        .skip(dimension)
                        .map(StrictMath::exp)
                        .toArray());
    }

    /** Backtracks from a step that changes no scale by more than a factor of e. Null if no step gains anything. */
    private @Nullable State searchAlong(State from, double[] step) {
        double slope = Lanes.dot(step, from.gradient);
        double length = 1 / Arrays.stream(step).skip(dimension).map(Math::abs).reduce(1, Math::max);
        for (int shrinks = 0; shrinks < MAX_SHRINKS; shrinks++, length /= 3) {
            double[] parameters = from.parameters.clone();
            VectorOps.addScaled(length, step, parameters, 0, step.length);
            State trial = at(parameters);
            // With no value function, the trapezoid rule gives the sign of the change.
            if (trial.isFinite()
                    && (landscape.potential.hasValue()
                            ? trial.freeEnergy < from.freeEnergy
                            : slope + Lanes.dot(step, trial.gradient) < 0)) {
                return trial;
            }
        }
        return null;
    }

    /** The inverse of the normal family's Fisher information. */
    private double[] variances(State state) {
        double[] variances = new double[2 * dimension];
        Arrays.setAll(variances, i -> i < dimension ? StrictMath.exp(2 * state.parameters[dimension + i]) : 0.5);
        return variances;
    }

    private boolean isSettled(State state) {
        double[] variances = variances(state);
        return IntStream.range(0, variances.length)
                .allMatch(i -> Math.abs(state.gradient[i]) * Math.sqrt(variances[i]) < SETTLED);
    }

    private State at(double[] parameters) {
        double[] scales =
                Arrays.stream(parameters).skip(dimension).map(StrictMath::exp).toArray();
        Arrays.setAll(batch, at -> (parameters[at / WIDTH] + scales[at / WIDTH] * signs[at]) / rootBeta);
        axes.toTarget(batch, WIDTH, points);
        landscape.evaluate(points, WIDTH);
        axes.pullBack(landscape.gradients, WIDTH, batch);
        double[] gradient = new double[2 * dimension];
        double freeEnergy = landscape.beta * Arrays.stream(landscape.values).sum() / WIDTH;
        for (int i = 0; i < dimension; i++) {
            freeEnergy -= parameters[dimension + i];
            gradient[dimension + i] = -1;
            for (int at = i * WIDTH; at < (i + 1) * WIDTH; at++) {
                gradient[i] += rootBeta * batch[at] / WIDTH;
                gradient[dimension + i] += rootBeta * batch[at] * scales[i] * signs[at] / WIDTH;
            }
        }
        return new State(parameters, freeEnergy, gradient);
    }

    private static double[] difference(double[] after, double[] before) {
        double[] difference = after.clone();
        VectorOps.addScaled(-1, before, difference, 0, before.length);
        return difference;
    }
}
