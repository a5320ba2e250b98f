package org.tiltwalk.ising;

import org.tiltwalk.MarginalEstimate;
import org.tiltwalk.Sampler;
import org.tiltwalk.SamplingException;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.internal.Require;
import org.tiltwalk.ising.chain.ChainGroup;
import org.tiltwalk.ising.chain.SweepPlan;
import org.tiltwalk.ising.pilot.Transition;
import org.tiltwalk.ising.system.SpinSystem;

/**
 * A Markov chain on one model. Each draw is the end of a run of its own from random spins, so draws are independent, and
 * only approximately from the model. Estimates average along a run instead. It is immutable, and threads may share it.
 *
 * <p>Unless {@link #withSweeps} sets the length of a run, a pilot finds one after which independent replicas agree,
 * whether they started from random spins or in any of the modes that a search found. That is evidence of convergence,
 * not proof.
 */
public final class MarkovChain {
    /** The moves that a chain makes. */
    public enum Kind {
        /** A sweep redraws each spin given the others, and then the sign of them all. */
        GLAUBER,
        /** Swendsen-Wang cluster moves: for models with little frustration, at or below a critical point. */
        CLUSTER,
        /** Glauber dynamics with Metropolis jumps between a few modes: for first-order transitions. */
        JUMPS,
        /** Parallel tempering: for cold spin glasses. */
        TEMPERING
    }

    private final Kind kind;
    private final Lazy<SweepPlan> plan;
    private final Lazy<SpinSystem> energies;
    private final double beta;
    private final Lazy<Transition> transition;
    private final Lazy<Integer> sweeps;

    MarkovChain(
            Kind kind,
            Lazy<SweepPlan> plan,
            Lazy<SpinSystem> energies,
            double beta,
            Lazy<Transition> transition,
            Lazy<Integer> sweeps) {
        this.kind = kind;
        this.plan = plan;
        this.energies = energies;
        this.beta = beta;
        this.transition = transition;
        this.sweeps = sweeps;
    }

    public Kind kind() {
        return kind;
    }

    /** This chain with runs of a given length, whose convergence nothing checks. A sweep updates each spin once. */
    public MarkovChain withSweeps(int count) {
        Require.that(count >= 1, "a chain needs at least 1 sweep", count);
        return new MarkovChain(kind, plan, energies, beta, transition, new Lazy<>(() -> count));
    }

    /**
     * The sweeps in each draw's run, and in the burn-in of an estimate.
     *
     * @throws SamplingException if the pilot's replicas do not come to agree
     */
    public int sweeps() {
        return sweeps.get();
    }

    /**
     * The temperatures in each draw's run: 1 except in tempering.
     *
     * @throws SamplingException if tempering would need too many
     */
    public int temperatures() {
        return transition().temperatures();
    }

    /**
     * A sampler that runs a block of consecutive draws at once, so share out draws in multiples of {@link #batchSize}.
     *
     * @throws SamplingException as {@link #sweeps} and {@link #temperatures} do
     */
    public Sampler sampler(long seed) {
        return new Runs(plan.get().system, transition().groups().apply(seed), sweeps());
    }

    /** How many draws cost no more than one. */
    public int batchSize() {
        return transition().lanes();
    }

    /**
     * Marginals with standard errors, averaged along the chain.
     *
     * @throws SamplingException as {@link #sweeps} and {@link #temperatures} do
     */
    public MarginalEstimate estimateMarginals(long seed) {
        return estimateMarginals(seed, 0);
    }

    /** As {@link #estimateMarginals(long)}, averaged over at least this many states; 0 is the default number. */
    public MarginalEstimate estimateMarginals(long seed, int states) {
        SpinSystem system = plan.get().system;
        return SpinMeans.of(system, StateBatches.ofChain(system, transition(), sweeps(), seed, states, false));
    }

    /**
     * Thermal averages with standard errors, along the chain.
     *
     * @throws SamplingException as {@link #sweeps} and {@link #temperatures} do
     */
    public Observables observe(long seed) {
        return observe(seed, 0);
    }

    /** As {@link #observe(long)}, averaged over at least this many states; 0 is the default number. */
    public Observables observe(long seed, int states) {
        // The control variates of cluster moves cancel the most error if every sweep is measured.
        return ObservableMeans.of(
                energies.get(),
                beta,
                StateBatches.ofChain(plan.get().system, transition(), sweeps(), seed, states, kind == Kind.CLUSTER));
    }

    Transition transition() {
        return transition.get();
    }

    private static final class Runs extends Sampler {
        private final SpinSystem system;
        private final ChainGroup group;
        private final int sweeps;
        private final boolean[] up;
        private long finishedBlock = -1;
        /** The draws from here up to {@link #expectedEnd} are likely to be taken. */
        private long expectedFrom;

        private long expectedEnd;

        Runs(SpinSystem system, ChainGroup group, int sweeps) {
            super(system.items());
            this.system = system;
            this.group = group;
            this.sweeps = sweeps;
            up = new boolean[system.size];
        }

        @Override
        public int batchSize() {
            return group.lanes();
        }

        @Override
        public void expect(long from, long to) {
            expectedFrom = from;
            expectedEnd = to - from > 1 ? to : from;
        }

        @Override
        protected int draw(long index, int[] into) {
            int lane = (int) (index % group.lanes());
            if (finishedBlock != index - lane) {
                finishedBlock = -1; // in case the run is interrupted
                // A lone draw runs in its lane alone. One that follows another is taken for the first of many.
                boolean alone =
                        group.narrowTo(index >= expectedFrom && index < expectedEnd ? ChainGroup.EVERY_LANE : lane);
                group.start(index - lane).run(sweeps);
                finishedBlock = alone ? -1 : index - lane;
            }
            if (index < expectedFrom || index + 1 >= expectedEnd) {
                expectedFrom = index + 1;
                expectedEnd = index + 2;
            }
            group.read(lane, up);
            return system.toDraw(up, into);
        }
    }
}
