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
import org.tiltwalk.solver.Evaluator;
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

    private static final int WIDEST_WINDOW = 4096;

    private static final double LEAST_TOLERANCE = 1e-9;

    /** The wrong signs, on average, that the path leaves to the exact finish. Each costs it about one call. */
    private static final double SIGNS_LEFT_TO_FINISH = 0.5;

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
    private int window;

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
     * sequential solver's, within the tolerance. They depend on the {@link #window()}, and otherwise not on the workers.
     */
    public Localization picard(Workers workers) {
        return with(copy -> copy.workers = workers);
    }

    /**
     * Sets the most fields in a round of {@link #picard}, so that a seed gives the same draws on any number of workers. A window
     * of 1 is the sequential solver.
     */
    public Localization window(int fields) {
        Require.between("the window", fields, 1, WIDEST_WINDOW);
        return with(copy -> copy.window = fields);
    }

    /** The most fields in a round: the number that was set, or else the one that suits the workers and the oracle. */
    public int window() {
        return window(distribution::oracle);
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
        Oracle oracle = distribution.oracle();
        PathScheme coarse = scheme(seed, window(() -> oracle));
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
        Evaluator evaluator = new Evaluator(fine.drift(oracle));
        PathDraw draw = new PathDraw(fine, fine.sequentialSolver(evaluator), evaluator, grid, true);
        return new PathSampler(evaluator, () -> draw, 1, fine.startsFromOrigin());
    }

    PathSampler pathSampler(long seed) {
        Oracle oracle = distribution.oracle();
        int fields = window(() -> oracle);
        boolean inSequence = fields == 1 && sweeps == 0;
        PathScheme first = scheme(seed, fields);
        Grid grid = grid(first);
        // The caller is the first worker, and its oracle is idle while it solves.
        Iterator<Oracle> oracles =
                Stream.iterate(oracle, _ -> distribution.oracle()).iterator();
        Evaluator evaluator = new Evaluator(
                () -> first.drift(oracles.next()),
                inSequence || workers == null ? Workers.platformThreads(1) : workers);
        Supplier<PathDraw> draws = () -> {
            PathScheme scheme = scheme(seed, fields);
            return new PathDraw(scheme, solver(scheme, evaluator, fields), evaluator, grid, finish == Finish.EXACT);
        };
        return new PathSampler(
                evaluator,
                draws,
                inSequence ? evaluator.drift().batchSize() : 1,
                first.startsFromOrigin() || (fields > 1 && sweeps == 0));
    }

    private int window(Supplier<Oracle> oracle) {
        if (workers == null) {
            return 1;
        }
        PathScheme scheme = scheme(0, 1);
        int fields = window > 0 ? window : PicardWindow.suiting(scheme, oracle.get(), workers.threads());
        // A round holds whole steps.
        return Math.max(1, fields - fields % scheme.stages());
    }

    /** The signs take half of the tolerance, and leave half to the path. */
    private double pathTolerance() {
        return finish == Finish.SIGN ? tolerance / 2 : tolerance;
    }

    private PathScheme scheme(long seed, int fields) {
        StepControl control = fields == 1 ? StepControl.SEQUENTIAL : StepControl.PICARD;
        boolean byHand = steps > 0 || sweeps > 0;
        return integrator.scheme(distribution.items(), seed, pathTolerance(), byHand ? StepControl.NONE : control);
    }

    private Solver solver(PathScheme scheme, Evaluator evaluator, int fields) {
        if (sweeps > 0) {
            return Solver.sweeps(scheme, evaluator, sweeps);
        }
        return fields == 1
                ? scheme.sequentialSolver(evaluator)
                : scheme.picardSolver(evaluator, fields, pathTolerance());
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
        copy.window = window;
        change.accept(copy);
        return copy;
    }
}
