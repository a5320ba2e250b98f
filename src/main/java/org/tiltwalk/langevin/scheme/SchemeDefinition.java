package org.tiltwalk.langevin.scheme;

import java.util.function.Function;
import org.tiltwalk.internal.Require;
import org.tiltwalk.langevin.potential.EnergyFunction;
import org.tiltwalk.langevin.potential.Surface;

/**
 * One scheme: how to build it, and which targets it can sample.
 *
 * @param defaultStep the step for a target that the preconditioner has made near a standard normal
 * @param flat builds the scheme for a target that is not constrained to a surface
 */
public record SchemeDefinition(String name, double defaultStep, Function<BlockParameters, Dynamics> flat) {
    public static final String MALT = "malt";

    /** OBABO with adjacent O steps merged. The first O is left out, since a trajectory starts with fresh momenta. */
    static final String TRAJECTORY = "BABO";

    private static final double SURFACE_STEP = 0.1;

    static boolean isWord(String name) {
        return name.matches("[ABO]+");
    }

    public boolean adjusted() {
        return name.equals(MALT);
    }

    public double defaultStep(EnergyFunction potential) {
        return potential.surface() == null ? defaultStep : SURFACE_STEP;
    }

    public boolean needsStep(EnergyFunction potential) {
        return name.equals("nhl") && potential.dimension() > 1;
    }

    /** Refuses a target that this scheme would get wrong. */
    public void check(EnergyFunction potential, boolean stepIsGiven) {
        Require.that(
                !adjusted() || potential.hasValue(),
                "the Metropolis test of malt needs the potential's value; give it, or choose a scheme with a bias, such as BAOAB");
        Require.that(
                potential.surface() == null || adjusted() || isWord(name),
                name + " does not stay on a surface; choose malt, or a splitting such as BAOAB");
        if (needsStep(potential)) {
            Require.that(
                    !potential.isStandardNormal(),
                    "nhl is not ergodic on a target with rotational symmetry, such as a gaussian in two or more dimensions; choose another scheme");
            Require.that(
                    stepIsGiven,
                    "nhl needs a step size in two or more dimensions: it is not ergodic on a target that a preconditioner has made round");
        }
    }

    public Dynamics dynamics(BlockParameters parameters) {
        Surface surface = parameters.potential().surface();
        return surface == null
                ? flat.apply(parameters)
                : new GeodesicSplitting(parameters, adjusted() ? TRAJECTORY : name, surface, adjusted());
    }
}
