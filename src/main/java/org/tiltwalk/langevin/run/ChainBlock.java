package org.tiltwalk.langevin.run;

import org.jspecify.annotations.Nullable;
import org.tiltwalk.langevin.modes.MixtureJumps;
import org.tiltwalk.langevin.scheme.Dynamics;
import org.tiltwalk.solver.DriftPoint;
import org.tiltwalk.solver.Grid;
import org.tiltwalk.solver.Solver;

/** A block of chains, one in each lane, that a solver advances as one vector. One thread at a time may use it. */
public class ChainBlock {
    /** A position past this has diverged. It is small enough that sums of squares stay finite. */
    private static final double DIVERGED_POSITION = 1e140;

    /** An unadjusted scheme tries a jump this seldom, so that jumps barely change its bias. */
    private static final int STEPS_PER_JUMP = 50;

    final Dynamics dynamics;
    final PreconditionedGradient forces;
    public final Solver solver;
    final double[][] state;
    public final Trace trace;

    /** Holds the gradient at the latest positions. */
    final DriftPoint probe;

    private final @Nullable MixtureJumps jumps;

    ChainBlock(
            Dynamics dynamics,
            PreconditionedGradient forces,
            Solver solver,
            double[] positions,
            @Nullable MixtureJumps jumps) {
        this.jumps = jumps;
        this.dynamics = dynamics;
        this.forces = forces;
        this.solver = solver;
        state = dynamics.newState();
        trace = new Trace(dynamics.dimension, dynamics.width);
        probe = new DriftPoint(forces);
        System.arraycopy(positions, 0, state[Dynamics.X], 0, dynamics.size);
        forces.evaluateAt(positions, probe.drift);
        dynamics.begin(state, probe.drift, 0);
    }

    /** Takes the steps numbered from {@code first} up to {@code end}. */
    public void advance(long first, long end, StepParameters stepping) {
        dynamics.setStep(stepping.step());
        long from = first;
        while (from < end) {
            if (from > 0 && from % STEPS_PER_JUMP == 0) {
                jump(from);
            }
            long to = jumps == null ? end : Math.min(end, (from / STEPS_PER_JUMP + 1) * STEPS_PER_JUMP);
            DriftPoint last = solver.solve(
                    Grid.uniform(stepping.step(), from, to),
                    state,
                    probe,
                    (step, after) -> trace.offer(forces.preconditioner, after[Dynamics.X]));
            System.arraycopy(last.drift, 0, probe.drift, 0, dynamics.size);
            from = to;
        }
    }

    /** Offers each chain a jump to another mode, if there are any, and says whether it did. */
    final boolean jump(long step) {
        if (jumps == null) {
            return false;
        }
        jumps.attempt(step, forces.preconditioner, positions());
        jumps.evaluations++;
        forces.evaluateAt(positions(), probe.drift);
        dynamics.resume(state, probe.drift);
        return true;
    }

    /** The gradients that jumps have cost each chain. */
    public final long jumpEvaluations() {
        return jumps == null ? 0 : jumps.evaluations;
    }

    /** Each position minus its mode's centre if chains jump, so that warm-up sees the covariance within modes. */
    final double[] residuals() {
        return jumps == null ? positions() : jumps.residuals(forces.preconditioner, positions());
    }

    final double[] positions() {
        return state[Dynamics.X];
    }

    public final boolean hasDiverged() {
        for (double x : positions()) {
            if (!(Math.abs(x) < DIVERGED_POSITION)) {
                return true;
            }
        }
        return false;
    }
}
