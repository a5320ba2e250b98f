package org.tiltwalk.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import org.tiltwalk.Distribution;
import org.tiltwalk.Sampler;
import org.tiltwalk.Workers;
import org.tiltwalk.localize.Integrator;
import org.tiltwalk.localize.Localization;

/** Error against cost for each localization scheme on one distribution, as its steps double. */
public final class Comparison {
    /** The name of the textbook baseline: Euler with even steps up to t = 16. */
    public static final String UNIFORM_EULER = "uniform euler";

    private static final double UNIFORM_HORIZON = 16;
    private static final int PICARD_DRAWS = 100;
    private static final int PICARD_WINDOW = 128;
    private static final int MOST_STEPS = 256;

    /**
     * One scheme at one number of steps, with the exact finish.
     *
     * @param oracleCalls the mean for a draw by the sequential solver
     * @param rounds the mean for a draw by Picard, in a window of 128 fields
     */
    public record Row(String scheme, int steps, double oracleCalls, double rounds, Check.Result check) {}

    private final Check check;
    private final int draws;
    private final long seed;
    private final Workers workers;
    private final List<Row> rows = new ArrayList<>();

    private Comparison(Check check, int draws, long seed, Workers workers) {
        this.check = check;
        this.draws = draws;
        this.seed = seed;
        this.workers = workers;
    }

    /** Refines each scheme until {@code draws} draws can no longer see its error, or it has 256 steps. */
    public static List<Row> run(Distribution distribution, int draws, long seed, Workers workers) {
        Comparison comparison = new Comparison(Check.of(distribution), draws, seed, workers);
        Localization base = Localization.of(distribution);
        comparison.refine(UNIFORM_EULER, steps -> base.scheme(Integrator.EULER).grid(UNIFORM_HORIZON / steps, steps));
        for (Integrator integrator : Integrator.values()) {
            comparison.refine(integrator.name().toLowerCase(Locale.ROOT), base.scheme(integrator)::steps);
        }
        return List.copyOf(comparison.rows);
    }

    private void refine(String scheme, IntFunction<Localization> withSteps) {
        for (int steps = 1; steps <= MOST_STEPS; steps *= 2) {
            Localization method = withSteps.apply(steps);
            Check.Result result = check.run(() -> method.sampler(seed), draws, workers);
            double calls = (double) result.cost().oracleCalls() / draws;
            rows.add(new Row(
                    scheme,
                    steps,
                    calls,
                    picardRounds(method.picard(workers).window(PICARD_WINDOW).sampler(seed)),
                    result));
            if (steps > 1 && result.error() < result.margin() / 3) {
                return;
            }
        }
    }

    private static double picardRounds(Sampler sampler) {
        for (int draw = 0; draw < PICARD_DRAWS; draw++) {
            sampler.sample();
        }
        return (double) sampler.cost().rounds() / PICARD_DRAWS;
    }
}
