package org.tiltwalk.localize.scheme;

import org.tiltwalk.internal.simd.path.PathKernels;
import org.tiltwalk.solver.DriftPoint;
import org.tiltwalk.solver.Step;

/** Euler-Maruyama: h += δ m(h) + g. */
public final class EulerScheme extends PathScheme {
    // What a sweep hands to its kernel, a number or an array for each step.
    private double[] lengths = {};
    private double[] spreads = {};
    private double[][] drifts = {};
    private double[][] noises = {};
    private double[][] points = {};

    public EulerScheme(int n, long seed) {
        super(n, seed, /* order= */ 1, /* stepDensity= */ 0.1);
    }

    @Override
    public void point(Step step, int stage, double[][] state, double[] point) {
        field(state, step.from(), point);
    }

    @Override
    public void advance(Step step, int stage, double[][] state, double[] drift) {
        move(step, 1, drift, 1, state[FIELD]);
    }

    /** With every drift known, the path is one cumulative sum. */
    @Override
    public void sweep(Step[] steps, DriftPoint[] known, double[][] state) {
        if (lengths.length != steps.length) {
            lengths = new double[steps.length];
            spreads = new double[steps.length];
            drifts = new double[steps.length][];
            noises = new double[steps.length][];
            points = new double[steps.length][];
        }
        for (int j = 0; j < steps.length; j++) {
            lengths[j] = duration(steps[j]);
            spreads[j] = Math.sqrt(lengths[j]);
            drifts[j] = known[j].drift;
            noises[j] = steps[j].noise;
            points[j] = known[j].point;
        }
        PathKernels.ACTIVE.eulerSum(steps.length, lengths, drifts, spreads, noises, points, state[FIELD]);
    }
}
