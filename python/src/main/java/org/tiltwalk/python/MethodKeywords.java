package org.tiltwalk.python;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.OrderedRuns;
import org.tiltwalk.Sampler;
import org.tiltwalk.Workers;
import org.tiltwalk.cli.io.Memory;
import org.tiltwalk.localize.Integrator;
import org.tiltwalk.localize.Localization;
import org.tiltwalk.localize.Localization.Finish;
import org.tiltwalk.method.Options;
import org.tiltwalk.method.Sampling;
import org.tiltwalk.method.SamplingMethod;
import org.tiltwalk.method.SamplingOptions;

/** The keywords that choose how to draw. */
public final class MethodKeywords {
    static final MethodKeywords NONE = new MethodKeywords(null, null, null, null, null, null, null, null, null, null);

    final SamplingOptions options;
    private final @Nullable Integer spinSweeps;

    public MethodKeywords(
            @Nullable String method,
            @Nullable Double tolerance,
            @Nullable String scheme,
            @Nullable String solver,
            @Nullable Integer window,
            @Nullable Double step,
            @Nullable Integer steps,
            @Nullable Integer sweeps,
            @Nullable String finish,
            @Nullable Integer spinSweeps) {
        options = new SamplingOptions(
                method == null ? SamplingMethod.AUTO : Options.oneOf("--method", method, SamplingMethod.values()),
                tolerance,
                scheme == null ? null : Options.oneOf("--scheme", scheme, Integrator.values()),
                solver,
                window,
                step,
                steps,
                sweeps,
                finish == null ? null : Options.oneOf("--finish", finish, Finish.values()));
        this.spinSweeps = spinSweeps;
    }

    Sampling sampling() {
        Workers workers = Calls.workers();
        Sampling sampling = options.sampling(workers);
        if (options.sharesEachDraw() && options.window() == null && options.sweeps() == null) {
            sampling = sampling.withLocalization((law, seed) -> {
                Localization picard = options.localization(law, workers);
                Calls.note("window " + picard.window() + "; pass it as --window to repeat this run on other threads");
                return picard.sampler(seed);
            });
        }
        return spinSweeps == null ? sampling : sampling.withSweeps(spinSweeps);
    }

    /** The draws one after another: first where each one ends, counted from the start of the array, and then the items. */
    int[] draw(int draws, long first, Supplier<Sampler> samplers) {
        Options.atLeast("--draws", draws, 0);
        Options.atLeast("--first-draw", first, 0);
        List<int[]> made = new ArrayList<>();
        try (Workers alone = Workers.platformThreads(1)) {
            OrderedRuns.draws(
                    options.sharesEachDraw() ? alone : Calls.workers(), first, first + draws, samplers, made::add);
        }
        long length = draws;
        for (int[] draw : made) {
            length += draw.length;
        }
        if (length > Memory.MAX_ARRAY_LENGTH) {
            throw new InvalidInputException(
                    "these draws hold too many items for one call; split them with --first-draw");
        }
        int[] packed = new int[(int) length];
        for (int k = 0, end = draws; k < draws; k++) {
            int[] draw = made.get(k);
            System.arraycopy(draw, 0, packed, end, draw.length);
            end += draw.length;
            packed[k] = end;
        }
        return packed;
    }
}
