package org.tiltwalk.solver;

import java.util.Arrays;

/** The textbook iteration: a fixed number of sweeps over the whole path. After k, the first k stages are exact. */
final class SweepSolver extends Solver {
    private final int sweeps;
    private final double[][] start;
    private final double[] unusedPoint;
    private Step[] steps = {};

    /** One for each stage of each step. */
    private DriftPoint[] known = {};

    private int requested;

    SweepSolver(Scheme scheme, Evaluator evaluator, int sweeps) {
        super(scheme, evaluator);
        this.sweeps = sweeps;
        start = scheme.newState();
        unusedPoint = new double[evaluator.drift().dimension()];
    }

    @Override
    void restart(DriftPoint nearStart) {
        if (steps.length != grid.steps()) {
            steps = new Step[Math.toIntExact(grid.steps())];
            Arrays.setAll(steps, _ -> new Step(scheme));
            known = new DriftPoint[Math.multiplyExact(steps.length, scheme.stages())];
            Arrays.setAll(known, _ -> new DriftPoint(evaluator.drift()));
        }
        for (int j = 0; j < steps.length; j++) {
            steps[j].enter(grid, grid.first() + j, scheme);
        }
        for (DriftPoint evaluation : known) {
            Arrays.fill(evaluation.point, 0);
        }
        copy(state, start);
        requested = 0;
    }

    @Override
    public boolean request() {
        if (requested == sweeps) {
            lastSweep();
            return false;
        } else if (requested++ > 0) {
            scheme.sweep(steps, known, state);
            copy(start, state);
        }
        for (DriftPoint evaluation : known) {
            evaluator.add(evaluation);
        }
        return true;
    }

    /** Shows each step to the observer, and leaves each point where it was evaluated. */
    private void lastSweep() {
        for (int j = 0; j < steps.length; j++) {
            for (int stage = 0; stage < scheme.stages(); stage++) {
                scheme.point(steps[j], stage, state, unusedPoint);
                scheme.advance(steps[j], stage, state, known[j * scheme.stages() + stage].drift);
            }
            observer.after(steps[j], state);
        }
    }

    @Override
    public DriftPoint last() {
        return known[known.length - 1];
    }
}
