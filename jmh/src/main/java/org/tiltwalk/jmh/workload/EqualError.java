package org.tiltwalk.jmh.workload;

import java.util.function.IntFunction;
import org.tiltwalk.Model;
import org.tiltwalk.Sampler;
import org.tiltwalk.Workers;
import org.tiltwalk.check.Check;
import org.tiltwalk.localize.Integrator;
import org.tiltwalk.localize.Localization;

/**
 * What a draw of a six-item DPP costs, and its total-variation distance from the enumerated law.
 *
 * @param calls the mean oracle calls, the finish included
 * @param error the distance, with the sampling floor taken out in quadrature
 */
public record EqualError(double calls, double seconds, double error) {
    public static final double TARGET = 0.01;
    private static final int ITEMS = 6;
    private static final int DRAWS = 60_000;
    private static final int MOST_STEPS = 1024;
    private static final double TEXTBOOK_HORIZON = 16;

    public static EqualError ofDefault() {
        return measure(localization().sampler(1));
    }

    public static EqualError ofFlow() {
        return atTarget(1, steps -> localization().steps(steps).sampler(1));
    }

    public static EqualError ofUniformEuler() {
        Localization textbook = localization().scheme(Integrator.EULER).finish(Localization.Finish.SIGN);
        return atTarget(
                64, steps -> textbook.grid(TEXTBOOK_HORIZON / steps, steps).sampler(1));
    }

    /** Doubles the steps until the error is under the target, and interpolates between the last two on log scales. */
    private static EqualError atTarget(int fewest, IntFunction<Sampler> samplers) {
        EqualError coarse = measure(samplers.apply(fewest));
        for (int steps = 2 * fewest; coarse.error > TARGET; steps *= 2) {
            if (steps > MOST_STEPS) {
                throw new IllegalStateException("the error is still " + coarse.error);
            }
            EqualError fine = measure(samplers.apply(steps));
            if (fine.error <= TARGET) {
                // An error far under the target is mostly noise, and may be 0.
                double share =
                        Math.log(coarse.error / TARGET) / Math.log(coarse.error / Math.max(fine.error, TARGET / 2));
                return new EqualError(
                        coarse.calls * Math.pow(fine.calls / coarse.calls, share),
                        coarse.seconds * Math.pow(fine.seconds / coarse.seconds, share),
                        TARGET);
            }
            coarse = fine;
        }
        return coarse;
    }

    private static Model model() {
        return Models.named("dpp:" + ITEMS);
    }

    private static Localization localization() {
        return Localization.of(model());
    }

    private static EqualError measure(Sampler sampler) {
        Check check = Check.of(model());
        try (Workers caller = Workers.platformThreads(1)) {
            check.run(() -> sampler, DRAWS / 10, caller); // The clock's warm-up.
            long callsBefore = sampler.cost().oracleCalls();
            long start = System.nanoTime();
            Check.Result result = check.run(() -> sampler, DRAWS, caller);
            double seconds = (System.nanoTime() - start) / 1e9;
            // Bias and sampling noise add like the sides of a right triangle, so their difference understates the bias.
            double error = Math.sqrt(result.error() * (result.error() + 2 * result.floor()));
            return new EqualError(
                    (double) (sampler.cost().oracleCalls() - callsBefore) / DRAWS, seconds / DRAWS, error);
        }
    }
}
