package org.tiltwalk.localize.scheme;

import org.tiltwalk.solver.Step;

/**
 * The probability-flow ODE du/ds = m(s·u), with u(0) standard normal and h = s·u, by the classical Runge-Kutta method.
 * A step ends by evaluating the next one's first slope, and the gap between its last two slopes estimates its error.
 */
public final class FlowScheme extends ProbabilityFlow {
    private static final int SUM = 2;

    /** A step is split if its estimated error is over this many times the tolerance. */
    private static final double STEP_ERROR = 2;

    public FlowScheme(int n, long seed, double tolerance, StepControl control) {
        super(n, seed, /* order= */ 4, /* stepDensity= */ 0.22, control, STEP_ERROR * tolerance);
    }

    @Override
    public double[][] newState() {
        return new double[3][n];
    }

    @Override
    public int stages() {
        return 4;
    }

    @Override
    public void point(Step step, int stage, double[][] state, double[] point) {
        double s = stage < 2 ? (step.from() + step.to()) / 2 : step.to();
        double ahead = stage < 3 ? s - step.from() : 0;
        KERNELS.combine(s, state[FIELD], s * ahead, state[KEPT_DRIFT], point, n);
    }

    @Override
    public void advance(Step step, int stage, double[][] state, double[] drift) {
        double sixth = step.length() / 6;
        double[] sum = state[SUM];
        switch (stage) {
            case 0 -> KERNELS.combine(sixth, state[KEPT_DRIFT], 2 * sixth, drift, sum, n);
            case 1 -> KERNELS.addScaled(2 * sixth, drift, sum, sum, n);
            case 2 -> KERNELS.eulerStep(sixth, drift, 1, sum, state[FIELD], n);
            default -> KERNELS.combine(sixth, state[KEPT_DRIFT], -sixth, drift, sum, n);
        }
        keep(drift, state);
    }

    @Override
    public double error(Step step, double[][] state) {
        return Math.sqrt(KERNELS.dot(state[SUM], 0, state[SUM], 0, n)) / stepError;
    }
}
