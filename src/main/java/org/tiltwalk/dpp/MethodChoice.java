package org.tiltwalk.dpp;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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

    private final Lazy<Method> forSpectrum =
            new Lazy<>(() -> cheapest(UNSUITED, Method.GRAM, Method.MATRIX).orElse(Method.FACTOR));
    private final Lazy<Optional<Method>> forDraws = new Lazy<>(this::chooseForDraws);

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
        return cheapest(UNSUITED, Method.GRAM, Method.CHOLESKY).equals(Optional.of(Method.CHOLESKY));
    }

    /** Whether exact draws are the default. The walk is, where they are costly and it has the residuals that it needs. */
    boolean prefersExact() {
        return free <= 0
                || kernel.byRows().isEmpty()
                || (forDraws.get().isPresent()
                        && (double) kernel.items
                                        * kernel.features()
                                                .map(rows -> rows.width)
                                                .orElse(0)
                                <= MOST_FEATURES)
                || (kernel.features().isPresent()
                        && !new NumericalRank(kernel).reachesQuickly(pins + free, NumericalRank.CLEAR));
    }

    /** Whether exact draws come from a sketch, because the spectrum costs more. */
    boolean drawsFromSketch() {
        return cost(Method.SKETCH) < UNSUITED && forDraws.get().orElse(Method.SKETCH) == Method.SKETCH;
    }

    private Optional<Method> chooseForDraws() {
        if (cost(Method.MATRIX) > AFFORDABLE) {
            return cheapest(AFFORDABLE, Method.GRAM, Method.SKETCH);
        }
        // The spectrum makes each later draw far quicker than a sketch does, so it is worth any affordable set-up.
        boolean keepsDigits = cost(Method.MATRIX) < NOT_WORTH_A_PROBE
                || kernel.features().isPresent()
                || new NumericalRank(kernel).reachesQuickly(pins + free, free / Spectra.MAX_CONDITION);
        return keepsDigits ? cheapest(AFFORDABLE, Method.GRAM, Method.MATRIX) : cheapest(AFFORDABLE, Method.FACTOR);
    }

    /** The cheapest of these, unless none is within the limit. A factor of low rank may stand in for any. */
    private Optional<Method> cheapest(double limit, Method... methods) {
        Method best = Collections.min(List.of(methods), Comparator.comparingDouble(this::cost));
        double seconds = Math.min(cost(best), limit);
        if (seconds < UNSUITED && hasFactorWithin(seconds)) {
            return Optional.of(Method.FACTOR);
        }
        return cost(best) < UNSUITED && cost(best) <= limit ? Optional.of(best) : Optional.empty();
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
                        ? STREAMED * IntermediateSampler.multiplications(kernel.items, width, free)
                        : UNSUITED;
        };
    }

    private double factorCost(double rank) {
        return STREAMED * kernel.items * rank * (kernel.entryCost() + rank);
    }

    /** The factor's cost depends on the rank, which is probed no further than these seconds allow. */
    private boolean hasFactorWithin(double seconds) {
        if (seconds < NOT_WORTH_A_PROBE || kernel.byRows().isEmpty()) {
            return false;
        } else if (kernel.features().isPresent()) {
            return cost(Method.FACTOR) < seconds;
        }
        int rank = 0;
        while (rank < Math.min(kernel.items, kernel.mostColumns()) && factorCost(rank + 1) <= seconds) {
            rank++;
        }
        if (new NumericalRank(kernel).reachesQuickly(rank / RANK_PER_CLEAR, NumericalRank.CLEAR)) {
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
