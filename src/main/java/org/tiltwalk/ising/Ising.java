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
import org.tiltwalk.ising.planar.DomainWalls;
import org.tiltwalk.ising.planar.LightestWalls;
import org.tiltwalk.ising.planar.PlanarBonds;
import org.tiltwalk.ising.system.SpinGauge;
import org.tiltwalk.ising.system.SpinSystem;
import org.tiltwalk.localize.Distributions;
import org.tiltwalk.localize.Localization;

/**
 * An Ising model or spin glass: spins s = ±1 on a graph's vertices, with weight exp(β Σ J s_u s_v + β Σ h s_u). The
 * items are the vertices, and a draw lists those whose spin is +1.
 *
 * <p>Everything is exact where variable elimination is cheap: see {@link #isExact}. All but the oracle is exact if the
 * model {@link #isPlanar}. Elsewhere draws come from Markov chains or localization,
 * which throw {@link SamplingException} when they cannot be trusted.
 */
public final class Ising implements Model, Maximizable {

    /** Past this, rounding in a log-weight would decide between draws of equal energy. */
    private static final double MAX_WEIGHED_COUPLING = 1e9;

    private final Hamiltonian hamiltonian;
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
    private final Lazy<Optional<PlanarBonds>> planar;
    private final Lazy<DomainWalls> walls;
    private final Lazy<Optional<MarkovChain>> defaultChain;

    private Ising(Hamiltonian hamiltonian, double beta, double[] tilt) {
        this.hamiltonian = hamiltonian;
        this.beta = beta;
        this.tilt = tilt;
        system = new Lazy<>(() -> hamiltonian.at(beta, tilt));
        tree = new Lazy<>(() -> EliminationTree.of(system.get()));
        sums = new Lazy<>(() -> new VariableElimination(exactTree()).sum(system.get().field));
        plan = new Lazy<>(() -> new SweepPlan(weighable()));
        meanField = new Lazy<>(() -> MessagePassingCheck.checked(this, system.get()));
        gauge = new Lazy<>(() -> new SpinGauge(system.get()));
        energies = new Lazy<>(() -> hamiltonian.at(
                1, Arrays.stream(tilt).map(h -> Double.isFinite(h) ? 0 : h).toArray()));
        chains = new ChainCatalog(plan, gauge, energies, beta);
        planar = new Lazy<>(() -> PlanarBonds.of(system.get()));
        walls = new Lazy<>(() -> new DomainWalls(planar.get()
                .orElseThrow(() ->
                        pastElimination("; nor is the model planar with no fields, or with all of them on one face"))));
        defaultChain = new Lazy<>(() -> isExact()
                ? Optional.empty()
                : system.get().size <= DomainWalls.MAX_SPINS && isPlanar()
                        ? PlanarChoice.chain(planar.get().orElseThrow(), walls, chains)
                        : Optional.of(chains.fastest()));
    }

    /**
     * The model at β = 1 in which edge e has the coupling {@code couplings[e]}; a positive one favours equal spins. A
     * loop's number is a field on its vertex. Parallel edges add up, and the graph's own weights play no part.
     */
    public static Ising of(Graph graph, double[] couplings) {
        return new Ising(Hamiltonian.ofSpins(graph, couplings), 1, new double[graph.vertices()]);
    }

    /**
     * The model at β = 1 of a quadratic unconstrained binary optimization: each x is 0 or 1, and edge e adds {@code
     * coefficients[e]} x_u x_v to an {@link #energy} that is to be low, so a loop is a linear term. A draw lists the ones, and
     * has the weight exp(-β energy). Magnetizations and overlaps are those of the spins s = 2x - 1.
     */
    public static Ising ofQubo(Graph graph, double[] coefficients) {
        return new Ising(Hamiltonian.ofQubo(graph, coefficients), 1, new double[graph.vertices()]);
    }

    /** This model at another inverse temperature, which does not scale its tilt. */
    public Ising withBeta(double beta) {
        Require.that(
                beta >= 0 && beta <= Hamiltonian.MAX_MAGNITUDE,
                "β must be from 0 to " + Hamiltonian.MAX_MAGNITUDE,
                beta);
        return new Ising(hamiltonian, beta, tilt);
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
        return new Ising(hamiltonian, beta, sum);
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
     * Whether the couplings between free spins are planar, with no fields or with all of them on one face. A pinned spin is a
     * field on its neighbours. Up to 83,000 such spins have an exact normalizer, probabilities and draws, and up to 262,144 a
     * proved {@link #best}.
     */
    public boolean isPlanar() {
        return planar.get().isPresent();
    }

    /**
     * {@inheritDoc}
     *
     * @throws InvalidInputException unless {@link #isExact} or {@link #isPlanar}
     */
    @Override
    public double logNormalizer() {
        return system.get().offset
                + (isExact() ? sums.get().logNormalizer() : walls.get().logNormalizer());
    }

    @Override
    public double logNormalizerError() {
        return Model.super.logNormalizerError()
                + 1e-14 * beta * hamiltonian.constantSize()
                + (isExact() ? 0 : walls.get().logNormalizerError());
    }

    /**
     * {@inheritDoc}
     *
     * @throws InvalidInputException unless {@link #isExact} or {@link #isPlanar}
     */
    @Override
    public double logProbability(int[] draw) {
        int[] spins = spins(draw);
        int[] item = system.get().item;
        // A sum of conditional terms keeps the digits that a huge log-weight less a huge log-normalizer would lose.
        double[] terms = new double[items()];
        Arrays.setAll(terms, i -> Math.min(0, spins[i] * tilt[i]));
        boolean[] up = new boolean[item.length];
        if (isExact()) {
            sums.get()
                    .unwind(
                            (spin, halfLogOdds) -> {
                                terms[item[spin]] = -LogSpace.add(0, -2 * spins[item[spin]] * halfLogOdds);
                                return spins[item[spin]] > 0;
                            },
                            new int[item.length],
                            up);
        } else {
            for (int spin = 0; spin < item.length; spin++) {
                up[spin] = spins[item[spin]] > 0;
                terms[item[spin]] = 0;
            }
            terms[item[0]] = walls.get().logProbability(up);
        }
        return repeats(draw, spins)
                ? Double.NEGATIVE_INFINITY
                : Arrays.stream(terms).sum();
    }

    @Override
    public boolean hasExactMarginals() {
        return isExact();
    }

    /** Whether no free spin has a field, so that flipping them all changes no weight. */
    private boolean isSymmetric() {
        return system.get().biasedSpins().length == 0;
    }

    /** Whether {@link #marginals(long)} is exact: by elimination, or by symmetry in a planar model with no fields. */
    public boolean knowsMarginals() {
        return isExact() || (isSymmetric() && isPlanar());
    }

    @Override
    public MarginalEstimate marginals(long seed) {
        return knowsMarginals() ? MarginalEstimate.exact(marginals()) : estimateMarginals(seed, 0);
    }

    /**
     * {@inheritDoc}
     *
     * @throws InvalidInputException unless it {@link #knowsMarginals}
     */
    @Override
    public double[] marginals() {
        return isExact() || !knowsMarginals()
                ? Model.super.marginals()
                : Arrays.stream(tilt)
                        .map(h -> Double.isFinite(h) ? 0.5 : h > 0 ? 1 : 0)
                        .toArray();
    }

    /** {@inheritDoc} They are states along the {@link #defaultChain}, if there is one. Either may be a few more. */
    @Override
    public MarginalEstimate estimateMarginals(long seed, int draws) {
        return defaultChain()
                .map(chain -> chain.estimateMarginals(seed, draws))
                .orElseGet(() -> estimateMarginalsByExactDraws(seed, draws));
    }

    /** As {@link #estimateMarginals(long, int)}, over draws of the {@link #exactSampler} even if a chain is quicker. */
    public MarginalEstimate estimateMarginalsByExactDraws(long seed, int draws) {
        return SpinMeans.of(system.get(), exactDraws(seed, draws));
    }

    private StateBatches exactDraws(long seed, int draws) {
        return StateBatches.ofExactDraws(system.get(), exactSampler(seed), draws, !isExact());
    }

    /**
     * Marginals with standard errors, from the next draws of one of this model's samplers. For a Markov chain, {@link
     * MarkovChain#estimateMarginals(long)} reaches the same error in far fewer sweeps.
     */
    public MarginalEstimate estimateMarginals(Sampler sampler, int draws) {
        Require.that(draws >= 2, "a standard error needs at least 2 draws", draws);
        return SpinMeans.of(system.get(), StateBatches.ofDraws(system.get(), sampler, 1, draws, 1));
    }

    /**
     * Thermal averages with standard errors: along the {@link #defaultChain} if there is one, and otherwise from exact
     * draws.
     *
     * @throws SamplingException if no chain converges
     */
    public Observables observe(long seed) {
        return observe(seed, 0);
    }

    /** As {@link #observe(long)}, averaged over at least this many states; 0 is the default number. */
    public Observables observe(long seed, int states) {
        return defaultChain()
                .map(chain -> chain.observe(seed, states))
                .orElseGet(() -> observeByExactDraws(seed, states));
    }

    /** As {@link #observe(long, int)}, over draws of the {@link #exactSampler} even if a chain is quicker. */
    public Observables observeByExactDraws(long seed, int states) {
        return ObservableMeans.of(energies.get(), beta, exactDraws(seed, states));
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
     * The sampler of the {@link #defaultChain} if there is one, and otherwise the exact sampler.
     *
     * @throws SamplingException if no chain converges
     */
    @Override
    public Sampler sampler(long seed) {
        return defaultChain().map(chain -> chain.sampler(seed)).orElseGet(() -> exactSampler(seed));
    }

    /**
     * The {@link #convergedChain}, or nothing if draws are exact by default. They are if the model {@link #isExact}, and if
     * it {@link #isPlanar} and no chain converges more quickly, as none does in a cold spin glass.
     *
     * @throws SamplingException if a chain is needed, and none converges
     */
    public Optional<MarkovChain> defaultChain() {
        return defaultChain.get();
    }

    @Override
    public void prepare() {
        sampler(0);
    }

    /**
     * Draws by variable elimination, or else through perfect matchings.
     *
     * @throws InvalidInputException unless {@link #isExact} or {@link #isPlanar}
     */
    public Sampler exactSampler(long seed) {
        return isExact()
                ? new AncestralSampler(system.get(), sums.get(), seed)
                : walls.get().sampler(seed);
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

    /** It is, if the model {@link #isExact}, {@link #isPlanar}, or is not {@linkplain #isFrustrated frustrated}. */
    @Override
    public boolean isBestProved() {
        return allTie() ? withBeta(1).isBestProved() : isExact() || !isFrustrated() || hasLightestWalls();
    }

    /** Whether every draw is as probable as any other. The best is then the one of least energy, as at any other β. */
    private boolean allTie() {
        return beta == 0 && Arrays.stream(tilt).allMatch(h -> h == 0 || Double.isInfinite(h));
    }

    private boolean hasLightestWalls() {
        return system.get().size <= LightestWalls.MAX_SPINS && isPlanar();
    }

    /**
     * The most probable draw if {@link #isBestProved}. Otherwise it is the best that annealing finds with this seed.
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
        if (allTie()) {
            return withBeta(1).best(seed, sweeps);
        }
        SpinSystem spins = system.get();
        boolean[] up;
        if (isExact()) {
            up = new boolean[spins.size];
            new VariableElimination(tree.get().orElseThrow())
                    .maximize(spins.field)
                    .unwind((spin, halfLogOdds) -> halfLogOdds >= 0, new int[spins.size], up);
        } else if (!isFrustrated()) {
            up = MinimumCut.groundState(spins, gauge.get());
        } else if (hasLightestWalls()) {
            up = LightestWalls.groundState(planar.get().orElseThrow(), gauge.get());
        } else {
            SweepPlan annealed = new SweepPlan(spins);
            up = Annealing.search(annealed, seed, sweeps.applyAsInt(annealed));
        }
        int[] draw = new int[items()];
        return new Best(Arrays.copyOf(draw, spins.toDraw(up, draw)), isBestProved());
    }

    /** A draw's energy, -Σ J s_u s_v - Σ h s_u or a QUBO's Σ q x_u x_v, without β or the tilt. */
    public double energy(int[] draw) {
        return hamiltonian.energy.applyAsDouble(spinsOfDistinct(draw));
    }

    /** A draw's mean spin, from -1 to 1. */
    public double magnetization(int[] draw) {
        return Arrays.stream(spinsOfDistinct(draw)).average().orElse(0);
    }

    /** A vector of zeros and ones would otherwise pass for a draw. */
    private int[] spinsOfDistinct(int[] draw) {
        int[] spins = spins(draw);
        Require.that(
                !repeats(draw, spins),
                "a draw lists the numbers of the spins that are up, each once, and this one repeats a number");
        return spins;
    }

    private static boolean repeats(int[] draw, int[] spins) {
        return Arrays.stream(spins).filter(spin -> spin > 0).count() < draw.length;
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
        weighable();
        return tree.get().orElseThrow(() -> pastElimination(""));
    }

    private InvalidInputException pastElimination(String more) {
        return new InvalidInputException("an exact answer for these " + system.get().size
                + " spins is past the limit of 2^" + EliminationTree.LIMIT_BITS
                + " table entries in variable elimination, which allows any " + EliminationTree.LIMIT_BITS
                + " spins, chains, trees and narrow grids" + more);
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
