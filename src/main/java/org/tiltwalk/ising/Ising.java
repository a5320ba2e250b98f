package org.tiltwalk.ising;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import org.tiltwalk.Distribution;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.MarginalEstimate;
import org.tiltwalk.Maximizable;
import org.tiltwalk.Model;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.SamplingException;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.internal.Fields;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.internal.Require;
import org.tiltwalk.ising.chain.Annealing;
import org.tiltwalk.ising.chain.GlauberFinish;
import org.tiltwalk.ising.chain.SweepPlan;
import org.tiltwalk.ising.exact.AncestralSampler;
import org.tiltwalk.ising.exact.EliminationTree;
import org.tiltwalk.ising.exact.MinimumCut;
import org.tiltwalk.ising.exact.VariableElimination;
import org.tiltwalk.ising.meanfield.MeanField;
import org.tiltwalk.ising.system.SpinGauge;
import org.tiltwalk.ising.system.SpinSystem;
import org.tiltwalk.localize.Distributions;
import org.tiltwalk.localize.Localization;

/**
 * An Ising model or spin glass: spins s = ±1 on a graph's vertices, with weight exp(β Σ J s_u s_v + β Σ h s_u). The
 * items are the vertices, and a draw lists those whose spin is +1.
 *
 * <p>Everything is exact where variable elimination is cheap: see {@link #isExact}. Elsewhere draws come from Markov
 * chains or localization, which throw {@link SamplingException} when they cannot be trusted.
 */
public final class Ising implements Model, Maximizable {
    /** Keeps every sum and square of couplings finite. */
    private static final double MAX_MAGNITUDE = 1e50;

    /** Past this, rounding in a log-weight would decide between draws of equal energy. */
    private static final double MAX_WEIGHED_COUPLING = 1e9;

    private final Graph graph;
    private final double[] couplings;
    private final double beta;
    private final double[] tilt;

    private final Lazy<SpinSystem> system;
    private final Lazy<Optional<EliminationTree>> tree;
    private final Lazy<VariableElimination> sums;
    private final Lazy<SweepPlan> plan;
    private final Lazy<MeanField> meanField;
    private final Lazy<SpinGauge> gauge;
    private final Lazy<SpinSystem> energies;
    private final ChainCatalog chains;

    private Ising(Graph graph, double[] couplings, double beta, double[] tilt) {
        this.graph = graph;
        this.couplings = couplings;
        this.beta = beta;
        this.tilt = tilt;
        system = new Lazy<>(() -> new SpinSystem(graph, couplings, beta, tilt));
        tree = new Lazy<>(() -> EliminationTree.of(system.get()));
        sums = new Lazy<>(() -> new VariableElimination(exactTree()).sum(system.get().field));
        plan = new Lazy<>(() -> new SweepPlan(weighable()));
        meanField = new Lazy<>(() -> MessagePassingCheck.checked(this, system.get()));
        gauge = new Lazy<>(() -> new SpinGauge(system.get()));
        energies = new Lazy<>(() -> new SpinSystem(
                graph,
                couplings,
                1,
                Arrays.stream(tilt).map(h -> Double.isFinite(h) ? 0 : h).toArray()));
        chains = new ChainCatalog(plan, gauge, energies);
    }

    /**
     * The model at β = 1 in which edge e has the coupling {@code couplings[e]}; a positive one favours equal spins. A
     * loop's number is a field on its vertex. Parallel edges add up, and the graph's own weights play no part.
     */
    public static Ising of(Graph graph, double[] couplings) {
        Require.oneEach(couplings.length, "couplings", graph.edges(), "edges");
        double[] copy = couplings.clone();
        for (int e = 0; e < copy.length; e++) {
            if (!(Math.abs(copy[e]) <= MAX_MAGNITUDE)) {
                throw new InvalidInputException(graph.describeEdge(e) + " has the coupling " + copy[e]
                        + ", which must be within ±" + MAX_MAGNITUDE);
            }
        }
        return new Ising(graph, copy, 1, new double[graph.vertices()]);
    }

    /** This model at another inverse temperature, which does not scale its tilt. */
    public Ising withBeta(double beta) {
        Require.that(beta >= 0 && beta <= MAX_MAGNITUDE, "β must be from 0 to " + MAX_MAGNITUDE, beta);
        return new Ising(graph, couplings, beta, tilt);
    }

    public double beta() {
        return beta;
    }

    @Override
    public int items() {
        return tilt.length;
    }

    @Override
    public Ising tilt(double[] field) {
        double[] sum = Fields.checkedCopy(field, items());
        Fields.add(tilt, sum, sum);
        return new Ising(graph, couplings, beta, sum);
    }

    @Override
    public Ising given(int[] include, int[] exclude) {
        return tilt(Fields.pins(items(), include, exclude));
    }

    /**
     * Whether variable elimination fits in 2^24 table entries, as it does for any 24 spins, and for chains, trees and
     * narrow grids. Pinned spins do not count.
     */
    public boolean isExact() {
        return tree.get().isPresent();
    }

    /**
     * {@inheritDoc}
     *
     * @throws InvalidInputException unless {@link #isExact}
     */
    @Override
    public double logNormalizer() {
        return system.get().offset + sums.get().logNormalizer();
    }

    /**
     * {@inheritDoc}
     *
     * @throws InvalidInputException unless {@link #isExact}
     */
    @Override
    public double logProbability(int[] draw) {
        VariableElimination elimination = sums.get();
        int[] spins = spins(draw);
        int[] item = system.get().item;
        // A sum of conditional terms keeps the digits that a huge log-weight less a huge log-normalizer would lose.
        double[] terms = new double[items()];
        Arrays.setAll(terms, i -> Math.min(0, spins[i] * tilt[i]));
        elimination.unwind(
                (spin, halfLogOdds) -> {
                    terms[item[spin]] = -LogSpace.add(0, -2 * spins[item[spin]] * halfLogOdds);
                    return spins[item[spin]] > 0;
                },
                new int[item.length],
                new boolean[item.length]);
        return Arrays.stream(draw).distinct().count() < draw.length
                ? Double.NEGATIVE_INFINITY
                : Arrays.stream(terms).sum();
    }

    @Override
    public boolean hasExactMarginals() {
        return isExact();
    }

    /** {@inheritDoc} Unless {@link #isExact}, they are states along {@link #convergedChain}. Either may be a few more. */
    @Override
    public MarginalEstimate estimateMarginals(long seed, int draws) {
        return isExact()
                ? SpinMeans.of(system.get(), StateBatches.ofExactDraws(system.get(), exactSampler(seed), draws))
                : convergedChain().estimateMarginals(seed, draws);
    }

    /**
     * Marginals with standard errors, from the next draws of one of this model's samplers. For a Markov chain, {@link
     * MarkovChain#estimateMarginals(long)} reaches the same error in far fewer sweeps.
     */
    public MarginalEstimate estimateMarginals(Sampler sampler, int draws) {
        Require.that(draws >= 2, "a standard error needs at least 2 draws", draws);
        return SpinMeans.of(system.get(), StateBatches.ofDraws(system.get(), sampler, draws, 1));
    }

    /**
     * The mean energy, |m| and Binder cumulant, with standard errors: from exact draws if {@link #isExact}, and otherwise
     * along {@link #convergedChain}.
     *
     * @throws SamplingException if no chain converges
     */
    public Observables observe(long seed) {
        return observe(seed, 0);
    }

    /** As {@link #observe(long)}, averaged over at least this many states; 0 is the default number. */
    public Observables observe(long seed, int states) {
        return isExact()
                ? ObservableMeans.of(
                        energies.get(), StateBatches.ofExactDraws(system.get(), exactSampler(seed), states))
                : convergedChain().observe(seed, states);
    }

    /**
     * The exact oracle.
     *
     * @throws InvalidInputException unless {@link #isExact}; {@link #localize} serves dense, warm models of any size
     */
    @Override
    public Oracle oracle() {
        return VariableElimination.oracle(system.get(), exactTree());
    }

    /**
     * The law that message passing takes this model for. Its oracle is only approximately the model's, so draws through
     * it are biased; {@link #localize} corrects them with Glauber sweeps.
     *
     * @throws SamplingException if message passing cannot be trusted on this model
     */
    public Distribution approximation() {
        return Distributions.fromOracles(items(), meanField.get()::oracle);
    }

    /**
     * The exact sampler if {@link #isExact}, and otherwise that of {@link #convergedChain}.
     *
     * @throws SamplingException if no chain converges
     */
    @Override
    public Sampler sampler(long seed) {
        return isExact() ? exactSampler(seed) : convergedChain().sampler(seed);
    }

    @Override
    public void prepare() {
        sampler(0);
    }

    /**
     * Draws by variable elimination.
     *
     * @throws InvalidInputException unless {@link #isExact}
     */
    public Sampler exactSampler(long seed) {
        return new AncestralSampler(system.get(), sums.get(), seed);
    }

    /** The Markov chain of one kind. */
    public MarkovChain chain(MarkovChain.Kind kind) {
        return chains.of(kind);
    }

    /** Glauber dynamics: a sweep redraws each spin given the others, and then the sign of them all. */
    public MarkovChain glauber() {
        return chain(MarkovChain.Kind.GLAUBER);
    }

    /** Parallel tempering, on temperatures chosen from the model: for those too cold for Glauber dynamics. */
    public MarkovChain tempering() {
        return chain(MarkovChain.Kind.TEMPERING);
    }

    /**
     * The chain, of any kind, whose replicas come to agree after the least work.
     *
     * @throws SamplingException if no chain's do
     */
    public MarkovChain convergedChain() {
        return chains.fastest();
    }

    /** As {@link #localize(BiFunction, long)}, with localization's default options. */
    public Sampler localize(long seed) {
        return localize((distribution, key) -> Localization.of(distribution).sampler(key), seed);
    }

    /**
     * Draws by stochastic localization. Unless {@link #isExact}, the oracle is approximate, and each draw is finished
     * by as many Glauber sweeps as {@link #glauber} takes.
     *
     * @param localization makes the sampler for a distribution and a seed, such as {@code (d, s) ->
     *     Localization.of(d).tolerance(0.001).sampler(s)}
     * @throws SamplingException here or in a draw, if message passing cannot be trusted on this model
     */
    public Sampler localize(BiFunction<Distribution, Long, Sampler> localization, long seed) {
        if (isExact()) {
            return localize(localization, seed, 0);
        }
        meanField.get(); // refuses a cold model at once, where the chain's pilot would take a while
        return localize(localization, seed, glauber().sweeps());
    }

    /** As {@link #localize(BiFunction, long)}, with a given number of Glauber sweeps; 0 shows localization's own error. */
    public Sampler localize(BiFunction<Distribution, Long, Sampler> localization, long seed, int sweeps) {
        if (sweeps < 0) {
            throw new InvalidInputException("the sweeps cannot be " + sweeps);
        }
        Sampler start = localization.apply(isExact() ? this : approximation(), seed);
        return sweeps == 0 ? start : new GlauberFinish(plan.get(), start, sweeps, seed);
    }

    /**
     * Whether no setting of the free spins satisfies every coupling between them. Fields play no part: a ferromagnet in
     * any fields is not frustrated, and neither is an antiferromagnet on a bipartite graph.
     */
    public boolean isFrustrated() {
        return gauge.get().frustrated;
    }

    /** The draw of {@link #best(long)} with seed 1. */
    @Override
    public int[] best() {
        return best(1).draw();
    }

    /** It is, if the model {@link #isExact} or is not {@linkplain #isFrustrated frustrated}. */
    @Override
    public boolean isBestProved() {
        return isExact() || !isFrustrated();
    }

    /**
     * The most probable draw if the model {@link #isExact} or is not {@linkplain #isFrustrated frustrated}. Otherwise it
     * is the best that annealing finds with this seed.
     */
    public Best best(long seed) {
        return best(seed, Annealing::sweeps);
    }

    /** As {@link #best(long)}, with annealing of a given length. */
    public Best best(long seed, int sweeps) {
        Require.that(sweeps >= 1, "annealing needs at least 1 sweep", sweeps);
        return best(seed, _ -> sweeps);
    }

    private Best best(long seed, ToIntFunction<SweepPlan> sweeps) {
        SpinSystem spins = system.get();
        boolean[] up;
        if (isExact()) {
            up = new boolean[spins.size];
            new VariableElimination(tree.get().orElseThrow())
                    .maximize(spins.field)
                    .unwind((spin, halfLogOdds) -> halfLogOdds >= 0, new int[spins.size], up);
        } else if (isFrustrated()) {
            SweepPlan annealed = new SweepPlan(spins);
            up = Annealing.search(annealed, seed, sweeps.applyAsInt(annealed));
        } else {
            up = MinimumCut.groundState(spins, gauge.get());
        }
        int[] draw = new int[items()];
        return new Best(Arrays.copyOf(draw, spins.toDraw(up, draw)), isBestProved());
    }

    /** A draw's energy, -Σ J s_u s_v - Σ h s_u, without β or the tilt. */
    public double energy(int[] draw) {
        int[] spins = spins(draw);
        double energy = 0;
        for (int e = 0; e < couplings.length; e++) {
            energy -= couplings[e] * spins[graph.from(e)] * (graph.from(e) == graph.to(e) ? 1 : spins[graph.to(e)]);
        }
        return energy;
    }

    /** A draw's mean spin, from -1 to 1. */
    public double magnetization(int[] draw) {
        return Arrays.stream(spins(draw)).average().orElse(0);
    }

    private int[] spins(int[] draw) {
        int[] spins = new int[items()];
        Arrays.fill(spins, -1);
        for (int item : draw) {
            spins[Fields.checkItem(item, items())] = 1;
        }
        return spins;
    }

    private EliminationTree exactTree() {
        int size = weighable().size;
        return tree.get()
                .orElseThrow(() -> new InvalidInputException("an exact answer for these " + size
                        + " spins is past the limit of 2^" + EliminationTree.LIMIT_BITS
                        + " table entries in variable elimination, which allows any " + EliminationTree.LIMIT_BITS
                        + " spins, chains, trees and narrow grids"));
    }

    private SpinSystem weighable() {
        SpinSystem spins = system.get();
        if (spins.largestCoupling() > MAX_WEIGHED_COUPLING) {
            throw new InvalidInputException("β times a coupling is " + spins.largestCoupling() + ", past the limit of "
                    + MAX_WEIGHED_COUPLING + " within which probabilities survive rounding: lower β");
        }
        return spins;
    }

    /**
     * The result of a search for the most probable draw.
     *
     * @param isProved whether no draw is more probable; false if the draw came from annealing
     */
    @SuppressWarnings("ArrayRecordComponent") // The caller owns the array.
    public record Best(int[] draw, boolean isProved) {}
}
