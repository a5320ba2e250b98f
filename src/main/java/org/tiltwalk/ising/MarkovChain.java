package org.tiltwalk.ising;

import static org.tiltwalk.internal.simd.SpinKernels.WIDTH;

import org.tiltwalk.Sampler;
import org.tiltwalk.SamplingException;
import org.tiltwalk.internal.concurrent.Lazy;

/**
 * Glauber dynamics or parallel tempering on one model. Each draw is the end of a run of its own from random spins, so
 * draws are independent, and only approximately from the model. It is immutable, and threads may share it.
 *
 * <p>Unless {@link #withSweeps} sets the length of a run, a pilot finds one after which independent replicas agree on
 * the energy, on their overlap and on every spin. That is evidence of convergence, not proof.
 */
public final class MarkovChain {
    private final Lazy<SweepPlan> plan;
    private final Lazy<double[]> rungs;
    private final Lazy<Integer> sweeps;

    MarkovChain(Lazy<SweepPlan> plan, Lazy<double[]> rungs) {
        this(plan, rungs, new Lazy<>(() -> Agreement.sweeps(plan.get(), rungs.get())));
    }

    private MarkovChain(Lazy<SweepPlan> plan, Lazy<double[]> rungs, Lazy<Integer> sweeps) {
        this.plan = plan;
        this.rungs = rungs;
        this.sweeps = sweeps;
    }

    /** This chain with runs of a given length, whose convergence nothing checks. A sweep updates each spin once. */
    public MarkovChain withSweeps(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("a chain needs at least 1 sweep, not " + count);
        }
        return new MarkovChain(plan, rungs, new Lazy<>(() -> count));
    }

    /**
     * The sweeps in each draw's run.
     *
     * @throws SamplingException if the pilot's replicas do not come to agree
     */
    public int sweeps() {
        return sweeps.get();
    }

    /**
     * The temperatures in each draw's run: 1 for Glauber dynamics.
     *
     * @throws SamplingException if tempering would need too many
     */
    public int temperatures() {
        return rungs.get().length;
    }

    /**
     * A sampler that runs a block of consecutive draws at once, so share out draws in multiples of {@link #batchSize}.
     *
     * @throws SamplingException as {@link #sweeps} and {@link #temperatures} do
     */
    public Sampler sampler(long seed) {
        return new Runs(plan.get(), rungs.get(), sweeps(), seed);
    }

    /** How many draws cost no more than one. */
    public int batchSize() {
        return WIDTH;
    }

    private static final class Runs extends Sampler {
        private final SpinSystem system;
        private final Ladders ladders;
        private final int sweeps;
        private final boolean[] up;
        private long finishedBlock = -1;

        Runs(SweepPlan plan, double[] rungs, int sweeps, long seed) {
            super(plan.system.items());
            system = plan.system;
            ladders = new Ladders(plan, rungs, seed);
            this.sweeps = sweeps;
            up = new boolean[system.size];
        }

        @Override
        protected int draw(long index, int[] into) {
            int lane = (int) (index % WIDTH);
            if (finishedBlock != index - lane) {
                finishedBlock = -1; // in case the run is interrupted
                ladders.start(index - lane).run(sweeps);
                finishedBlock = index - lane;
            }
            ladders.coldest(lane).read(lane, up);
            return system.toDraw(up, into);
        }
    }
}
