package org.tiltwalk.check;

import java.util.Arrays;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tiltwalk.Sampler;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.internal.Require;
import org.tiltwalk.internal.Roots;

/**
 * How often two samplers on the same noise gave different draws. The chance of that is at least the total variation
 * between their laws, for any number of items. So against {@code Localization.referenceSampler}, it bounds a method's
 * error, to the extent that the far finer run is right.
 */
public record Coupling(long draws, long differing) {
    private static final double RISK = 0.05;

    /** Compares the first {@code draws} draws of two sequences. Each worker gets its own sampler of each. */
    public static Coupling run(
            Supplier<? extends Sampler> first, Supplier<? extends Sampler> second, int draws, Workers workers) {
        Require.that(draws >= 1, "a coupling needs at least one draw", draws);
        Sampler[][] pairs = Stream.generate(() -> new Sampler[] {first.get(), second.get()})
                .limit(workers.threads())
                .toArray(Sampler[][]::new);
        LongAdder differing = new LongAdder();
        workers.run(draws, (worker, draw) -> {
            if (!Arrays.equals(
                    pairs[worker][0].seek(draw).sample(),
                    pairs[worker][1].seek(draw).sample())) {
                differing.increment();
            }
        });
        return new Coupling(draws, differing.sum());
    }

    /** The one-sided 95% Clopper-Pearson limit of the chance of differing. */
    public double upperBound() {
        return Roots.bisect(chance -> logChanceOfSoFew(chance) > Math.log(RISK), 1, 40);
    }

    private double logChanceOfSoFew(double chance) {
        double term = (double) draws * Math.log1p(-chance);
        double sum = term;
        for (long k = 1; k <= differing; k++) {
            term += Math.log((double) (draws - k + 1) / (double) k * chance / (1 - chance));
            sum = LogSpace.add(sum, term);
        }
        return sum;
    }
}
