package org.tiltwalk.langevin;

import org.tiltwalk.solver.Grid;
import org.tiltwalk.solver.Probe;
import org.tiltwalk.solver.Solver;

/** Chains that lie side by side in one path of a solver. One thread at a time may advance them. */
class Block {
    /** Far past any draw, and small enough that sums of squares stay finite. */
    private static final double RUNAWAY = 1e140;

    final Dynamics dynamics;
    final Forces forces;
    final Solver solver;
    final double[][] state;
    final Trace trace;

    /** Holds the gradient at the latest positions. */
    final Probe probe;

    Block(Dynamics dynamics, Forces forces, Solver solver, double[] positions) {
        this.dynamics = dynamics;
        this.forces = forces;
        this.solver = solver;
        state = dynamics.newState();
        trace = new Trace(dynamics.dimension, dynamics.width);
        probe = new Probe(forces);
        System.arraycopy(positions, 0, state[Dynamics.X], 0, dynamics.size);
        forces.evaluateAt(positions, probe.drift);
        dynamics.begin(state, probe.drift, 0);
    }

    /** Takes the steps numbered from {@code first} up to {@code end}. */
    void advance(long first, long end, Pace pace) {
        dynamics.setStep(pace.step());
        Probe last = solver.solve(
                Grid.uniform(pace.step(), first, end),
                state,
                probe,
                (step, after) -> trace.offer(forces.frame, after[Dynamics.X]));
        System.arraycopy(last.drift, 0, probe.drift, 0, dynamics.size);
    }

    final double[] positions() {
        return state[Dynamics.X];
    }

    final boolean ranAway() {
        for (double x : positions()) {
            if (!(Math.abs(x) < RUNAWAY)) {
                return true;
            }
        }
        return false;
    }
}
