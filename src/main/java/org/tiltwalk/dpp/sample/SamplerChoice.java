package org.tiltwalk.dpp.sample;

import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Sampler;
import org.tiltwalk.dpp.greedy.RankProbe;
import org.tiltwalk.dpp.kernel.ConditionedKernel;
import org.tiltwalk.dpp.kernel.Constraints;
import org.tiltwalk.dpp.kernel.FeatureKernel;
import org.tiltwalk.dpp.kernel.GaussianKernel;
import org.tiltwalk.dpp.kernel.LikelihoodKernel;
import org.tiltwalk.dpp.kernel.RowKernel;
import org.tiltwalk.dpp.sample.ExactSampler.Stage;
import org.tiltwalk.dpp.spectrum.Spectrum;
import org.tiltwalk.internal.concurrent.Lazy;

/**
 * Picks the sampler of a symmetric DPP or k-DPP, and holds the set-up that its samplers share. The choice depends only on
 * the model and the draw's number. A method that does not apply, or gives up, hands the draw to the next:
 *
 * <ul>
 *   <li>No fixed size: {@link BlockwiseSampler}, or {@link CoinFlipLdl} if K was given, for the first 2 draws. Then {@link
 *       SpectralSampler}.
 *   <li>A fixed size: {@link HadamardProposal} and {@link BlockwiseSampler} for up to 8 draws, then {@link SpectralSampler}.
 *   <li>A small size from many points: {@link HadamardProposal}, {@link IntermediateSampler}, {@link SpectralSampler}.
 *   <li>A fixed size for which those would take long to set up: {@code DownUpWalk}. See {@link #prefersExact}.
 * </ul>
 *
 * <p>The early draws avoid the eigendecomposition, which a caller who wants one draw would pay for in vain. A kernel that
 * is not symmetric has only {@link CoinFlipLu} and the chain rule: see {@code NonsymmetricEnsemble}.
 */
public final class SamplerChoice {
    private static final int HADAMARD_DRAWS = 8;

    /** Fewer, since each of these draws costs a good part of an eigendecomposition. */
    private static final int COIN_FLIP_DRAWS = 2;

    /** So few tries cost too little to be worth a check of whether they are hopeless. */
    private static final int UNCHECKED_TRIES = 1000;

    // Exact draws are the default up to set-ups of a few seconds: a dense Gaussian kernel of so many points, or so many
    // multiplications in matrix products and in products with a vector.
    private static final int AFFORDABLE_POINTS = 3200;
    private static final double AFFORDABLE_PRODUCTS = 1e11;
    private static final double AFFORDABLE_COLUMNS = 1e10;

    /** The most features, all rows together, that exact draws are the default for. */
    private static final long AFFORDABLE_FEATURES = 1 << 27;

    /** The walk needs residuals above this, since it works on squared lengths. */
    private static final double WALKABLE_RESIDUAL = 1e-7;

    /** A matrix of this order is decomposed in less time than a search for a small factor could save. */
    private static final int FEW_TO_DECOMPOSE = 1000;

    /** Under this order, an eigendecomposition takes less time than the many tries at a fixed size would. */
    private static final int FEW_TO_FACTOR = 500;

    private static final int LARGE_SIZE = 200;

    private static final int[] NO_PINS = {};

    private final LikelihoodKernel kernel;
    private final int[] pins;

    /** How many items a draw holds beside the pins, or {@link Constraints#ANY_SIZE}. */
    private final int free;

    private final Lazy<Optional<ConditionedKernel>> conditioned;
    private final double @Nullable [] marginalKernel;
    private final Lazy<SpectralSampler.Tables> spectralTables;
    private final Lazy<Boolean> prefersExact = new Lazy<>(this::isExactAffordable);
    private final Lazy<Boolean> hasLowRank = new Lazy<>(this::findsSmallFactor);
    private final Lazy<Optional<HadamardProposal>> hadamard = new Lazy<>(this::makeHadamard);
    private final Lazy<Optional<BlockwiseSampler>> blockwise = new Lazy<>(this::makeBlockwise);
    private final Lazy<Optional<IntermediateSampler>> intermediate = new Lazy<>(this::makeIntermediate);

    /**
     * Computes nothing yet.
     *
     * @param conditioned empty where the kernel's entries are not accurate enough
     * @param marginalKernel K, if the model is just that
     */
    public SamplerChoice(
            LikelihoodKernel kernel,
            int[] pins,
            int free,
            Lazy<Optional<ConditionedKernel>> conditioned,
            double @Nullable [] marginalKernel,
            Lazy<Spectrum> spectrum) {
        this.kernel = kernel;
        this.pins = pins;
        this.free = free;
        this.conditioned = conditioned;
        this.marginalKernel = marginalKernel;
        spectralTables = new Lazy<>(() -> new SpectralSampler.Tables(spectrum.get(), free));
    }

    /** Whether exact draws are the default. It estimates their cost from the model alone, and never from the machine. */
    public boolean prefersExact() {
        return prefersExact.get();
    }

    private boolean isExactAffordable() {
        double n = kernel.items;
        if (free <= 0 || !kernel.hasEntries()) {
            return true;
        } else if (kernel instanceof FeatureKernel features) {
            double d = features.width;
            return kernel.prefersDense()
                    || (n * d * d <= AFFORDABLE_PRODUCTS && n * d <= AFFORDABLE_FEATURES)
                    || !reaches(features, pins.length + free, WALKABLE_RESIDUAL);
        } else if (kernel instanceof GaussianKernel points && n > AFFORDABLE_POINTS) {
            double sketch = IntermediateSampler.sketchRank(kernel.items, Math.min(free, IntermediateSampler.MAX_SIZE));
            boolean small = free <= IntermediateSampler.MAX_SIZE
                    && (n <= IntermediateSampler.MIN_ITEMS
                            || (hasManyPoints() && n * sketch * (points.width() + sketch / 2) <= AFFORDABLE_COLUMNS));
            return small || hasLowRank.get();
        } else if (kernel instanceof GaussianKernel points && n > AFFORDABLE_POINTS / 2.0 && free > LARGE_SIZE) {
            // Eigenvalues too far below the largest take a pivoted elimination, which is several times slower.
            int size = pins.length + free;
            return reaches(points, size, 1e-5 * size) || hasLowRank.get() || !reaches(points, size, WALKABLE_RESIDUAL);
        }
        return true;
    }

    /** Whether a Gaussian kernel has a factor of few columns, as in one to three dimensions. It computes that factor. */
    private boolean findsSmallFactor() {
        int columns = (int) Math.min(kernel.mostColumns(), Math.sqrt(AFFORDABLE_COLUMNS / kernel.items));
        // In few dimensions the whole rank is several times the number of residuals above this.
        if (!(kernel instanceof GaussianKernel points) || reaches(points, columns / 5, WALKABLE_RESIDUAL)) {
            return false;
        }
        try {
            kernel.factor();
            return true;
        } catch (InvalidInputException tooManyColumns) {
            return false;
        }
    }

    /** Whether the spectrum is better found from the kernel's factor than from its n × n matrix. */
    public boolean prefersFactor() {
        return kernel.items > FEW_TO_DECOMPOSE && hasLowRank.get();
    }

    private boolean reaches(RowKernel rows, int size, double leastResidual) {
        return RankProbe.reachesQuickly(
                rows, NO_PINS, IntStream.range(0, kernel.items).toArray(), size, leastResidual);
    }

    /** An exact sampler, whatever its set-up costs. */
    public Sampler sampler(long seed) {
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
                hasManyPoints() ? Long.MAX_VALUE : HADAMARD_DRAWS,
                () -> hadamard.get().map(HadamardProposal::attempt).orElse(Attempt.NONE));
        Stage second = hasManyPoints()
                ? new Stage(() ->
                        intermediate.get().map(IntermediateSampler::attempt).orElse(Attempt.NONE))
                : new Stage(blockwiseDraws(), this::blockwiseAttempt);
        return new ExactSampler(seed, pins.length + free, pins, rejection, second, spectral);
    }

    /** How many draws cost less, all together, than an eigendecomposition would. */
    private int blockwiseDraws() {
        if (!kernel.prefersDense() || hasManyPoints() || marginalKernel != null) {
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
        return blockwiseDraws() == 0 || prefersFactor()
                ? Optional.empty()
                : conditioned.get().flatMap(made -> BlockwiseSampler.of(made, free));
    }

    /** Does the shared set-up of every stage of {@link #sampler}. */
    public void prepare() {
        if (free == Constraints.ANY_SIZE) {
            blockwise.get();
            spectralTables.get();
        } else if (free > 0) {
            hadamard.get();
            blockwise.get();
            // Intermediate sampling exists to avoid the eigendecomposition, and gives up only after thousands of tries.
            if (intermediate.get().isEmpty()) {
                spectralTables.get();
            }
        }
    }

    /** Whether the points are so many, for this size, that draws avoid forming the kernel. */
    private boolean hasManyPoints() {
        return free > 0 && kernel instanceof GaussianKernel && IntermediateSampler.suits(kernel.items, free);
    }

    private Optional<HadamardProposal> makeHadamard() {
        if (!HadamardProposal.suits(kernel.items, free, kernel instanceof FeatureKernel ? 1 << 20 : 1 << 22)) {
            return Optional.empty();
        }
        // Give up after about a quarter of the work that the next method takes.
        double rank = kernel.rankBound();
        double nextWork =
                hasManyPoints() ? 1e9 : rank * rank * (blockwiseDraws() > 0 ? rank / 6 : kernel.items + 10 * rank);
        double tryWork = 2.0 * free * free * Math.max(200, kernel.entryCost());
        int tries = (int) Math.clamp(nextWork / tryWork / 4, 16, 200_000);
        return conditioned
                .get()
                .map(made -> new HadamardProposal(made, free, tries))
                .filter(proposal -> tries < UNCHECKED_TRIES || proposal.isPromising());
    }

    private Optional<IntermediateSampler> makeIntermediate() {
        return hasManyPoints()
                ? conditioned.get().flatMap(made -> IntermediateSampler.of(made, free))
                : Optional.empty();
    }
}
