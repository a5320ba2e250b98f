package org.tiltwalk.dpp;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.dpp.kernel.Constraints;

/**
 * A kernel with a log-quality for each item, and perhaps a size. Qualities, queries, fields, scales and pins all come
 * down to the log-qualities: +∞ pins an item in, and -∞ pins it out. A draw S that agrees with the pins and the size
 * has weight det L_S times the squared qualities of its items that are not pinned.
 */
abstract class Ensemble {
    final double[] logQuality;
    final int size;

    /** The items pinned in, ascending. */
    final int[] pins;

    Ensemble(double[] logQuality, int size) {
        this.logQuality = logQuality;
        this.size = size;
        pins = Constraints.pinsOf(logQuality);
    }

    /** The same kernel with other log-qualities and size. Throws if no draw then exists. */
    abstract Ensemble with(double[] logQuality, int size);

    abstract double logNormalizer();

    /** ln det L_S, or -∞. */
    abstract double logDeterminant(int[] subset);

    /** Whether it works from features, and never forms L. */
    boolean isFactored() {
        return false;
    }

    abstract double[] marginals();

    /** The joint inclusion probabilities of the items that are not pinned, off the diagonal, if they have a closed form. */
    Optional<double[][]> freePairs() {
        return Optional.empty();
    }

    /** The oracle of this kernel and size, whose fields stand in place of the log-qualities. */
    abstract Oracle oracle();

    abstract Sampler exactSampler(long seed);

    /** Whether {@link #exactSampler} is the default, and not {@link #walkSampler}. */
    boolean prefersExact() {
        return true;
    }

    Sampler walkSampler(long seed, double tolerance) {
        throw noWalk();
    }

    static InvalidInputException noWalk() {
        return new InvalidInputException("the down-up walk needs a fixed size, and points or features");
    }

    /** The same model, with a default bandwidth narrowed if that is what it takes to have a rank of {@code size}. */
    Ensemble allowing(int size) {
        return this;
    }

    /** The same model at diversity 0. */
    Ensemble rankedBy(double[] scores, double[] zScores) {
        return new RankedEnsemble(this, scores, zScores, logQuality, size);
    }

    /** The same model, for picks that differ from these items. The log-qualities exclude them already. */
    Ensemble avoiding(int[] avoided, double[] logQuality) {
        throw needsSimilarities("avoiding items");
    }

    /** The same model, with another objective for {@link #best}. */
    Ensemble seeking(Objective objective) {
        if (objective != Objective.DETERMINANT) {
            throw needsSimilarities("coverage");
        }
        return this;
    }

    static InvalidInputException needsSimilarities(String what) {
        return new InvalidInputException(what + " needs points, features or a symmetric likelihood kernel");
    }

    /** The items in either list, ascending and once each. */
    static int[] union(int[] first, int[] second) {
        return IntStream.concat(Arrays.stream(first), Arrays.stream(second))
                .sorted()
                .distinct()
                .toArray();
    }

    /** Does all the set-up that samplers share. */
    abstract void prepare();

    /** Refuses a row for which L is undefined and that is not excluded. Every question checks this first. */
    void requireDefined() {}

    abstract int[] best();

    /** What to add to every log-quality for draws to have this mean size. */
    abstract double logScaleFor(double expectedSize);

    abstract double[] similarities(double[] query);

    OptionalDouble bandwidth() {
        return OptionalDouble.empty();
    }
}
