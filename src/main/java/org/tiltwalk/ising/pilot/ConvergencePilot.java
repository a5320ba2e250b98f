package org.tiltwalk.ising.pilot;

import static org.tiltwalk.internal.simd.spin.SpinKernels.WIDTH;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.tiltwalk.SamplingException;
import org.tiltwalk.ising.chain.ChainGroup;
import org.tiltwalk.ising.chain.Replicas;
import org.tiltwalk.ising.modes.MetastableModes.Mode;
import org.tiltwalk.ising.system.SpinSystem;

/**
 * A pilot run that finds how many sweeps a chain needs. One replica starts in each known mode, and the others from random
 * spins. After some number of sweeps they are watched for as many again, and the number doubles until they agree. A draw
 * then takes both halves' sweeps, since a few dozen replicas that agree say little of the one run in a hundred that is
 * slower.
 */
public final class ConvergencePilot {
    /** The shortest run that a pilot passes. */
    public static final int MIN_SWEEPS = 2 * ReplicaWindow.SNAPSHOTS;

    private static final int MIN_RANDOM_STARTS = 8;

    /** By now a replica from random spins has fallen into some mode. */
    private static final int SETTLING_SWEEPS = 16;

    private final SpinSystem system;
    private final Transition transition;
    private final ChainGroup[] groups;
    private final long[][] origins;
    private final int maxSweeps;
    private int sweeps;

    public ConvergencePilot(SpinSystem system, Transition transition, List<Mode> modes) {
        this.system = system;
        this.transition = transition;
        int lanes = transition.lanes();
        // More starts find more modes, so a small system gets four times as many.
        int wanted = system.size <= transition.limits().smallSize() ? 4 * WIDTH : WIDTH;
        groups = new ChainGroup[Math.ceilDiv(Math.max(wanted, modes.size() + MIN_RANDOM_STARTS), lanes)];
        Arrays.setAll(
                groups, g -> transition.groups().apply(Replicas.SETUP_SEED).start((long) g * lanes));
        for (int r = 0; r < modes.size(); r++) {
            groups[r / lanes].write(r % lanes, modes.get(r).state);
        }
        maxSweeps = transition.limits().maxSweeps(wanted * transition.work());
        run(SETTLING_SWEEPS);
        origins = ReplicaWindow.packedStates(groups, system.size);
        run(MIN_SWEEPS / 2 - SETTLING_SWEEPS);
    }

    /** The sweeps that each replica has made. */
    public int sweeps() {
        return sweeps;
    }

    /**
     * Doubles the run, and tells whether the replicas agreed over its second half.
     *
     * @throws SamplingException if they did not, and the run may not double again
     */
    public boolean agreesAfterDoubling() {
        ReplicaWindow window = new ReplicaWindow(system, groups, origins);
        int spacing = sweeps / ReplicaWindow.SNAPSHOTS;
        for (int snapshot = 0; snapshot < ReplicaWindow.SNAPSHOTS; snapshot++) {
            run(spacing);
            window.record(snapshot);
        }
        Optional<String> dispute = window.dispute();
        if (dispute.isPresent() && 2 * sweeps > maxSweeps) {
            throw new SamplingException("after " + sweeps + " sweeps of " + transition.name()
                    + ", independent replicas still disagree on " + dispute.get());
        }
        return dispute.isEmpty();
    }

    private void run(int count) {
        transition.run(groups, count);
        sweeps += count;
    }
}
