package org.tiltwalk.method;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Distribution;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Workers;
import org.tiltwalk.langevin.Langevin;
import org.tiltwalk.localize.Integrator;
import org.tiltwalk.localize.Localization;
import org.tiltwalk.localize.Localization.Finish;

/** The options that choose how to draw, each null if it was not given, and the {@link Sampling} that they describe. */
public record SamplingOptions(
        SamplingMethod method,
        @Nullable Double tolerance,
        @Nullable Integrator scheme,
        @Nullable String solver,
        @Nullable Integer window,
        @Nullable Double step,
        @Nullable Integer steps,
        @Nullable Integer sweeps,
        @Nullable Finish finish) {
    private static final String WITH_LOCALIZE = "with --method localize";
    private static final double LANGEVIN_PICARD_TOLERANCE = 1e-4;

    /** Refuses values and combinations that mean nothing. */
    public SamplingOptions {
        if (method != SamplingMethod.LOCALIZE) {
            Options.refuse("--scheme", scheme, WITH_LOCALIZE);
            Options.refuse("--solver", solver, WITH_LOCALIZE);
            Options.refuse("--step", step, WITH_LOCALIZE);
            Options.refuse("--steps", steps, WITH_LOCALIZE);
            Options.refuse("--sweeps", sweeps, WITH_LOCALIZE);
            Options.refuse("--finish", finish, WITH_LOCALIZE);
        }
        if (!isPicard(solver) || sweeps != null) {
            Options.refuse("--window", window, "with --solver picard, and no --sweeps");
        }
        if (steps == null) {
            Options.refuse("--step", step, "with --steps");
        }
        if (solver != null && !isPicard(solver)) {
            Options.refuse("--sweeps", sweeps, "to Picard's method, not with --solver sequential");
        }
        if (tolerance != null && !(tolerance > 0 && tolerance < 1)) {
            throw new InvalidInputException("--tolerance must be between 0 and 1, not " + tolerance);
        }
    }

    /** Langevin's chains under the solver of this name. */
    public static Langevin withSolver(Langevin chains, @Nullable String solver, @Nullable Double picardTolerance) {
        if (isPicard(solver)) {
            return chains.picard(picardTolerance == null ? LANGEVIN_PICARD_TOLERANCE : picardTolerance);
        }
        Options.refuse("--picard-tolerance", picardTolerance, "with --solver picard");
        return chains;
    }

    private static boolean isPicard(@Nullable String solver) {
        return solver != null
                && Options.oneOf("--solver", solver, List.of("sequential", "picard"))
                        .equals("picard");
    }

    /**
     * Refuses a tolerance that would change no draw.
     *
     * @param canWalk whether the model's family has the down-up walk
     */
    public void requireToleranceUsed(boolean canWalk) {
        if (!localizes()) {
            // Auto may choose the walk, and an exact draw is within any tolerance.
            boolean mayWalk = method == SamplingMethod.WALK || (method == SamplingMethod.AUTO && canWalk);
            Options.refuse("--tolerance", mayWalk ? null : tolerance, WITH_LOCALIZE);
        } else if (step != null && (sweeps != null || !sharesEachDraw())) {
            Options.refuse("--tolerance", tolerance, "where it can choose the grid, so not with --step");
        }
    }

    public boolean localizes() {
        return method == SamplingMethod.LOCALIZE;
    }

    /** Whether the threads work on one draw at a time. */
    public boolean sharesEachDraw() {
        return isPicard(solver);
    }

    public double toleranceOrDefault() {
        return tolerance == null ? Localization.DEFAULT_TOLERANCE : tolerance;
    }

    public Integrator schemeOrDefault() {
        return scheme == null ? Integrator.CAVITY : scheme;
    }

    public Finish finishOrDefault() {
        return finish == null ? Finish.EXACT : finish;
    }

    /** The workers share each draw, if the method {@linkplain #sharesEachDraw does}. */
    public Sampling sampling(Workers workers) {
        return Sampling.by(method)
                .withTolerance(toleranceOrDefault())
                .withLocalization((law, seed) -> localization(law, workers).sampler(seed));
    }

    /** The localization of a law. Its window is settled, so that asking for it makes no other oracle. */
    public Localization localization(Distribution law, Workers workers) {
        Localization chosen = Localization.of(law)
                .tolerance(toleranceOrDefault())
                .scheme(schemeOrDefault())
                .finish(finishOrDefault());
        if (steps != null) {
            chosen = step == null ? chosen.steps(steps) : chosen.grid(step, steps);
        }
        chosen = sweeps == null ? chosen : chosen.sweeps(sweeps);
        if (sharesEachDraw()) {
            chosen = chosen.picard(workers);
            chosen = chosen.window(window == null ? chosen.window() : window);
        }
        return chosen;
    }
}
