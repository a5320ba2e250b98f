package org.tiltwalk.jmh.workload;

import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.tiltwalk.Model;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.Workers;
import org.tiltwalk.localize.Distributions;
import org.tiltwalk.localize.Localization;

/** What localized draws cost in oracle calls, rounds and waiting. */
public final class Localized {
    private static final long SLEEP_NANOS = 2_000_000;
    private static final int SLEEPY_DRAWS = 30;

    private Localized() {}

    /** Returns one part of the cost of each of some draws at the default tolerance. */
    public static double[] costs(String model, boolean picard, int draws, ToLongFunction<Sampler.Cost> part) {
        try (Workers workers = Workers.platformThreads(2)) {
            Localization plain = Localization.of(Models.named(model));
            Sampler sampler = (picard ? plain.picard(workers).window(12) : plain).sampler(1);
            return growth(sampler, draws, () -> part.applyAsLong(sampler.cost()));
        }
    }

    /** Returns the calls of each of some draws by an exact method, which {@code sampler} makes for the model. */
    public static double[] calls(String model, Function<Model, Sampler> sampler, int draws) {
        Sampler made = sampler.apply(Models.named(model));
        return growth(made, draws, () -> made.cost().oracleCalls());
    }

    /** Returns the seconds that draws take if the oracle sleeps for each field: by Picard, or in sequence for 0 workers. */
    public static double[] sleepyLatencies(int workers) {
        Model model = Models.named("dpp:32");
        Localization plain =
                Localization.of(Distributions.fromOracles(model.items(), () -> new Sleepy(model.oracle())));
        try (Workers threads = Workers.platformThreads(Math.max(1, workers))) {
            Sampler sampler = (workers == 0 ? plain : plain.picard(threads)).sampler(1);
            sampler.sample(); // The first draw loads classes and starts threads.
            return growth(sampler, SLEEPY_DRAWS, () -> System.nanoTime() / 1e9);
        }
    }

    private static double[] growth(Sampler sampler, int draws, DoubleSupplier meter) {
        double[] growth = new double[draws];
        for (int draw = 0; draw < draws; draw++) {
            double before = meter.getAsDouble();
            sampler.sample();
            growth[draw] = meter.getAsDouble() - before;
        }
        return growth;
    }

    private record Sleepy(Oracle oracle) implements Oracle {
        @Override
        public int items() {
            return oracle.items();
        }

        @Override
        public void evaluate(double[][] fields, double[][] halfLogOdds, int count) {
            long end = System.nanoTime() + count * SLEEP_NANOS;
            oracle.evaluate(fields, halfLogOdds, count);
            while (System.nanoTime() - end < 0) {
                LockSupport.parkNanos(end - System.nanoTime());
            }
        }
    }
}
