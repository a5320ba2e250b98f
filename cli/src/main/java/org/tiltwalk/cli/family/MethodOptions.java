package org.tiltwalk.cli.family;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Distribution;
import org.tiltwalk.Workers;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.command.Options;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.localize.Integrator;
import org.tiltwalk.localize.Localization;
import org.tiltwalk.localize.Localization.Finish;
import org.tiltwalk.localize.LocalizationPath;
import org.tiltwalk.method.Sampling;
import org.tiltwalk.method.SamplingMethod;
import picocli.CommandLine.Option;

/** The options that choose a {@link Sampling}: a picocli mixin. */
public final class MethodOptions {

    private static final String WITH_LOCALIZE = "with --method localize";

    @Option(
            names = "--method",
            paramLabel = "NAME",
            description = "auto (the default), exact, localize, reveal, chain, or one of the family's own.")
    private String name = "auto";

    @Option(
            names = "--tolerance",
            paramLabel = "E",
            description = "The total-variation distance to stay within. Default: 0.01.")
    private @Nullable Double tolerance;

    @Option(
            names = "--scheme",
            paramLabel = "NAME",
            description = "cavity (the default), flow, euler, lm, heun, implicit or midpoint.")
    private @Nullable Integrator scheme;

    @Option(
            names = "--solver",
            paramLabel = "NAME",
            description = "sequential (the default), or picard to run one draw in parallel across time.")
    private @Nullable String solver;

    @Option(
            names = "--window",
            paramLabel = "W",
            description = "The fields in a Picard round. Default: what suits the threads and the oracle.")
    private @Nullable Integer window;

    @Option(names = "--step", paramLabel = "DELTA", description = "The step of a uniform grid, with --steps.")
    private @Nullable Double step;

    @Option(
            names = "--steps",
            paramLabel = "N",
            description = "The number of steps. Without --step, the grid is graded.")
    private @Nullable Integer steps;

    @Option(names = "--sweeps", paramLabel = "K", description = "Run exactly K plain Picard sweeps.")
    private @Nullable Integer sweeps;

    @Option(
            names = "--finish",
            paramLabel = "NAME",
            description = "exact (the default), or sign, whose draws may lie outside the support.")
    private @Nullable Finish finish;

    private @Nullable Localization latest;

    /** Refuses values and combinations that mean nothing. Needs no file, so it can run before one is read. */
    public void validate(Family family, Question question) {
        List<String> methods = new ArrayList<>(SamplingMethod.namesOf(Distribution.class));
        methods.addAll(family.ownMethods());
        name = Options.oneOf("--method", name, methods);
        solver = solver == null ? null : Options.oneOf("--solver", solver, List.of("sequential", "picard"));
        if (!localizes()) {
            Options.refuse("--scheme", scheme, WITH_LOCALIZE);
            Options.refuse("--solver", solver, WITH_LOCALIZE);
            Options.refuse("--step", step, WITH_LOCALIZE);
            Options.refuse("--steps", steps, WITH_LOCALIZE);
            Options.refuse("--sweeps", sweeps, WITH_LOCALIZE);
            Options.refuse("--finish", finish, WITH_LOCALIZE);
        }
        if (!sharesEachDraw() || sweeps != null) {
            Options.refuse("--window", window, "with --solver picard, and no --sweeps");
        }
        if (steps == null) {
            Options.refuse("--step", step, "with --steps");
        }
        if ("sequential".equals(solver)) {
            Options.refuse("--sweeps", sweeps, "to Picard's method, not with --solver sequential");
        }
        if (tolerance() <= 0 || tolerance() >= 1) {
            throw new InputException("--tolerance must be between 0 and 1, not " + tolerance);
        }
        // For check, --tolerance is the pass mark of any method, so only sample restricts it.
        if (question == Question.SAMPLE) {
            if (!localizes()) {
                // Auto may choose the walk, and an exact draw is within any tolerance.
                boolean mayWalk = method() == SamplingMethod.WALK
                        || (method() == SamplingMethod.AUTO && methods.contains(SamplingMethod.WALK.toString()));
                Options.refuse("--tolerance", mayWalk ? null : tolerance, WITH_LOCALIZE);
            } else if (step != null && (sweeps != null || !sharesEachDraw())) {
                Options.refuse("--tolerance", tolerance, "where it can choose the grid, so not with --step");
            }
        }
    }

    public boolean localizes() {
        return method() == SamplingMethod.LOCALIZE;
    }

    /** Whether the threads work on one draw at a time. */
    public boolean sharesEachDraw() {
        return "picard".equals(solver);
    }

    public double tolerance() {
        return tolerance == null ? Localization.DEFAULT_TOLERANCE : tolerance;
    }

    /** The library's form of these options. {@code workers} share each draw, if the method {@linkplain #sharesEachDraw does}. */
    public Sampling sampling(Workers workers) {
        return Sampling.by(method())
                .withTolerance(tolerance())
                .withLocalization((law, seed) -> localization(law, workers).sampler(seed));
    }

    /** This localization with a much smaller tolerance and the same noise: the reference for {@code check}. */
    public Sampling reference(Workers workers) {
        return sampling(workers)
                .withLocalization((law, seed) -> localization(law, workers).referenceSampler(seed));
    }

    /** Reports the window of the latest sampler if it was chosen, since a seed alone does not then repeat a run. */
    public void reportWindow(Streams streams) {
        if (hasWindow() && window == null) {
            streams.note("window " + window() + "; pass --window " + window() + " too to repeat it on other threads");
        }
    }

    /** The path of one draw of the latest localizing sampler. */
    public LocalizationPath path(long seed, long draw) {
        return Objects.requireNonNull(latest).path(seed, draw);
    }

    /** The method that ran and its settings, as the first entries of a report. */
    public Map<String, Object> settings(SamplingMethod method) {
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put("method", method.toString());
        if (localizes()) {
            settings.put("scheme", Options.word(integrator()));
            settings.put("solver", sharesEachDraw() || sweeps != null ? "picard" : "sequential");
            if (hasWindow()) {
                settings.put("window", window());
            }
            settings.put("finish", Options.word(finish()));
            if (steps == null) {
                settings.put("tolerance", tolerance());
            }
        }
        return settings;
    }

    private boolean hasWindow() {
        return sharesEachDraw() && sweeps == null && latest != null;
    }

    private int window() {
        return Objects.requireNonNull(latest).window();
    }

    private SamplingMethod method() {
        return SamplingMethod.named(name);
    }

    private Integrator integrator() {
        return scheme == null ? Integrator.CAVITY : scheme;
    }

    private Finish finish() {
        return finish == null ? Finish.EXACT : finish;
    }

    private Localization localization(Distribution law, Workers workers) {
        Localization method =
                Localization.of(law).tolerance(tolerance()).scheme(integrator()).finish(finish());
        if (steps != null) {
            method = step == null ? method.steps(steps) : method.grid(step, steps);
        }
        method = sweeps == null ? method : method.sweeps(sweeps);
        if (sharesEachDraw()) {
            method = method.picard(workers);
            // The window is settled here, so that reports need not make another oracle.
            method = method.window(window == null ? method.window() : window);
        }
        latest = method;
        return method;
    }
}
