package org.tiltwalk.langevin.run;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.langevin.modes.MixtureJumps;
import org.tiltwalk.langevin.potential.NoiseStream;
import org.tiltwalk.langevin.potential.Preconditioner;
import org.tiltwalk.langevin.scheme.GeodesicSplitting;
import org.tiltwalk.langevin.scheme.Splitting;
import org.tiltwalk.solver.Grid;
import org.tiltwalk.solver.Solver;

/**
 * Metropolis-adjusted Langevin trajectories, MALT (Riou-Durand and Vogrinc 2022). Each draws fresh momenta, takes
 * several OBABO steps, and is accepted with probability min(1, exp(-βΔ)). Δ is the change of the Hamiltonian over the A
 * and B steps alone.
 */
public final class MaltBlock extends ChainBlock {
    static final int MAX_STEPS = 256;

    private static final double DIVERGENT_ERROR = 1000;

    /** The first trajectory that tries a jump. A jump before burn-in could empty a mode that is hard to enter. */
    private static final int FIRST_JUMP = 40;

    /** The positions before the latest trajectory. */
    final double[] previous;

    /** Totals over chains and trajectories. */
    public double acceptance;

    public long divergences;

    private final Splitting splitting;
    private final double[] energies;
    private final double[] heat;
    private final double[] uniforms;

    MaltBlock(
            Splitting splitting,
            PreconditionedGradient forces,
            Solver solver,
            double[] positions,
            @Nullable MixtureJumps jumps) {
        super(splitting, forces, solver, positions, jumps);
        this.splitting = splitting;
        previous = new double[splitting.size];
        energies = forces.values.clone();
        heat = new double[splitting.width];
        uniforms = new double[splitting.width];
        splitting.recordHeatIn(heat);
    }

    /** Each step is a whole trajectory. */
    @Override
    public void advance(long first, long end, StepParameters stepping) {
        for (long trajectory = first; trajectory < end; trajectory++) {
            if (trajectory >= FIRST_JUMP && jump(trajectory)) {
                System.arraycopy(forces.values, 0, energies, 0, energies.length);
            }
            propose(trajectory, stepping);
            decide(trajectory);
            trace.offer(forces.preconditioner, positions());
        }
    }

    public void resetTotals() {
        acceptance = 0;
        divergences = 0;
    }

    /** Switches to a preconditioner that is the present one times {@code factor}. The chains keep their points x. */
    void updatePreconditioner(Preconditioner preconditioner, double[] factor) {
        System.arraycopy(positions(), 0, previous, 0, previous.length);
        new Preconditioner(new double[splitting.dimension], factor).fromTarget(previous, splitting.width, positions());
        forces.preconditioner = preconditioner;
        forces.evaluateAt(positions(), probe.drift);
        System.arraycopy(forces.values, 0, energies, 0, energies.length);
    }

    private void propose(long trajectory, StepParameters stepping) {
        Rng rng = NoiseStream.LENGTH.start(splitting.rng, splitting.block, trajectory);
        double step = stepping.step() * (stepping.tuned() ? 0.7 + 0.6 * rng.nextDouble() : 1);
        double duration = stepping.duration() * (0.7 + 0.6 * rng.nextDouble());
        int steps = Math.clamp(Math.round(duration / step), 1, MAX_STEPS);
        long first = trajectory * MAX_STEPS;
        System.arraycopy(positions(), 0, previous, 0, previous.length);
        splitting.setStep(step);
        splitting.begin(state, probe.drift, trajectory);
        forces.valueStep = first + steps - 1;
        Arrays.fill(heat, 0);
        splitting.addKinetic(1, state);
        solver.solve(Grid.uniform(step, first, first + steps), state, probe, Solver.Observer.NONE);
        splitting.addKinetic(-1, state); // heat is now minus the kinetic energy that A and B added
    }

    private void decide(long trajectory) {
        int width = splitting.width;
        NoiseStream.ACCEPTANCE.start(splitting.rng, splitting.block, trajectory).uniforms(uniforms, width);
        for (int k = 0; k < width; k++) {
            double energy = forces.values[k];
            double error = splitting.beta * (energy - energies[k] - heat[k]);
            double probability = Double.isFinite(error) ? Math.min(1, StrictMath.exp(-error)) : 0;
            acceptance += probability;
            // Leaving the support, or missing a surface, is an ordinary rejection.
            boolean outside = energy == Double.POSITIVE_INFINITY || splitting instanceof GeodesicSplitting;
            divergences += error < DIVERGENT_ERROR || outside ? 0 : 1;
            boolean accepted = uniforms[k] < probability;
            double[] from = accepted ? state[Splitting.GRADIENT] : previous;
            double[] to = accepted ? probe.drift : positions();
            for (int at = k; at < splitting.size; at += width) {
                to[at] = from[at];
            }
            energies[k] = accepted ? energy : energies[k];
        }
    }
}
