package org.tiltwalk.dpp;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.tiltwalk.Accuracy;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.dpp.kernel.Constraints;
import org.tiltwalk.internal.Lazy;

/**
 * A model at diversity 0, where the kernel plays no part. Its one draw is the pins and then the highest scores, with ties to
 * the higher quality and then the lower number. With no size, it holds every score above the mean.
 */
final class RankedEnsemble extends Ensemble {
    private final Ensemble unranked;
    private final double[] scores;
    private final double[] zScores;
    private final Lazy<int[]> draw = new Lazy<>(() -> top(logQuality));

    RankedEnsemble(Ensemble unranked, double[] scores, double[] zScores, double[] logQuality, int size) {
        super(logQuality, size);
        this.unranked = unranked;
        this.scores = scores;
        this.zScores = zScores;
        Constraints.requireEnoughItems(size, logQuality);
    }

    private int[] top(double[] field) {
        // Adding 0 turns -0, which compares as less, into 0.
        Comparator<Integer> order = Comparator.<Integer>comparingDouble(i -> scores[i] + 0.0)
                .thenComparingDouble(i -> field[i])
                .reversed();
        IntStream ranked = IntStream.range(0, scores.length)
                .filter(i -> Double.isFinite(field[i]) && (size != Constraints.ANY_SIZE || zScores[i] > 0))
                .boxed()
                .sorted(order)
                .mapToInt(Integer::intValue);
        return IntStream.concat(Arrays.stream(Constraints.pinsOf(field)), ranked)
                .limit(size == Constraints.ANY_SIZE ? scores.length : size)
                .toArray();
    }

    @Override
    Ensemble with(double[] logQuality, int size) {
        return new RankedEnsemble(unranked, scores, zScores, logQuality, size);
    }

    @Override
    Ensemble avoiding(int[] avoided, double[] logQuality) {
        return with(logQuality, size);
    }

    @Override
    Ensemble seeking(Objective objective) {
        return this;
    }

    /** Two sets of scores count equally, as they do at any other diversity. */
    @Override
    Ensemble rankedBy(double[] moreScores, double[] moreZScores) {
        double[] sum = new double[scores.length];
        Arrays.setAll(sum, i -> zScores[i] + moreZScores[i]);
        return new RankedEnsemble(unranked, sum, sum, logQuality, size);
    }

    @Override
    double logNormalizer() {
        return 2
                * Arrays.stream(draw.get())
                        .mapToDouble(i -> logQuality[i])
                        .filter(Double::isFinite)
                        .sum();
    }

    @Override
    double logDeterminant(int[] subset) {
        return Arrays.equals(subset, ascending()) ? 0 : Double.NEGATIVE_INFINITY;
    }

    @Override
    double[] marginals() {
        double[] marginals = new double[scores.length];
        for (int item : draw.get()) {
            marginals[item] = 1;
        }
        return marginals;
    }

    @Override
    Oracle oracle() {
        return new Oracle() {
            @Override
            public int items() {
                return scores.length;
            }

            @Override
            public void evaluate(double[][] fields, double[][] halfLogOdds, int count) {
                for (int f = 0; f < count; f++) {
                    Constraints.requireEnoughItems(size, fields[f]);
                    int[] items = top(fields[f]);
                    Arrays.fill(halfLogOdds[f], Double.NEGATIVE_INFINITY);
                    for (int item : items) {
                        halfLogOdds[f][item] = Double.POSITIVE_INFINITY;
                    }
                }
            }
        };
    }

    @Override
    Sampler exactSampler(long seed) {
        int[] items = ascending();
        return new Sampler(items.length, Accuracy.EXACT) {
            @Override
            protected int draw(long index, int[] into) {
                System.arraycopy(items, 0, into, 0, items.length);
                return items.length;
            }
        };
    }

    @Override
    Sampler walkSampler(long seed, double tolerance) {
        return exactSampler(seed);
    }

    @Override
    void prepare() {
        draw.get();
    }

    @Override
    int[] best() {
        return draw.get().clone();
    }

    @Override
    double logScaleFor(double expectedSize) {
        throw new InvalidInputException("at diversity 0 every draw is the same, so its expected size must be whole");
    }

    @Override
    double[] similarities(double[] query) {
        return unranked.similarities(query);
    }

    private int[] ascending() {
        return Arrays.stream(draw.get()).sorted().toArray();
    }
}
