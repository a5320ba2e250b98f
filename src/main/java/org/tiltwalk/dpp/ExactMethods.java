package org.tiltwalk.dpp;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Sampler;
import org.tiltwalk.dpp.kernel.ConditionedKernel;
import org.tiltwalk.dpp.kernel.Constraints;
import org.tiltwalk.dpp.kernel.LikelihoodKernel;
import org.tiltwalk.dpp.sample.Attempt;
import org.tiltwalk.dpp.sample.BlockwiseSampler;
import org.tiltwalk.dpp.sample.CoinFlipLdl;
import org.tiltwalk.dpp.sample.ExactSampler;
import org.tiltwalk.dpp.sample.ExactSampler.Stage;
import org.tiltwalk.dpp.sample.HadamardProposal;
import org.tiltwalk.dpp.sample.IntermediateSampler;
import org.tiltwalk.dpp.sample.SpectralSampler;
import org.tiltwalk.dpp.spectrum.Spectrum;
import org.tiltwalk.internal.Lazy;

/**
 * Lists the exact methods that a draw tries in turn, and holds the set-up that they share. The last is the one that {@link
 * MethodChoice} chose. Before it come methods with little set-up, so that a caller who wants a few draws does not pay for an
 * eigendecomposition. A method that gives up hands the draw to the next.
 */
final class ExactMethods {
    private static final int HADAMARD_DRAWS = 8;

    /** Fewer, since each of these draws costs a good part of an eigendecomposition. */
    private static final int COIN_FLIP_DRAWS = 2;

    /** So few tries cost too little to be worth a check of whether they are hopeless. */
    private static final int UNCHECKED_TRIES = 1000;

    /** Under this order, an eigendecomposition takes less time than the many tries at a fixed size would. */
    private static final int FEW_TO_FACTOR = 500;

    private final LikelihoodKernel kernel;
    private final MethodChoice choice;
    private final int[] pins;

    /** How many items a draw holds beside the pins, or {@link Constraints#ANY_SIZE}. */
    private final int free;

    private final Lazy<Optional<ConditionedKernel>> conditioned;
    private final double @Nullable [] marginalKernel;
    private final Lazy<SpectralSampler.Tables> spectralTables;

    private final Lazy<Optional<HadamardProposal>> hadamard = new Lazy<>(this::makeHadamard);
    private final Lazy<Optional<BlockwiseSampler>> blockwise = new Lazy<>(this::makeBlockwise);
    private final Lazy<Optional<IntermediateSampler>> intermediate = new Lazy<>(this::makeIntermediate);

    /**
     * Computes nothing yet.
     *
     * @param conditioned empty where the kernel's entries are not accurate enough
     * @param marginalKernel K, if the model is just that
     */
    ExactMethods(
            LikelihoodKernel kernel,
            MethodChoice choice,
            int[] pins,
            int free,
            Lazy<Optional<ConditionedKernel>> conditioned,
            double @Nullable [] marginalKernel,
            Lazy<Spectrum> spectrum) {
        this.kernel = kernel;
        this.choice = choice;
        this.pins = pins;
        this.free = free;
        this.conditioned = conditioned;
        this.marginalKernel = marginalKernel;
        spectralTables = new Lazy<>(() -> new SpectralSampler.Tables(spectrum.get(), free));
    }

    /** An exact sampler, whatever its set-up costs. */
    Sampler sampler(long seed) {
        Stage spectral = new Stage(() -> new SpectralSampler(spectralTables.get()));
        if (free == Constraints.ANY_SIZE) {
            Stage coinFlips = new Stage(
                    COIN_FLIP_DRAWS,
                    () -> marginalKernel != null ? new CoinFlipLdl(marginalKernel, kernel.items) : blockwiseAttempt());
            return new ExactSampler(seed, kernel.rankBound(), pins, coinFlips, spectral);
        }
        if (free == 0) {
            return new ExactSampler(seed, pins.length, pins, new Stage(() -> (rng, into) -> 0));
        }
        Stage rejection = new Stage(
                choice.drawsFromSketch() ? Long.MAX_VALUE : HADAMARD_DRAWS,
                () -> hadamard.get().map(HadamardProposal::attempt).orElse(Attempt.NONE));
        Stage second = choice.drawsFromSketch()
                ? new Stage(() ->
                        intermediate.get().map(IntermediateSampler::attempt).orElse(Attempt.NONE))
                : new Stage(blockwiseDraws(), this::blockwiseAttempt);
        return new ExactSampler(seed, pins.length + free, pins, rejection, second, spectral);
    }

    /** How many draws cost less, all together, than an eigendecomposition would. */
    private int blockwiseDraws() {
        if (!kernel.prefersDense() || choice.drawsFromSketch() || marginalKernel != null) {
            return 0;
        } else if (free == Constraints.ANY_SIZE) {
            return COIN_FLIP_DRAWS;
        }
        return kernel.items < FEW_TO_FACTOR ? 0 : Math.min(HADAMARD_DRAWS, kernel.items / (10 * free));
    }

    private Attempt blockwiseAttempt() {
        return blockwise.get().map(BlockwiseSampler::attempt).orElse(Attempt.NONE);
    }

    private Optional<BlockwiseSampler> makeBlockwise() {
        return blockwiseDraws() == 0 || !choice.prefersCholesky()
                ? Optional.empty()
                : conditioned.get().flatMap(made -> BlockwiseSampler.of(made, free));
    }

    /** Does the shared set-up of every stage of {@link #sampler}. */
    void prepare() {
        if (free == Constraints.ANY_SIZE) {
            blockwise.get();
            spectralTables.get().complete();
        } else if (free > 0) {
            hadamard.get();
            blockwise.get();
            // Intermediate sampling exists to avoid the eigendecomposition, and gives up only after thousands of tries.
            if (intermediate.get().isEmpty()) {
                spectralTables.get().complete();
            }
        }
    }

    private Optional<HadamardProposal> makeHadamard() {
        if (!HadamardProposal.suits(kernel.items, free, kernel.features().isPresent() ? 1 << 20 : 1 << 22)) {
            return Optional.empty();
        }
        // Give up after about a quarter of the work that the next method takes.
        double rank = kernel.rankBound();
        double nextWork = choice.drawsFromSketch()
                ? 1e9
                : rank * rank * (blockwiseDraws() > 0 ? rank / 6 : kernel.items + 10 * rank);
        double tryWork = 2.0 * free * free * Math.max(200, kernel.entryCost());
        int tries = (int) Math.clamp(nextWork / tryWork / 4, 16, 200_000);
        return conditioned
                .get()
                .map(made -> new HadamardProposal(made, free, tries))
                .filter(proposal -> tries < UNCHECKED_TRIES || proposal.isPromising());
    }

    private Optional<IntermediateSampler> makeIntermediate() {
        return choice.drawsFromSketch()
                ? conditioned.get().flatMap(made -> IntermediateSampler.of(made, free))
                : Optional.empty();
    }
}
