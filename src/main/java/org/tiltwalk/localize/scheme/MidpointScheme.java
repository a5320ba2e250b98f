package org.tiltwalk.localize.scheme;

import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.solver.Step;

/**
 * The randomized midpoint of Shen and Lee (2019): the drift at a uniform time inside the step, on the same Brownian
 * path. A step's noise is its increment, then its bridge, then that time.
 */
public final class MidpointScheme extends PathScheme {
    public MidpointScheme(int n, long seed) {
        super(n, seed, /* order= */ 2, /* stepDensity= */ 0.25);
    }

    @Override
    public int stages() {
        return 2;
    }

    @Override
    public int noiseLength() {
        return 2 * n + 1;
    }

    @Override
    void fillNoise(Rng rng, double[] noise) {
        rng.gaussians(noise, 2 * n);
        noise[2 * n] = rng.nextDouble();
    }

    @Override
    public void point(Step step, int stage, double[][] state, double[] point) {
        if (stage == 0) {
            field(state, step.from(), point);
            return;
        }
        double share = step.noise[2 * n];
        System.arraycopy(step.noise, n, point, 0, n);
        KERNELS.addScaled(Math.sqrt(share * (1 - share) * duration(step)), point, state[FIELD], point, n);
        move(step, share, state[KEPT_DRIFT], share, point);
    }

    @Override
    public void advance(Step step, int stage, double[][] state, double[] drift) {
        if (stage == 0) {
            keep(drift, state);
        } else {
            move(step, 1, drift, 1, state[FIELD]);
        }
    }
}
