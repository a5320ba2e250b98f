package org.tiltwalk.langevin.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.langevin.modes.EnergyLandscape;
import org.tiltwalk.langevin.modes.LaplaceApproximation;
import org.tiltwalk.langevin.modes.LaplaceMixture;
import org.tiltwalk.langevin.modes.MixtureJumps;
import org.tiltwalk.langevin.modes.Mode;
import org.tiltwalk.langevin.modes.ModeFitter;
import org.tiltwalk.langevin.modes.ModeSearch;
import org.tiltwalk.langevin.modes.SurfaceSearch;
import org.tiltwalk.langevin.potential.BatchEvaluator;
import org.tiltwalk.langevin.potential.EnergyFunction;
import org.tiltwalk.langevin.potential.Lanes;
import org.tiltwalk.langevin.potential.NoiseStream;
import org.tiltwalk.langevin.potential.Preconditioner;
import org.tiltwalk.langevin.potential.Surface;
import org.tiltwalk.langevin.scheme.BlockParameters;
import org.tiltwalk.langevin.scheme.Dynamics;
import org.tiltwalk.langevin.scheme.Splitting;
import org.tiltwalk.solver.Drift;
import org.tiltwalk.solver.Evaluator;
import org.tiltwalk.solver.Solver;

/** Finds the modes, the first preconditioner and the chains' starting points, and builds the blocks. */
public final class ChainInitializer {
    private static final int PICARD_WINDOW = 32;
    private static final double ADJUSTED_FRICTION = 0.1;

    /** A trajectory takes at least a value and about two gradients, so this keeps the search within twice the run. */
    private static final int PROBES_PER_STEP = 4;

    public final LaplaceMixture modes;

    private final RunSettings settings;
    private final long seed;
    private final double step;
    private final EnergyFunction potential;
    private final Preconditioner preconditioner;
    private final boolean preconditioned;

    /**
     * With {@code explore}, it searches for other modes than the first, with a budget that follows {@code plannedSteps}, the
     * steps of each chain.
     */
    public ChainInitializer(RunSettings settings, double step, long seed, boolean explore, long plannedSteps) {
        this.settings = settings;
        this.step = step;
        this.seed = seed;
        potential = settings.potential;
        preconditioned = potential.surface() == null && (settings.scheme.adjusted() || settings.step == null);
        modes = findModes(explore, PROBES_PER_STEP * plannedSteps * settings.chains);
        Preconditioner heaviest = modes.get(0).preconditioner();
        // The default step must suit the narrowest mode too.
        Preconditioner shape =
                modes.count() > 1 && preconditioned ? heaviest.times(1 / modes.stiffness(heaviest)) : heaviest;
        preconditioner = preconditioned
                ? shape.at(settings.starts.isEmpty() ? shape.centre : settings.starts.getFirst())
                : Preconditioner.identity(potential.dimension());
    }

    private LaplaceMixture findModes(boolean explore, long probes) {
        List<Preconditioner> known = explore ? potential.knownModes(settings.beta) : List.of();
        if (!known.isEmpty()) {
            return new ModeSearch(landscape(), seed).given(known);
        }
        List<double[]> guesses = settings.starts.isEmpty() ? List.of(potential.guess(settings.beta)) : settings.starts;
        // Each of these refuses a start outside the support.
        guesses.forEach(guess -> laplaceAt(Preconditioner.identity(guess.length).at(guess)));
        Surface surface = potential.surface();
        if (explore && surface != null) {
            return new SurfaceSearch(landscape(), surface).explore(settings.starts, seed);
        }
        if (explore) {
            LaplaceMixture found =
                    new ModeSearch(landscape(), seed).from(guesses).explore(settings.starts, probes);
            // A diagonal fit is rough: with one mode, warm-up does as well without it.
            if (found.count() > 1 || !found.get(0).isMinimum() || potential.dimension() <= Preconditioner.MAX_DENSE) {
                return found;
            }
        }
        boolean searchable =
                surface == null && !potential.isStandardNormal() && potential.dimension() <= Preconditioner.MAX_DENSE;
        Preconditioner unit = Preconditioner.identity(potential.dimension()).at(guesses.getFirst());
        return LaplaceMixture.only(
                searchable && (preconditioned || settings.starts.isEmpty() || settings.minibatch != null)
                        ? new ModeFitter(landscape()).fit(unit, false)
                        : new Mode(unit, 0, true),
                settings.beta);
    }

    private EnergyLandscape landscape() {
        return new EnergyLandscape(potential, settings.beta);
    }

    private LaplaceApproximation laplaceAt(Preconditioner guess) {
        return new LaplaceApproximation(potential, settings.beta, guess);
    }

    public List<ChainBlock> build() {
        double friction =
                Objects.requireNonNullElse(settings.friction, settings.scheme.adjusted() ? ADJUSTED_FRICTION : 1);
        List<ChainBlock> blocks = new ArrayList<>();
        for (int first = 0; first < settings.chains; first += potential.blockWidth()) {
            int width = Math.min(potential.blockWidth(), settings.chains - first);
            blocks.add(block(new BlockParameters(potential, width, blocks.size(), settings.beta, friction, seed)));
        }
        return blocks;
    }

    private ChainBlock block(BlockParameters parameters) {
        Dynamics dynamics = settings.scheme.dynamics(parameters);
        dynamics.setStep(step);
        PreconditionedGradient forces = forces(parameters, 1);
        MixtureJumps jumps =
                modes.jumpable ? new MixtureJumps(modes, parameters, potential.batch(parameters.width())) : null;
        if (settings.scheme.adjusted()) {
            return new MaltBlock(
                    (Splitting) dynamics,
                    forces,
                    Solver.sequential(dynamics, new Evaluator(forces)),
                    positions(parameters),
                    jumps);
        }
        return new ChainBlock(dynamics, forces, solver(parameters, dynamics, forces), positions(parameters), jumps);
    }

    private Solver solver(BlockParameters parameters, Dynamics dynamics, PreconditionedGradient forces) {
        if (settings.picardTolerance == null) {
            return Solver.sequential(dynamics, new Evaluator(forces));
        }
        int probesInBatch = settings.minibatch == null ? Math.max(1, BatchEvaluator.WIDTH / parameters.width()) : 1;
        Supplier<Drift> drifts = () -> forces(parameters, probesInBatch);
        double tolerance = settings.picardTolerance * step / Math.sqrt(settings.beta);
        return Solver.picard(dynamics, new Evaluator(drifts, settings.workers()), PICARD_WINDOW, tolerance);
    }

    private PreconditionedGradient forces(BlockParameters parameters, int probesInBatch) {
        int capacity = parameters.width() * probesInBatch;
        BatchEvaluator batch = settings.minibatch == null
                ? potential.batch(capacity)
                : potential.minibatch(capacity, settings.minibatch, modes.get(0).centre(), seed);
        return new PreconditionedGradient(parameters, preconditioner, batch, probesInBatch);
    }

    /** Chains take the user's starts in turn, or else the modes, around which they are scattered. */
    private double[] positions(BlockParameters parameters) {
        int width = parameters.width();
        int dimension = potential.dimension();
        int first = parameters.block() * potential.blockWidth();
        int places = settings.starts.isEmpty() ? modes.count() : settings.starts.size();
        double[] points = new double[dimension * width];
        double[] around = new double[points.length];
        Rng rng = NoiseStream.POSITION.start(new Rng(seed), parameters.block(), 0);
        for (int lane = 0; lane < Math.min(width, places); lane++) {
            int place = (first + lane) % places;
            if (!settings.starts.isEmpty()) {
                Lanes.broadcast(settings.starts.get(place), around, width);
            } else if (potential.surface() != null) {
                Lanes.broadcast(modes.get(place).centre(), around, width);
            } else {
                Preconditioner home = modes.get(place).preconditioner();
                home.toTarget(laplaceAt(home).scatter(width, rng), width, around);
            }
            for (int k = lane; k < width; k += places) {
                Lanes.copy(around, k, width, points, k, width, 1, dimension);
            }
        }
        double[] positions = new double[points.length];
        preconditioner.fromTarget(points, width, positions);
        return positions;
    }
}
