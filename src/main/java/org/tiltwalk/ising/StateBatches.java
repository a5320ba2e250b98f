package org.tiltwalk.ising;

import org.tiltwalk.Sampler;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.Require;
import org.tiltwalk.ising.chain.ChainGroup;
import org.tiltwalk.ising.pilot.Transition;
import org.tiltwalk.ising.system.SpinSystem;

/**
 * The states behind an estimate, in batches whose means are nearly independent, so that the spread of those means gives a
 * standard error. The states come in rounds: a round yields one batch in each lane.
 * Lanes are independent, and there is an even number of them unless the draws are a caller's, so that they pair up as replicas.
 */
abstract class StateBatches {
    private static final int MIN_BATCHES = 64;
    private static final int MAX_STATES = 100_000_000;
    private static final int MIN_DEFAULT_STATES = 1024;
    /** An exact planar draw costs as much as thousands of sweeps. */
    private static final int MIN_DEFAULT_PLANAR_DRAWS = 256;

    private static final int MAX_DEFAULT_STATES = 1 << 18;
    private static final int CHAIN_BATCH_LENGTH = 16;

    /** What a default estimate costs, in the units of {@link SweepPlan#work}, unless the fewest batches cost more. */
    private static final long DEFAULT_WORK = 1L << 32;

    final int lanes;
    final int rounds;

    /** The states in a batch. */
    final int length;

    private StateBatches(int lanes, int rounds, int length) {
        this.lanes = lanes;
        this.rounds = rounds;
        this.length = length;
    }

    /** Moves every lane to its next state. */
    abstract void advance();

    abstract void read(int lane, boolean[] up);

    /** As {@link ChainGroup#addControls}. */
    void addControls(int lane, double[] sums) {}

    int batches() {
        return lanes * rounds;
    }

    long states() {
        return (long) batches() * length;
    }

    static StateBatches ofDraws(SpinSystem system, Sampler sampler, int lanes, int rounds, int length) {
        int[][] draws = new int[lanes][sampler.maxSize()];
        int[] sizes = new int[lanes];
        return new StateBatches(lanes, rounds, length) {
            @Override
            void advance() {
                Workers.stopIfInterrupted();
                for (int lane = 0; lane < draws.length; lane++) {
                    sizes[lane] = sampler.sample(draws[lane]);
                }
            }

            @Override
            void read(int lane, boolean[] up) {
                system.fromDraw(draws[lane], sizes[lane], up);
            }
        };
    }

    /** At least {@code states} independent draws, or a default number if that is 0. */
    static StateBatches ofExactDraws(SpinSystem system, Sampler sampler, int states, boolean planar) {
        long work = (planar ? 8192L : 256L) * system.size + measuringWork(system);
        int wanted = wanted(states, work, planar ? MIN_DEFAULT_PLANAR_DRAWS : MIN_DEFAULT_STATES);
        return ofDraws(system, sampler, 2, MIN_BATCHES, Math.ceilDiv(wanted, 2 * MIN_BATCHES));
    }

    /**
     * At least {@code states} states along a chain, or a default number if that is 0, after a burn-in of {@code sweeps}.
     * A batch spans a quarter of those sweeps: the stretch whose means the pilot's split R-hat found to agree.
     */
    static StateBatches ofChain(
            SpinSystem system, Transition transition, int sweeps, long seed, int states, boolean everySweep) {
        int span = Math.max(CHAIN_BATCH_LENGTH, sweeps / 4);
        int spacing = everySweep ? 1 : span / CHAIN_BATCH_LENGTH;
        int batchLength = span / spacing;
        int wanted = wanted(states, spacing * transition.work() + measuringWork(system), MIN_DEFAULT_STATES);
        int width = transition.lanes();
        ChainGroup[] groups = new ChainGroup[width % 2 + 1];
        int laneCount = width * groups.length;
        int roundCount = Math.ceilDiv(Math.max(MIN_BATCHES, Math.ceilDiv(wanted, batchLength)), laneCount);
        for (int g = 0; g < groups.length; g++) {
            groups[g] = transition.groups().apply(seed).start((long) g * width);
        }
        transition.run(groups, sweeps);
        for (int lane = 0; lane < laneCount; lane++) {
            groups[lane / width].addControls(
                    lane % width, new double[ChainGroup.CONTROLS]); // discards those of the burn-in
        }
        return new StateBatches(laneCount, roundCount, batchLength) {
            @Override
            void advance() {
                transition.run(groups, spacing);
            }

            @Override
            void read(int lane, boolean[] up) {
                groups[lane / width].read(lane % width, up);
            }

            @Override
            void addControls(int lane, double[] sums) {
                groups[lane / width].addControls(lane % width, sums);
            }
        };
    }

    private static int wanted(int states, long workEach, int least) {
        Require.that(states >= 0 && states <= MAX_STATES, "an estimate takes 1 to 100,000,000 states", states);
        return states > 0 ? states : Math.clamp(DEFAULT_WORK / workEach, least, MAX_DEFAULT_STATES);
    }

    private static long measuringWork(SpinSystem system) {
        return 8L * (system.size + system.entries()) + 1024;
    }
}
