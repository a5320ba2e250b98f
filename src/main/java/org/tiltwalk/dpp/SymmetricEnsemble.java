package org.tiltwalk.dpp;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.dpp.greedy.GreedyPicks;
import org.tiltwalk.dpp.greedy.NumericalRank;
import org.tiltwalk.dpp.kernel.ConditionedKernel;
import org.tiltwalk.dpp.kernel.Constraints;
import org.tiltwalk.dpp.kernel.FeatureKernel;
import org.tiltwalk.dpp.kernel.Gains;
import org.tiltwalk.dpp.kernel.LikelihoodKernel;
import org.tiltwalk.dpp.kernel.PivotedLq;
import org.tiltwalk.dpp.kernel.RowKernel;
import org.tiltwalk.dpp.oracle.KernelOracles;
import org.tiltwalk.dpp.spectrum.PairInclusion;
import org.tiltwalk.dpp.spectrum.Spectra;
import org.tiltwalk.dpp.spectrum.Spectrum;
import org.tiltwalk.dpp.walk.DownUpWalk;
import org.tiltwalk.dpp.walk.Envelope;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.internal.LogSpace;

/**
 * Answers the questions about a symmetric kernel. The fast methods read the kernel's entries, and report when those
 * are not precise enough. A {@link PivotedLq} of the factor then answers. {@link MethodChoice} chooses among them.
 */
final class SymmetricEnsemble extends Ensemble {

    final LikelihoodKernel kernel;

    private final KernelOracles oracles;

    /** Null unless the kernel is of points that were given no bandwidth. */
    private final @Nullable DefaultBandwidth bandwidths;

    /** How many items a draw holds beside the pins, or {@link Constraints#ANY_SIZE}. */
    private final int free;

    private final Lazy<Optional<ConditionedKernel>> conditioned = new Lazy<>(this::makeConditioned);
    private final Lazy<Spectrum> spectrum = new Lazy<>(this::makeSpectrum);
    private final Lazy<double[]> denseMarginals = new Lazy<>(this::askOracle);
    private final Lazy<double[]> logWeights;
    private final Lazy<Envelope> envelope;
    private final MethodChoice choice;
    private final ExactMethods samplers;
    private final NumericalRank rank;

    /** Checked once, so that a question about a few items does not scan them all. */
    private volatile boolean knownDefined;

    SymmetricEnsemble(LikelihoodKernel kernel, @Nullable DefaultBandwidth bandwidths) {
        this(kernel, bandwidths, new KernelOracles(kernel), new double[kernel.items], Constraints.ANY_SIZE);
    }

    private SymmetricEnsemble(
            LikelihoodKernel kernel,
            @Nullable DefaultBandwidth bandwidths,
            KernelOracles oracles,
            double[] logQuality,
            int size) {
        super(logQuality, size);
        this.bandwidths = bandwidths;
        this.oracles = oracles;
        this.kernel = kernel;
        free = size == Constraints.ANY_SIZE ? Constraints.ANY_SIZE : size - pins.length;
        logWeights = new Lazy<>(() -> kernel.logWeights(logQuality));
        envelope = new Lazy<>(() -> new Envelope(logWeights.get(), free));
        rank = new NumericalRank(kernel, pins);
        choice = new MethodChoice(kernel, pins.length, free);
        samplers = new ExactMethods(
                kernel,
                choice,
                pins,
                free,
                conditioned,
                isPlainMarginalKernel() ? kernel.marginalKernel() : null,
                spectrum);
    }

    @Override
    OptionalDouble bandwidth() {
        return kernel.bandwidth();
    }

    @Override
    Ensemble with(double[] logQuality, int size) {
        SymmetricEnsemble changed = changed(size, logQuality, size);
        changed.requireSomeDraw();
        return changed;
    }

    @Override
    Ensemble allowing(int needed) {
        return changed(needed, logQuality, size);
    }

    @Override
    Ensemble avoiding(int[] avoided, double[] logQuality) {
        requireEntries("avoiding items");
        return new AvoidingEnsemble(this, avoided, logQuality, size).checked();
    }

    @Override
    Ensemble seeking(Objective objective) {
        if (objective == Objective.DETERMINANT) {
            return this;
        }
        requireEntries("coverage");
        return new CoverageEnsemble(unnarrowed(), new int[0], logQuality, size);
    }

    private void requireEntries(String what) {
        if (!kernel.hasEntries()) {
            throw needsSimilarities(what);
        }
    }

    /** The kernel alone, at the bandwidth that it had before any size narrowed it. */
    SymmetricEnsemble unnarrowed() {
        return new SymmetricEnsemble(bandwidths == null ? kernel : bandwidths.median, bandwidths);
    }

    /** The kernel alone, at a bandwidth that no size changes. A default one allows {@code needed} items, or all that differ. */
    SymmetricEnsemble settled(int needed) {
        return new SymmetricEnsemble(
                bandwidths == null || needed == Constraints.ANY_SIZE
                        ? kernel
                        : bandwidths.allowing(bandwidths.median.distinctRows(Math.max(1, needed)).length),
                null);
    }

    private SymmetricEnsemble changed(int needed, double[] logQuality, int size) {
        LikelihoodKernel next =
                bandwidths == null || needed == Constraints.ANY_SIZE ? kernel : bandwidths.allowing(needed);
        KernelOracles nextOracles = next.equals(kernel) ? oracles : new KernelOracles(next);
        return new SymmetricEnsemble(next, bandwidths, nextOracles, logQuality, size);
    }

    @Override
    double logNormalizer() {
        return isPlainMarginalKernel() ? 0 : spectrum.get().logNormalizer(free);
    }

    @Override
    double logDeterminant(int[] subset) {
        double[] pinned = new double[subset.length];
        Arrays.fill(pinned, Double.POSITIVE_INFINITY);
        PivotedLq elimination = new PivotedLq(kernel.restrict(subset));
        return elimination.run(pinned) ? elimination.logConstant : Double.NEGATIVE_INFINITY;
    }

    @Override
    boolean isFactored() {
        return kernel.features().isPresent();
    }

    @Override
    double[] marginals() {
        if (size == Constraints.ANY_SIZE && choice.prefersCholesky()) {
            return denseMarginals.get().clone();
        }
        double[] marginals = spectrum.get().marginals(free);
        for (int pin : pins) {
            marginals[pin] = 1;
        }
        return marginals;
    }

    @Override
    Optional<double[][]> freePairs() {
        return Optional.of(PairInclusion.of(spectrum.get(), free));
    }

    @Override
    Oracle oracle() {
        refuseHighRank();
        return oracles.oracle(size);
    }

    @Override
    Sampler exactSampler(long seed) {
        return samplers.sampler(seed);
    }

    @Override
    boolean prefersExact() {
        return choice.prefersExact();
    }

    @Override
    Sampler walkSampler(long seed, double tolerance) {
        RowKernel rows =
                kernel.byRows().filter(_ -> size != Constraints.ANY_SIZE).orElseThrow(Ensemble::noWalk);
        return free == 0
                ? exactSampler(seed)
                : new DownUpWalk(rows, logWeights.get(), envelope.get(), pins, free, tolerance, seed);
    }

    @Override
    void prepare() {
        if (prefersExact()) {
            samplers.prepare();
        } else {
            envelope.get();
        }
    }

    @Override
    void requireDefined() {
        if (!knownDefined) {
            kernel.requireDefined(logQuality);
            knownDefined = true;
        }
    }

    @Override
    int[] best() {
        if (kernel.hasEntries()) {
            int[] picks = GreedyPicks.of(kernel, logQuality, pins, size, rank.leastTrusted());
            if (picks.length >= size
                    && picks.length >= pins.length
                    && (size != Constraints.ANY_SIZE || kernel.features().isEmpty())) {
                return picks;
            }
            requireAffordableElimination(picks.length);
        }
        PivotedLq elimination = eliminate();
        int count = Math.max(0, free);
        while (size == Constraints.ANY_SIZE
                && count < elimination.rank
                && 2 * elimination.logScales[count] > Gains.TIE) {
            count++;
        }
        return IntStream.concat(Arrays.stream(pins), Arrays.stream(elimination.pivots, 0, count))
                .toArray();
    }

    @Override
    double logScaleFor(double expectedSize) {
        double unpinned = expectedSize - pins.length;
        Optional<Spectrum> direct = unpinned > 0 ? directSpectrum(unpinned) : Optional.empty();
        if (direct.isPresent() && direct.get().logOdds.length > 2 * unpinned) {
            return direct.get().logScaleFor(unpinned);
        }
        PivotedLq elimination = eliminate();
        Constraints.requireExpectedSize(expectedSize, pins.length + elimination.forced, pins.length + elimination.rank);
        return Spectra.ofElimination(elimination, kernel.factor(), unpinned).logScaleFor(unpinned);
    }

    @Override
    double[] similarities(double[] query) {
        // Relevance must not depend on whether the size was given first.
        return (bandwidths == null ? kernel : bandwidths.median).similarities(query);
    }

    /** Throws if no draw exists. It looks for one cheaply first, since the LQ factorization is expensive. */
    private void requireSomeDraw() {
        if (size != Constraints.ANY_SIZE && free < 0) {
            Constraints.requireSize(size, pins.length, size, logQuality);
        }
        if (!kernel.hasEntries()) {
            if (size != Constraints.ANY_SIZE || !Arrays.stream(logQuality).allMatch(Double::isFinite)) {
                eliminate();
            }
            return;
        }
        int needed = Math.max(size, pins.length);
        int found = rank.upTo(needed, logQuality);
        if (found < needed && logDeterminant(pins) == Double.NEGATIVE_INFINITY) {
            throw Constraints.impossiblePins(logQuality);
        } else if (free > 0 && found < needed) {
            requireAffordableElimination(found);
            eliminate();
        }
    }

    private void requireAffordableElimination(int greedyRank) {
        if (size > greedyRank && rank.isLeftToGreedy()) {
            Constraints.requireSize(size, 0, greedyRank, logQuality);
        }
    }

    private FeatureKernel factor() {
        refuseHighRank();
        return kernel.factor();
    }

    /** Refuses at once a kernel whose factor would run into its limit only after long work. */
    private void refuseHighRank() {
        if (kernel.mostColumns() < kernel.items
                && new NumericalRank(kernel).reachesQuickly(Math.min(kernel.mostColumns() / 2, 600), 1e-4)) {
            throw kernel.tooManyColumns();
        }
    }

    private double[] askOracle() {
        double[][] halfLogOdds = new double[1][kernel.items];
        oracle().evaluate(new double[][] {logQuality}, halfLogOdds, 1);
        return Arrays.stream(halfLogOdds[0]).map(LogSpace::probability).toArray();
    }

    private PivotedLq eliminate() {
        return new PivotedLq(factor()).require(logQuality, size);
    }

    private boolean isPlainMarginalKernel() {
        return kernel.marginalKernel() != null
                && size == Constraints.ANY_SIZE
                && Arrays.stream(logQuality).allMatch(value -> value == 0);
    }

    private Optional<ConditionedKernel> makeConditioned() {
        return kernel.hasEntries()
                ? Optional.of(new ConditionedKernel(kernel, logQuality, pins)).filter(made -> made.accurate)
                : Optional.empty();
    }

    private Optional<Spectrum> directSpectrum(double unpinned) {
        if (choice.forSpectrum() == MethodChoice.Method.MATRIX) {
            return conditioned.get().flatMap(made -> Spectra.ofMatrix(made, unpinned));
        }
        // Once a factor is computed, its Gram matrix costs little beside the LQ factorization that it may save.
        return pins.length > 0
                ? Optional.empty()
                : conditioned.get().flatMap(made -> Spectra.ofGram(factor(), made, unpinned));
    }

    private Spectrum makeSpectrum() {
        return directSpectrum(free).orElseGet(() -> Spectra.ofElimination(eliminate(), kernel.factor(), free));
    }
}
