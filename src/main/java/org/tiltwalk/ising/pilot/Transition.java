package org.tiltwalk.ising.pilot;

import java.util.function.LongFunction;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.ising.chain.ChainGroup;

/**
 * One kind of Markov chain, set up for one system.
 *
 * @param name for messages
 * @param groups makes runs of it from a seed
 * @param lanes the runs in a group
 * @param work the cost of one sweep of one run, in the units of {@code SweepPlan.work}
 */
public record Transition(
        String name, LongFunction<ChainGroup> groups, int lanes, int temperatures, long work, Limits limits) {
    /** Advances some of its groups, on the lent workers. */
    public void run(ChainGroup[] runs, int sweeps) {
        Tiles.forEach(runs.length, Tiles.lengthFor((double) sweeps * lanes * work), (from, to) -> {
            for (int g = from; g < to; g++) {
                runs[g].run(sweeps);
            }
        });
    }

    /**
     * What a pilot may spend on it. Limits count work and not time, so that no answer depends on the machine's speed.
     *
     * @param smallSize up to this many spins, the pilot can afford more replicas
     * @param budget the work of all the replicas together
     * @param assuredSweeps allowed whatever they cost
     * @param mostSweeps allowed however little they cost
     */
    public record Limits(int smallSize, long budget, int assuredSweeps, int mostSweeps) {
        int maxSweeps(long workOfSweep) {
            return Math.clamp(budget / workOfSweep, assuredSweeps, mostSweeps);
        }
    }
}
