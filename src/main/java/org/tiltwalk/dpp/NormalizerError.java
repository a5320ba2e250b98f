package org.tiltwalk.dpp;

import java.util.stream.IntStream;
import org.tiltwalk.Sampler;

/** Estimates the rounding error of a log-normalizer, which is largest for a size near the numerical rank. */
final class NormalizerError {
    private static final int DRAWS = 4;
    private static final int ITEMS_A_DRAW = 4;

    private NormalizerError() {}

    /**
     * A relative error ε in L_ii changes ln det L_S by ε L_ii / r_i, where r_i is the Schur complement of item i given
     * the rest of S. This takes the largest L_ii / r_i in a few draws. If L is never formed, the error grows only as
     * the square root of that ratio.
     */
    static double of(Ensemble ensemble, Sampler sampler) {
        double worst = 0;
        for (int count = 0; count < DRAWS; count++) {
            int[] draw = sampler.sample();
            double whole = ensemble.logDeterminant(draw);
            for (int at = 0; at < draw.length; at += Math.ceilDiv(draw.length, ITEMS_A_DRAW)) {
                int item = draw[at];
                double rest = ensemble.logDeterminant(
                        IntStream.of(draw).filter(other -> other != item).toArray());
                double logRatio = ensemble.logDeterminant(new int[] {item}) - (whole - rest);
                worst = Double.isFinite(logRatio) ? Math.max(worst, logRatio) : worst;
            }
        }
        return 4 * Math.ulp(1.0) * ensemble.logQuality.length * Math.exp(ensemble.isFactored() ? worst / 2 : worst);
    }
}
