package org.tiltwalk.dpp;

import java.util.function.DoublePredicate;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.dpp.greedy.NumericalRank;
import org.tiltwalk.dpp.kernel.Constraints;
import org.tiltwalk.dpp.kernel.LikelihoodKernel;
import org.tiltwalk.dpp.sample.IntermediateSampler;
import org.tiltwalk.dpp.spectrum.Spectra;
import org.tiltwalk.internal.Lazy;

/**
 * The one place that chooses how a symmetric DPP is answered. Each {@link Method} says what it would cost on this model,
 * and each question takes the cheapest of those that answer it. Costs are nominal seconds, estimated from the model and never from
 * the machine, so that a seed gives the same draws everywhere.
 */
final class MethodChoice {
    /** Seconds for a multiplication in a product of matrices. */
    private static final double BLOCKED = 4e-11;

    /** Seconds for one in a product with a vector, which waits for memory. */
    private static final double STREAMED = 5e-10;

    /** Exact draws are the default while their set-up takes no longer than this. */
    private static final double AFFORDABLE = 6;

    /** Under this, estimating a kernel's rank would cost much of what it could save. */
    private static final double NOT_WORTH_A_PROBE = 0.1;

    /** In few dimensions, the whole numerical rank is about this many times the number of clear residuals. */
    private static final int RANK_PER_CLEAR = 3;

    /** Past this many features in all, the spectral sampler's tables make each draw slow. */
    private static final long MOST_FEATURES = 1 << 27;

    private static final double UNSUITED = Double.POSITIVE_INFINITY;

    /** What is computed of the kernel. */
    enum Method {
        /** The eigendecomposition of ΦᵀΦ. */
        GRAM,
        /** The eigendecomposition of the n × n matrix. */
        MATRIX,
        /** A pivoted LQ factorization of the kernel's factor. It alone is accurate for any input, so the others fall back on it. */
        FACTOR,
        /** A Cholesky factorization of I + αL. */
        CHOLESKY,
        /** A low-rank sketch, for intermediate sampling. */
        SKETCH
    }

    private final LikelihoodKernel kernel;
    private final int pins;

    /** How many items a draw holds beside the pins, or {@link Constraints#ANY_SIZE}. */
    private final int free;

    private final Lazy<Method> forSpectrum = new Lazy<>(() -> cheapest(Method.GRAM, Method.MATRIX));
    private final Lazy<Boolean> prefersCholesky =
            new Lazy<>(() -> cheapest(Method.GRAM, Method.CHOLESKY) == Method.CHOLESKY);
    private final Lazy<Boolean> prefersExact = new Lazy<>(() -> isExactAffordable(this::hasFactorWithin));
    private final Lazy<Boolean> sketchBeatsFactor =
            new Lazy<>(() -> !hasFactorWithin(Math.min(cost(Method.SKETCH), AFFORDABLE)));

    /** Computes nothing yet. */
    MethodChoice(LikelihoodKernel kernel, int pins, int free) {
        this.kernel = kernel;
        this.pins = pins;
        this.free = free;
    }

    Method forSpectrum() {
        return forSpectrum.get();
    }

    /** Whether a Cholesky factorization beats the spectrum, for the questions that it can answer. */
    boolean prefersCholesky() {
        return prefersCholesky.get();
    }

    /** Whether exact draws are the default, and not the walk. */
    boolean prefersExact() {
        return free <= 0 || kernel.byRows().isEmpty() || prefersExact.get();
    }

    /** The spectrum makes each later draw far quicker than a sketch does, so an affordable matrix comes first. */
    boolean drawsFromSketch() {
        return cost(Method.MATRIX) > AFFORDABLE && cost(Method.SKETCH) < UNSUITED && sketchBeatsFactor.get();
    }

    /** As {@link #prefersExact}, from an estimate of the rank alone, for a caller that may never draw. */
    boolean seemsExact() {
        return isExactAffordable(this::seemsLowRankWithin);
    }

    private boolean isExactAffordable(DoublePredicate factorWithin) {
        NumericalRank rank = new NumericalRank(kernel);
        if (kernel.features().isPresent()) {
            double seconds = Math.min(cost(Method.GRAM), Math.min(cost(Method.MATRIX), cost(Method.FACTOR)));
            return (seconds <= AFFORDABLE && (long) kernel.items * kernel.entryCost() <= MOST_FEATURES)
                    || !rank.reachesQuickly(pins + free, NumericalRank.CLEAR);
        } else if (kernel.sparesEntries()) {
            // The walk is slow near the rank, where a factor takes few more columns than a draw has items.
            return !rank.reachesQuickly(pins + free, NumericalRank.CLEAR) && factorWithin.test(AFFORDABLE);
        } else if (cost(Method.MATRIX) > AFFORDABLE) {
            return cost(Method.SKETCH) <= AFFORDABLE || factorWithin.test(AFFORDABLE);
        }
        // Eigenvalues too far below the largest are left to the factor's LQ, which doubles its cost.
        return 2 * cost(Method.FACTOR) <= AFFORDABLE
                || rank.reachesQuickly(pins + free, free / Spectra.MAX_CONDITION)
                || factorWithin.test(AFFORDABLE);
    }

    /** The cheaper of two, unless neither suits, or a factor of low rank beats both. */
    private Method cheapest(Method first, Method second) {
        Method best = cost(first) <= cost(second) ? first : second;
        return cost(best) == UNSUITED || hasFactorWithin(cost(best)) ? Method.FACTOR : best;
    }

    private double cost(Method method) {
        double n = kernel.items;
        double width = kernel.entryCost();
        boolean hasFeatures = kernel.features().isPresent();
        boolean dense = kernel.hasEntries() && kernel.prefersDense();
        return switch (method) {
            case GRAM ->
                hasFeatures && kernel.hasEntries() && pins == 0 && width < n
                        ? BLOCKED * (1.5 * n * width * width + 4 * width * width * width)
                        : UNSUITED;
            case MATRIX -> dense ? BLOCKED * (n * n * width / 2 + 4 * n * n * n) : UNSUITED;
            case CHOLESKY -> dense ? BLOCKED * (n * n * width / 2 + n * n * n / 2) : UNSUITED;
            case FACTOR -> factorCost(kernel.rankBound());
            case SKETCH ->
                !hasFeatures && kernel.byRows().isPresent() && IntermediateSampler.suits(kernel.items, free)
                        ? factorCost(pins) + STREAMED * IntermediateSampler.multiplications(kernel.items, width, free)
                        : UNSUITED;
        };
    }

    private double factorCost(double rank) {
        return STREAMED * kernel.items * rank * (kernel.entryCost() + rank);
    }

    /** The factor's cost depends on the rank, which is probed no further than these seconds allow. */
    private boolean seemsLowRankWithin(double seconds) {
        if (seconds < NOT_WORTH_A_PROBE || kernel.byRows().isEmpty()) {
            return false;
        } else if (kernel.features().isPresent()) {
            return cost(Method.FACTOR) < seconds;
        }
        int rank = 0;
        while (rank < Math.min(kernel.items, kernel.mostColumns()) && factorCost(rank + 1) <= seconds) {
            rank++;
        }
        return !new NumericalRank(kernel).reachesQuickly(rank / RANK_PER_CLEAR, NumericalRank.CLEAR);
    }

    private boolean hasFactorWithin(double seconds) {
        if (!seemsLowRankWithin(seconds)) {
            return false;
        }
        try {
            kernel.factor();
            return true;
        } catch (InvalidInputException tooManyColumns) {
            return false;
        }
    }
}
