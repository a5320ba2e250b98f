package org.tiltwalk.localize.scheme;

import org.tiltwalk.solver.Step;

/**
 * After Leimkuhler and Matthews (2013), the drift is taken halfway along the noise: m = m(h + g/2 + δ m_prev/4). Since
 * the mean is a martingale, that quarter of a step gives second order for one evaluation.
 */
public final class LmScheme extends PathScheme {
    public LmScheme(int n, long seed) {
        super(n, seed, /* order= */ 2, /* stepDensity= */ 0.25);
    }

    @Override
    public boolean startsFromOrigin() {
        return true;
    }

    @Override
    public void point(Step step, int stage, double[][] state, double[] point) {
        field(state, step.from(), point);
        move(step, 0.25, state[KEPT_DRIFT], 0.5, point);
    }

    @Override
    public void advance(Step step, int stage, double[][] state, double[] drift) {
        move(step, 1, drift, 1, state[FIELD]);
        keep(drift, state);
    }
}
