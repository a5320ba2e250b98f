package org.tiltwalk.localize;

import org.tiltwalk.localize.scheme.CavityScheme;
import org.tiltwalk.localize.scheme.EulerScheme;
import org.tiltwalk.localize.scheme.FlowScheme;
import org.tiltwalk.localize.scheme.HeunScheme;
import org.tiltwalk.localize.scheme.ImplicitScheme;
import org.tiltwalk.localize.scheme.LmScheme;
import org.tiltwalk.localize.scheme.MidpointScheme;
import org.tiltwalk.localize.scheme.PathScheme;
import org.tiltwalk.localize.scheme.StepControl;

/** The schemes that can discretize a localization path. */
public enum Integrator {
    /** Euler-Maruyama: one oracle call a step. */
    EULER,
    /** Leimkuhler-Matthews: one call a step. */
    LM,
    /** Heun's trapezoid: two calls a step. */
    HEUN,
    /** Drift-implicit Euler: two calls a step. */
    IMPLICIT,
    /** The randomized midpoint: two calls a step. */
    MIDPOINT,
    /** Runge-Kutta on the probability-flow ODE, with step control: four calls a step. */
    FLOW,
    /** The same ODE with each item's feedback on itself solved between calls: one call a step, and the fewest in all. */
    CAVITY;

    /** The power of the step's length at which the error in the law falls. */
    public int order() {
        return scheme(1, 0, Localization.DEFAULT_TOLERANCE, StepControl.NONE).order;
    }

    PathScheme scheme(int n, long seed, double tolerance, StepControl control) {
        return switch (this) {
            case EULER -> new EulerScheme(n, seed);
            case LM -> new LmScheme(n, seed);
            case HEUN -> new HeunScheme(n, seed);
            case IMPLICIT -> new ImplicitScheme(n, seed);
            case MIDPOINT -> new MidpointScheme(n, seed);
            case CAVITY -> new CavityScheme(n, seed, tolerance, control);
            case FLOW -> new FlowScheme(n, seed, tolerance, control);
        };
    }
}
