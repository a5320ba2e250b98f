package org.tiltwalk.localize.scheme;

import org.tiltwalk.solver.Step;

/**
 * Drift-implicit Euler, h' = h + δ m(h') + g, by fixed-point iteration from the last step's drift. Each iteration is a
 * stage, so Picard sweeps solve it along with the path.
 */
public final class ImplicitScheme extends PathScheme {
    /** Each gains a factor of δ, so two leave an error far under the scheme's own. */
    private static final int ITERATIONS = 2;

    public ImplicitScheme(int n, long seed) {
        super(n, seed, /* order= */ 1, /* stepDensity= */ 0.1);
    }

    @Override
    public boolean startsFromOrigin() {
        return true;
    }

    @Override
    public int stages() {
        return ITERATIONS;
    }

    @Override
    public void point(Step step, int stage, double[][] state, double[] point) {
        field(state, step.from(), point);
        move(step, 1, state[KEPT_DRIFT], 1, point);
    }

    @Override
    public void advance(Step step, int stage, double[][] state, double[] drift) {
        keep(drift, state);
        if (stage == ITERATIONS - 1) {
            move(step, 1, drift, 1, state[FIELD]);
        }
    }
}
