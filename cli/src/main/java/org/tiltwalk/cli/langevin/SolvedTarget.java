package org.tiltwalk.cli.langevin;

/** A target for which quadrature gives one coordinate's true density. */
interface SolvedTarget extends Target {
    Marginal marginal(double beta);

    /** A start from which chains have some way to go. */
    double[] origin(double beta);

    /** About the largest step at which BAOAB is still safely stable. */
    double largestStep(double beta);

    /** Whether only the splittings can run on it. */
    default boolean isSurface() {
        return false;
    }
}
