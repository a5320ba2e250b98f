package org.tiltwalk.localize.scheme;

import org.tiltwalk.solver.Step;

/** Heun's trapezoid: an Euler step, corrected by the drift at its end. */
public sealed class HeunScheme extends PathScheme permits RefinedScheme {
    public HeunScheme(int n, long seed) {
        super(n, seed, /* order= */ 2, /* stepDensity= */ 0.25);
    }

    @Override
    public int stages() {
        return 2;
    }

    @Override
    public void point(Step step, int stage, double[][] state, double[] point) {
        field(state, step.from(), point);
        if (stage == 1) {
            move(step, 0.5, state[KEPT_DRIFT], 0.5, point);
        }
    }

    @Override
    public void advance(Step step, int stage, double[][] state, double[] drift) {
        move(step, 0.5, drift, 0.5, state[FIELD]);
        keep(drift, state);
    }
}
