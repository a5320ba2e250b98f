package org.tiltwalk.langevin;

import java.util.Arrays;
import java.util.function.Consumer;
import org.tiltwalk.SamplingException;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.Require;
import org.tiltwalk.langevin.potential.Surface;
import org.tiltwalk.langevin.run.RunSettings;
import org.tiltwalk.langevin.scheme.SchemeDefinition;

/**
 * Sets up and runs Markov chains for the density exp(-βU). It is immutable: each option returns a copy.
 *
 * <pre>{@code
 * Draws draws = Langevin.of(Regression.of(features, response).logistic()).sample(42);
 * }</pre>
 *
 * <p>The default scheme has no bias and needs no tuning. Draws depend on the seed and the settings, not the workers.
 */
public final class Langevin {
    public static final String DEFAULT_SCHEME = SchemeDefinition.MALT;
    public static final int DEFAULT_CHAINS = RunSettings.DEFAULT_CHAINS;

    private static final int MAX_CHAINS = 1 << 20;
    private static final long MAX_STEPS = 1_000_000_000_000L;

    private final Potential potential;
    private final RunSettings settings;
    private final Listener listener;

    /** Follows a run, on the thread that started it. */
    @FunctionalInterface
    public interface Listener {
        /** The counts are for each chain, and include warm-up. The plan grows if the draws are not yet enough. */
        void at(long stepsTaken, long stepsPlanned);
    }

    private Langevin(Potential potential, RunSettings settings, Listener listener) {
        this.potential = potential;
        this.settings = settings;
        this.listener = listener;
    }

    public static Langevin of(Potential potential) {
        return new Langevin(potential, new RunSettings(potential.energy), (taken, planned) -> {});
    }

    private Langevin with(Consumer<RunSettings> change) {
        RunSettings copy = settings.copy();
        change.accept(copy);
        return new Langevin(potential, copy, listener);
    }

    /** Chooses the scheme. All but the default, {@link LangevinScheme#MALT}, have a bias that shrinks with the step. */
    public Langevin scheme(LangevinScheme scheme) {
        return with(copy -> copy.scheme = scheme.definition);
    }

    /** Chooses the scheme by its name on the command line, as {@link LangevinScheme#named} reads it. */
    public Langevin scheme(String name) {
        return scheme(LangevinScheme.named(name));
    }

    /**
     * Fixes δ. A scheme with a bias then runs in the target's own coordinates; otherwise it is preconditioned, and takes
     * a small step. {@code malt} is always preconditioned, and by default learns δ.
     */
    public Langevin step(double delta) {
        return with(copy -> copy.step = Require.positive("the step size", delta));
    }

    /** The steps of each chain after warm-up; for {@code malt}, trajectories. By default they double until enough. */
    public Langevin steps(long count) {
        Require.between("the steps", count, 1, MAX_STEPS);
        return with(copy -> copy.steps = count);
    }

    /** The steps before the first draw is kept. */
    public Langevin warmup(long count) {
        Require.between("the warm-up steps", count, 0, MAX_STEPS);
        return with(copy -> copy.warmup = count);
    }

    /** Keeps a draw every so many steps. By default every one is kept, up to about four million numbers in all. */
    public Langevin thin(long every) {
        Require.between("the thinning", every, 1, MAX_STEPS);
        return with(copy -> copy.thin = every);
    }

    public Langevin chains(int count) {
        Require.between("the chains", count, 1, MAX_CHAINS);
        return with(copy -> copy.chains = count);
    }

    /** The inverse temperature β; 1 by default. */
    public Langevin beta(double inverseTemperature) {
        return with(copy -> copy.beta = Require.scale("beta", inverseTemperature));
    }

    /** γ, for the schemes with momenta; by default 0.1 for {@code malt} and 1 for the others. */
    public Langevin friction(double gamma) {
        return with(copy -> copy.friction = Require.positive("the friction", gamma));
    }

    /** Estimates each gradient of a logistic regression from so many rows. It suits {@code badodab}. */
    public Langevin minibatch(int rows) {
        return with(copy -> copy.minibatch = rows);
    }

    /** Starts every chain at this point, and not scattered around a mode. For {@code sigma}, give its logarithm. */
    public Langevin start(double... point) {
        return starts(point);
    }

    /**
     * Starts the chains at these points in turn. The search for modes begins at each, so a point in its basin reveals a
     * mode that is too narrow or too far away to be found.
     */
    public Langevin starts(double[]... points) {
        Require.that(points.length > 0, "give at least one starting point");
        Surface surface = potential.energy.surface();
        for (double[] point : points) {
            Require.that(
                    point.length == potential.dimension(),
                    "the starting point has " + point.length + " coordinates, and the target " + potential.dimension());
            if (surface != null) {
                surface.requireOn(point);
            }
        }
        return with(
                copy -> copy.starts = Arrays.stream(points).map(double[]::clone).toList());
    }

    /** The threads that share the blocks of chains, the rows of a large table, or Picard's sweeps. By default they are those of the enclosing {@link Workers#call}, if any. */
    public Langevin workers(Workers threads) {
        return with(copy -> copy.workers = threads);
    }

    /**
     * Solves each path in parallel across time, for a scheme with no accept step.
     *
     * @param tolerance how far a point may still move when it is taken as final, as a share of δ/√β; at 0 the draws are
     *     the sequential solver's, bit for bit
     */
    public Langevin picard(double tolerance) {
        Require.that(tolerance >= 0 && tolerance <= 1, "Picard's tolerance must be from 0 to 1, not " + tolerance);
        return with(copy -> copy.picardTolerance = tolerance);
    }

    public Langevin onProgress(Listener follower) {
        return new Langevin(potential, settings, follower);
    }

    /**
     * Looks for the modes, runs chains that jump between them, and checks the chains.
     *
     * @throws SamplingException if they diverge, or if a coordinate has an R-hat above 1.05 or an effective sample size
     *     under 100, or if they miss a mode that was found
     */
    public Draws sample(long seed) {
        return settings.workers().call(new LangevinRun(potential, settings, listener, seed)::sample);
    }

    /**
     * Runs the chains with no check of convergence, to study a scheme. If a scheme with a bias or a step was chosen,
     * it runs alone: there is no search for other modes, and no jump.
     *
     * @throws SamplingException if they run away to infinity
     */
    public Draws simulate(long seed) {
        return settings.workers().call(new LangevinRun(potential, settings, listener, seed)::simulate);
    }
}
