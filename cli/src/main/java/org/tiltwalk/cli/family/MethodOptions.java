package org.tiltwalk.cli.family;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Distribution;
import org.tiltwalk.Workers;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.localize.Integrator;
import org.tiltwalk.localize.Localization;
import org.tiltwalk.localize.Localization.Finish;
import org.tiltwalk.localize.LocalizationPath;
import org.tiltwalk.method.Options;
import org.tiltwalk.method.Sampling;
import org.tiltwalk.method.SamplingMethod;
import org.tiltwalk.method.SamplingOptions;
import picocli.CommandLine.Option;

/** The options that choose a {@link Sampling}: a picocli mixin. */
public final class MethodOptions {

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
        SamplingOptions chosen = chosen();
        // For check, --tolerance is the pass mark of any method, so only sample restricts it.
        if (question == Question.SAMPLE) {
            chosen.requireToleranceUsed(methods.contains(SamplingMethod.WALK.toString()));
        }
    }

    public SamplingOptions chosen() {
        return new SamplingOptions(
                SamplingMethod.named(name), tolerance, scheme, solver, window, step, steps, sweeps, finish);
    }

    /** The library's form of these options. {@code workers} share each draw, if the method does. */
    public Sampling sampling(Workers workers) {
        return chosen().sampling(workers)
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
        SamplingOptions chosen = chosen();
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put("method", method.toString());
        if (chosen.localizes()) {
            settings.put("scheme", Options.word(chosen.schemeOrDefault()));
            settings.put("solver", chosen.sharesEachDraw() || sweeps != null ? "picard" : "sequential");
            if (hasWindow()) {
                settings.put("window", window());
            }
            settings.put("finish", Options.word(chosen.finishOrDefault()));
            if (steps == null) {
                settings.put("tolerance", chosen.toleranceOrDefault());
            }
        }
        return settings;
    }

    private boolean hasWindow() {
        return chosen().sharesEachDraw() && sweeps == null && latest != null;
    }

    private int window() {
        return Objects.requireNonNull(latest).window();
    }

    private Localization localization(Distribution law, Workers workers) {
        Localization method = chosen().localization(law, workers);
        latest = method;
        return method;
    }
}
