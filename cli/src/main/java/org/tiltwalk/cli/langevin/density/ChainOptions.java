package org.tiltwalk.cli.langevin.density;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.langevin.Langevin;
import org.tiltwalk.langevin.LangevinScheme;
import org.tiltwalk.langevin.Potential;
import org.tiltwalk.method.SamplingOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how chains run: a picocli mixin. */
public final class ChainOptions {
    private static final int PICTURED_PATHS = 12;
    private static final int PICTURED_STEPS = 200;

    @Option(
            names = "--scheme",
            paramLabel = "NAME",
            description = "malt (the default, with no bias), em, lm, nhl, line, badodab, or a word such as BAOAB.")
    private String scheme = Langevin.DEFAULT_SCHEME;

    @Option(
            names = "--step",
            paramLabel = "DELTA",
            description = "The step size. Default: one that suits the preconditioned target.")
    private @Nullable Double step;

    @Option(
            names = "--steps",
            paramLabel = "N",
            description = "Steps of each chain after warm-up; for malt, trajectories. Default: until they converge.")
    private @Nullable Long steps;

    @Option(names = "--warmup", paramLabel = "N", description = "Steps before the first draw is kept.")
    private @Nullable Long warmup;

    @Option(names = "--chains", paramLabel = "N", description = "How many chains. Default: 16.")
    private int chains = Langevin.DEFAULT_CHAINS;

    @Option(
            names = "--thin",
            paramLabel = "N",
            description = "Keep every Nth step. Default: all, up to about four million numbers.")
    private @Nullable Long thin;

    @Mixin
    public final PhysicsOptions physics = new PhysicsOptions();

    @Option(
            names = "--minibatch",
            paramLabel = "ROWS",
            description = "For logistic: estimate each gradient from so many rows. It suits --scheme badodab.")
    private @Nullable Integer minibatch;

    @Option(
            names = "--solver",
            paramLabel = "NAME",
            description = "sequential (the default), or picard to run chains in parallel across time.")
    public String solver = "sequential";

    @Option(
            names = "--picard-tolerance",
            paramLabel = "E",
            description = "The error allowed in a point, as a share of a step. 0 is exact. Default: 1e-4.")
    private @Nullable Double picardTolerance;

    public Langevin chainsOn(Potential potential) {
        Langevin langevin = physics.chainsOn(potential, scheme).chains(chains);
        langevin = step == null ? langevin : langevin.step(step);
        langevin = steps == null ? langevin : langevin.steps(steps);
        langevin = warmup == null ? langevin : langevin.warmup(warmup);
        langevin = thin == null ? langevin : langevin.thin(thin);
        langevin = minibatch == null ? langevin : langevin.minibatch(minibatch);
        solver = solver.toLowerCase(Locale.ROOT);
        return SamplingOptions.withSolver(langevin, solver, picardTolerance);
    }

    /** Whether the user gave the step, so that warm-up does not tune it. */
    public boolean fixesStep() {
        return step != null;
    }

    /**
     * A few short paths to plot. MALT's draws are nearly independent, so the OBABO steps inside its trajectories are shown.
     */
    public Langevin paths(Potential potential, double[] origin) {
        boolean adjusted = LangevinScheme.named(scheme).isAdjusted();
        Langevin paths = physics.chainsOn(potential, adjusted ? "OBABO" : scheme)
                .chains(PICTURED_PATHS)
                .start(origin)
                .warmup(0);
        if (adjusted || step == null) {
            return paths.steps(PICTURED_STEPS / 2);
        }
        long length = Math.clamp(Math.round(6 / step), 20, 100_000);
        return paths.step(step).steps(length).thin(Math.ceilDiv(length, PICTURED_STEPS));
    }
}
