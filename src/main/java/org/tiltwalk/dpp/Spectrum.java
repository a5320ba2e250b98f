package org.tiltwalk.dpp;

import java.util.Arrays;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.LogSpace;

/** The eigenvalues and eigenvectors of L among the items that are not pinned. */
final class Spectrum {
    /** Items are visited in runs, so that they stay in the cache while every eigenvector passes over them. */
    private static final int RUN = 256;

    final int items;

    /** The logarithms of the eigenvalues, ascending, each more than that of L by {@link #logUnit}. */
    final double[] logOdds;

    final Eigenvectors vectors;
    private final double logUnit;
    private final double logConstant;

    /** Orthonormal vectors, which may be stored or computed from features. */
    @FunctionalInterface
    interface Eigenvectors {
        double at(int vector, int item);
    }

    @FunctionalInterface
    interface Visitor {
        void accept(int vector, int item, double square);
    }

    /** {@code logConstant} is the logarithm of a factor in every draw's weight. */
    Spectrum(int items, double[] logOdds, Eigenvectors vectors, double logUnit, double logConstant) {
        this.items = items;
        this.logOdds = logOdds;
        this.vectors = vectors;
        this.logUnit = logUnit;
        this.logConstant = logConstant;
    }

    Selection selection(int size) {
        return new Selection(logOdds.length, size).fill(logOdds, logOdds.length, size);
    }

    double logNormalizer(int size) {
        return logConstant + selection(size).logTotal() - Math.max(0, size) * logUnit;
    }

    double[] marginals(int size) {
        double[] inclusion = new double[logOdds.length];
        selection(size).inclusion(inclusion);
        double[] marginals = new double[items];
        forEachSquare((vector, item, square) -> marginals[item] += inclusion[vector] * square);
        Arrays.setAll(marginals, i -> Math.min(1, marginals[i]));
        return marginals;
    }

    /** What to add to every log-quality for draws to have this mean size. */
    double logScaleFor(double expectedSize) {
        double shift = Ensemble.root(
                s -> Arrays.stream(logOdds)
                                .map(odds -> LogSpace.probability(odds / 2 + s))
                                .sum()
                        - expectedSize,
                0,
                1e-13 * expectedSize);
        return shift + logUnit / 2;
    }

    void forEachSquare(Visitor visitor) {
        for (int from = 0; from < items; from += RUN) {
            Workers.stopIfInterrupted();
            for (int j = 0; j < logOdds.length; j++) {
                for (int i = from; i < Math.min(items, from + RUN); i++) {
                    double value = vectors.at(j, i);
                    visitor.accept(j, i, value * value);
                }
            }
        }
    }
}
