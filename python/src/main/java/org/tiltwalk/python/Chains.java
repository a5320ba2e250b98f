package org.tiltwalk.python;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.langevin.Draws;
import org.tiltwalk.langevin.Langevin;
import org.tiltwalk.langevin.Summary;
import org.tiltwalk.method.SamplingOptions;

/** Runs Langevin's chains. */
public final class Chains {
    private Chains() {}

    public static Draws sample(
            Langevin chains,
            @Nullable String solver,
            @Nullable Double picardTolerance,
            @Nullable Long seed,
            @Nullable Integer threads) {
        Langevin solved = SamplingOptions.withSolver(chains, solver, picardTolerance);
        return Calls.on(threads, () -> solved.workers(Calls.workers()).sample(Calls.seed(seed)));
    }

    public static List<Summary> summary(Draws draws) {
        return Calls.on(null, draws::summary);
    }
}
