package org.tiltwalk.localize.scheme;

import org.tiltwalk.solver.Grid;
import org.tiltwalk.solver.Step;

/** A scheme for the ODE du/ds = m(s·u), whose field is h = s·u. Its only randomness is u(0), which is standard normal. */
public abstract class ProbabilityFlow extends PathScheme {
    /**
     * The error in u, in the Euclidean norm, that a step's estimate may show. It bounds how far one path is off, and paths
     * err in all directions, so their law errs much less.
     */
    final double stepError;

    ProbabilityFlow(int n, long seed, int order, double stepDensity, StepControl control, double stepError) {
        super(n, seed, order, stepDensity);
        this.stepError = control == StepControl.NONE ? Double.POSITIVE_INFINITY : stepError;
    }

    @Override
    public final boolean controlsSteps() {
        return stepError < Double.POSITIVE_INFINITY;
    }

    /** The flow's own time is s. */
    @Override
    public Grid uniformGrid(double step, int steps) {
        return Grid.uniform(Math.sqrt(step / steps), 0, steps);
    }

    @Override
    public int noiseLength() {
        return 0;
    }

    @Override
    public void prepare(Step step) {}

    @Override
    public boolean startsFromOrigin() {
        return true;
    }

    @Override
    public boolean evaluatesEnd() {
        return true;
    }

    @Override
    public void start(long draw, double[][] state, double[] driftAtZero) {
        super.start(draw, state, driftAtZero);
        noise(0).gaussians(state[FIELD], n);
    }

    @Override
    public void field(double[][] state, double s, double[] field) {
        KERNELS.combine(s, state[FIELD], 0, state[FIELD], field, n);
    }
}
