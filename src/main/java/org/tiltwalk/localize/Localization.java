package org.tiltwalk.localize;

import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Distribution;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.Require;
import org.tiltwalk.localize.oracle.SharedOracle;
import org.tiltwalk.localize.scheme.PathScheme;
import org.tiltwalk.localize.scheme.ProbabilityFlow;
import org.tiltwalk.localize.scheme.RefinedScheme;
import org.tiltwalk.localize.scheme.StepControl;
import org.tiltwalk.solver.Drift;
import org.tiltwalk.solver.Grid;
import org.tiltwalk.solver.Solver;

/**
 * Samples any distribution that has an oracle, by stochastic localization (Eldan 2013): follows dh = m(h) dt + dW
 * until the tilt by h has nearly decided every item, and draws from that tilt.
 *
 * <p>It is immutable: each option returns a copy. By default it is the cavity scheme, solved in sequence to a tolerance
 * of 0.01, with the exact finish.
 */
public final class Localization {
    public static final double DEFAULT_TOLERANCE = 0.01;

    private static final double LEAST_TOLERANCE = 1e-9;

    /** The wrong signs, on average, that the path leaves to the exact finish. Each costs it about one call. */
    private static final double SIGNS_LEFT_TO_FINISH = 0.5;

    /** A Picard step is final once a sweep moves it by less than this many times the tolerance. */
    private static final double SWEEP_MOVEMENT = 1.5;

    /** The reference run's tolerance is this many times smaller: for a flow, and for the costlier stochastic schemes. */
    private static final int FINER_FLOW = 1000;

    private static final int FINER_DIFFUSION = 100;

    /** How a path becomes a draw. */
    public enum Finish {
        /** An exact draw from the tilt at the path's end. It is never outside the support. */
        EXACT,
        /** The signs of the field at the path's end, for study. They may be outside the support. */
        SIGN
    }

    private final Distribution distribution;
    private double tolerance = DEFAULT_TOLERANCE;
    private Integrator integrator = Integrator.CAVITY;
    private Finish finish = Finish.EXACT;
    private @Nullable Workers workers;

    // Each is 0 unless it was set by hand.
    private double step;
    private int steps;
    private int sweeps;

    private Localization(Distribution distribution) {
        this.distribution = distribution;
    }

    public static Localization of(Distribution distribution) {
        return new Localization(distribution);
    }

    /**
     * Localizes through one oracle, at which Picard's workers and this method's samplers take turns. For calls in
     * parallel, use {@link Distributions#fromOracles}.
     */
    public static Localization of(Oracle oracle) {
        Oracle shared = new SharedOracle(oracle);
        return of(Distributions.fromOracles(oracle.items(), () -> shared));
    }

    /** The total-variation distance to stay within. It chooses the horizon, the grid and the sweeps. */
    public Localization tolerance(double tolerance) {
        Require.that(
                tolerance >= LEAST_TOLERANCE && tolerance < 1, "the tolerance must be from 1e-9 to under 1", tolerance);
        return with(copy -> copy.tolerance = tolerance);
    }

    public Localization scheme(Integrator integrator) {
        return with(copy -> copy.integrator = integrator);
    }

    public Localization finish(Finish finish) {
        return with(copy -> copy.finish = finish);
    }

    /**
     * Solves each path in parallel across time: fewer rounds, for more oracle calls. The draws differ from the
     * sequential solver's, within the tolerance, and do not depend on how many workers there are.
     */
    public Localization picard(Workers workers) {
        return with(copy -> copy.workers = workers);
    }

    /** Sets the number of steps by hand, on the usual graded grid and without step control. */
    public Localization steps(int steps) {
        Require.between("the steps", steps, 1, Grids.MOST_STEPS);
        return with(copy -> copy.steps = steps).with(copy -> copy.step = 0);
    }

    /** Sets a uniform grid by hand, up to t = step × steps. The steps of the flow and cavity schemes are even in √t. */
    public Localization grid(double step, int steps) {
        Require.that(step >= 1e-100 && step <= 1e6, "the step must be from 1e-100 to 1e6", step);
        return steps(steps).with(copy -> copy.step = step);
    }

    /** Makes exactly this many plain Picard sweeps from h = 0, converged or not, on {@link #picard}'s workers if any. */
    public Localization sweeps(int sweeps) {
        Require.that(sweeps >= 1, "there must be at least one sweep", sweeps);
        return with(copy -> copy.sweeps = sweeps);
    }

    public Sampler sampler(long seed) {
        return pathSampler(seed);
    }

    /** Draw number {@code draw} of {@code sampler(seed)}, with the path that led to it. */
    public LocalizationPath path(long seed, long draw) {
        Require.that(draw >= 0, "draws are numbered from 0", draw);
        return pathSampler(seed).trace(draw);
    }

    /**
     * A far finer run on the noise of {@code sampler(seed)}: the same start or Brownian path, the same horizon, and the same
     * random numbers in the exact finish. How often the two differ bounds the error; see {@code check.Coupling}.
     */
    public Sampler referenceSampler(long seed) {
        PathScheme coarse = scheme(seed);
        Grid coarseGrid = grid(coarse);
        double horizon = coarseGrid.time().applyAsDouble(coarseGrid.end());
        int n = distribution.items();
        boolean flow = coarse instanceof ProbabilityFlow;
        double finer = Math.min(tolerance, DEFAULT_TOLERANCE) / (flow ? FINER_FLOW : FINER_DIFFUSION);
        PathScheme fine = (flow ? Integrator.CAVITY : Integrator.HEUN).scheme(n, seed, finer, StepControl.SEQUENTIAL);
        Grid grid = Grids.within(finer, fine, horizon);
        if (!flow) {
            int parts = (int) Math.max(2, Math.ceilDiv(grid.steps(), coarseGrid.steps()));
            fine = new RefinedScheme(coarse, seed, coarseGrid, parts);
            grid = Grids.refined(fine.largestGroup(), coarseGrid, parts);
        }
        Oracle oracle = distribution.oracle();
        Solver solver = fine.sequentialSolver(fine.drift(oracle));
        return new PathSampler(oracle, fine, solver, grid, fine.startsFromOrigin(), true);
    }

    PathSampler pathSampler(long seed) {
        PathScheme scheme = scheme(seed);
        Oracle oracle = distribution.oracle();
        Solver solver = solver(scheme, oracle);
        boolean evaluatesOrigin = scheme.startsFromOrigin() || (workers != null && sweeps == 0);
        return new PathSampler(oracle, scheme, solver, grid(scheme), evaluatesOrigin, finish == Finish.EXACT);
    }

    /** The signs take half of the tolerance, and leave half to the path. */
    private double pathTolerance() {
        return finish == Finish.SIGN ? tolerance / 2 : tolerance;
    }

    private PathScheme scheme(long seed) {
        StepControl control = workers == null ? StepControl.SEQUENTIAL : StepControl.PICARD;
        boolean byHand = steps > 0 || sweeps > 0;
        return integrator.scheme(distribution.items(), seed, pathTolerance(), byHand ? StepControl.NONE : control);
    }

    private Solver solver(PathScheme scheme, Oracle callersOracle) {
        // The caller is the first worker, and its oracle is idle while it solves.
        Iterator<Oracle> oracles =
                Stream.iterate(callersOracle, previous -> distribution.oracle()).iterator();
        Supplier<Drift> drifts = () -> scheme.drift(oracles.next());
        if (sweeps > 0) {
            return Solver.sweeps(scheme, drifts, workers == null ? Workers.platformThreads(1) : workers, sweeps);
        } else if (workers != null) {
            int window = scheme.picardWindow(callersOracle);
            return Solver.picard(scheme, drifts, workers, window, SWEEP_MOVEMENT * pathTolerance());
        }
        return scheme.sequentialSolver(drifts.get());
    }

    private Grid grid(PathScheme scheme) {
        if (step > 0) {
            return scheme.uniformGrid(step, steps);
        }
        int n = Math.max(1, distribution.items());
        double horizon = Grids.horizon(n, finish == Finish.SIGN ? pathTolerance() : SIGNS_LEFT_TO_FINISH);
        return steps > 0 ? Grids.graded(n, horizon, steps) : Grids.within(pathTolerance(), scheme, horizon);
    }

    private Localization with(Consumer<Localization> change) {
        Localization copy = new Localization(distribution);
        copy.tolerance = tolerance;
        copy.integrator = integrator;
        copy.finish = finish;
        copy.workers = workers;
        copy.step = step;
        copy.steps = steps;
        copy.sweeps = sweeps;
        change.accept(copy);
        return copy;
    }
}
