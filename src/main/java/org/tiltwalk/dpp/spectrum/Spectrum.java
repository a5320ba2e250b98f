package org.tiltwalk.dpp.spectrum;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.internal.Roots;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.simd.Simd;

/** The eigenvalues and eigenvectors of L among the items that are not pinned. */
public final class Spectrum {
    /** Items are processed in blocks of this many, which stay in the cache across all eigenvectors. */
    static final int RUN = 48;

    public final int items;

    /** {@code logOdds[j] = ln λ_j + logUnit}, ascending, for the eigenvalues λ of L. */
    public final double[] logOdds;

    public final Eigenvectors vectors;
    private final double logUnit;
    private final double logConstant;

    /** Orthonormal vectors, which may be stored or computed from features. */
    @FunctionalInterface
    public interface Eigenvectors {
        double at(int vector, int item);

        /** Some of these vectors, numbered afresh. */
        default Eigenvectors select(int[] vectors) {
            return (vector, item) -> at(vectors[vector], item);
        }

        /** Writes the first {@code rank} vectors at a run of items, laid out as [item][vector], with padded rows. */
        default void fill(int from, int count, int rank, double[] into) {
            int stride = Simd.padded(rank);
            for (int j = 0; j < rank; j++) {
                for (int i = 0; i < count; i++) {
                    into[i * stride + j] = at(j, from + i);
                }
            }
        }
    }

    @FunctionalInterface
    public interface Visitor {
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

    public EigenvectorSelection selection(int size) {
        return new EigenvectorSelection(logOdds.length, size).fill(logOdds, logOdds.length, size);
    }

    public double logNormalizer(int size) {
        return logConstant + selection(size).logTotal() - Math.max(0, size) * logUnit;
    }

    public double[] marginals(int size) {
        double[] inclusion = new double[logOdds.length];
        selection(size).inclusion(inclusion);
        double[] marginals = new double[items];
        forEachSquare(
                IntStream.range(0, logOdds.length).toArray(),
                1,
                (vector, item, square) -> marginals[item] += inclusion[vector] * square);
        Arrays.setAll(marginals, i -> Math.min(1, marginals[i]));
        return marginals;
    }

    /** What to add to every log-quality for draws to have this mean size. */
    public double logScaleFor(double expectedSize) {
        double shift = Roots.bracketAndBisect(s -> meanSize(logOdds, 2 * s) - expectedSize, 0, 1e-13 * expectedSize);
        return shift + logUnit / 2;
    }

    /** The mean size of a draw from αL, which is Σ αλ / (1 + αλ), given each ln λ and ln α. */
    public static double meanSize(double[] logEigenvalues, double logScale) {
        return Arrays.stream(logEigenvalues)
                .map(log -> LogSpace.probability((log + logScale) / 2))
                .sum();
    }

    /** Visits the squared entries of some eigenvectors, each numbered by its place in {@code chosen}. Each run of {@code together} items is visited in order, by one thread. */
    public void forEachSquare(int[] chosen, int together, Visitor visitor) {
        Eigenvectors some = chosen.length == logOdds.length ? vectors : vectors.select(chosen);
        int stride = Simd.padded(chosen.length);
        Tiles.forEach(
                items,
                RUN * together * Tiles.lengthFor((double) RUN * together * stride * stride),
                () -> new double[RUN * stride],
                (run, start, end) -> {
                    for (int from = start; from < end; from += RUN) {
                        int count = Math.min(RUN, end - from);
                        some.fill(from, count, chosen.length, run);
                        for (int j = 0; j < chosen.length; j++) {
                            for (int i = 0; i < count; i++) {
                                visitor.accept(j, from + i, run[i * stride + j] * run[i * stride + j]);
                            }
                        }
                    }
                });
    }
}
