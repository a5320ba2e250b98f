package org.tiltwalk.langevin.modes;

import org.tiltwalk.langevin.potential.Preconditioner;

/** Approximates the target near a guess: by Laplace's method if the minimum of U is typical, and otherwise variationally. */
public final class ModeFitter {
    /** A minimum this many standard deviations from the mass is not typical. */
    private static final double ATYPICAL = 2;

    private final EnergyLandscape landscape;

    public ModeFitter(EnergyLandscape landscape) {
        this.landscape = landscape;
    }

    /**
     * The mode's energy is 0 if the potential has no value.
     *
     * @param leaveSaddles whether to step off a saddle. Pass false if no search for modes follows: chains scattered around a
     *     saddle at least fall to both of its sides
     */
    public Mode fit(Preconditioner guess, boolean leaveSaddles) {
        LaplaceApproximation newton = new LaplaceApproximation(landscape.potential, landscape.beta, guess);
        newton.search(leaveSaddles);
        landscape.evaluations += newton.evaluations();
        Preconditioner laplace = newton.preconditioner();
        VariationalFit atMinimum = new VariationalFit(landscape, laplace);
        if (Double.isFinite(atMinimum.freeEnergy()) && (newton.ranAway() || atMinimum.offset() > ATYPICAL)) {
            // Where Newton's method ran away, rounding has erased the way back.
            Preconditioner relaxed = (newton.ranAway() ? new VariationalFit(landscape, guess) : atMinimum).fit();
            if (new VariationalFit(landscape, relaxed).freeEnergy() < atMinimum.freeEnergy()) {
                return at(relaxed.denseIfSmall(), false);
            }
        }
        return at(laplace, true);
    }

    /** The variational fit alone, for a target whose minima are known not to be typical. */
    Mode relax(Preconditioner guess) {
        return at(new VariationalFit(landscape, guess).fit(), false);
    }

    Mode at(Preconditioner preconditioner, boolean isMinimum) {
        landscape.evaluate(preconditioner.centre, 1);
        return new Mode(preconditioner, landscape.values[0], isMinimum);
    }
}
