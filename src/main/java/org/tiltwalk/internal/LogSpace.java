package org.tiltwalk.internal;

/** Arithmetic on logarithms, without overflow. */
public final class LogSpace {
    private LogSpace() {}

    /** ln(e^a + e^b). */
    public static double add(double a, double b) {
        double larger = Math.max(a, b);
        return Double.isInfinite(larger) ? larger : larger + Math.log1p(Math.exp(-Math.abs(a - b)));
    }

    /** P(+1) from half log-odds, to full relative precision. Negate the argument for P(-1). */
    public static double probability(double halfLogOdds) {
        return 1 / (1 + Math.exp(-2 * halfLogOdds));
    }
}
