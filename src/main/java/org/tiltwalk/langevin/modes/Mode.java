package org.tiltwalk.langevin.modes;

import org.tiltwalk.langevin.potential.Preconditioner;

/**
 * A basin of U, with the normal distribution that approximates the target in it.
 *
 * @param preconditioner maps a standard normal to that distribution
 * @param energy U at its centre
 * @param isMinimum whether the centre is a minimum of U. If the minimum is far from the mass, or there is none, the centre is
 *     that of a {@link VariationalFit}
 */
public record Mode(Preconditioner preconditioner, double energy, boolean isMinimum) {
    public double[] centre() {
        return preconditioner.centre;
    }

    /** Laplace's estimate of the log of the mode's probability, up to a constant that all modes share. */
    double logMass(double beta) {
        return preconditioner.logVolume() - beta * energy;
    }
}
