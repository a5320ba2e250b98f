package org.tiltwalk.check;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tiltwalk.Distribution;
import org.tiltwalk.Sampler;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.Require;

/**
 * Measures a sampler's error against exact values from a distribution's oracle. With few possible draws, that is the
 * total variation from all their probabilities. Otherwise it is the largest error in a marginal or a pair's
 * probability, which the total variation cannot be under.
 */
public final class Check {
    private static final int DRAWS_PER_TASK = 16;

    /** What was compared. */
    public enum Statistic {
        TOTAL_VARIATION,
        MARGINALS_AND_PAIRS
    }

    /**
     * A measured error. An exact sampler's is above {@code margin} less than once in 10,000 checks.
     *
     * @param outcomes the possible draws, or the marginals and pairs, that were compared
     * @param error the statistic less its floor, and at least 0
     * @param floor the part of the statistic that the finite number of draws explains
     * @param margin how far above the true error {@code error} may be by chance
     * @param blindness how far above a tolerance the true error must be for {@link #exceeds} to be sure to tell
     * @param impossibleDraws the draws that were seen to be outside the support
     */
    public record Result(
            Statistic statistic,
            int outcomes,
            long draws,
            double error,
            double floor,
            double margin,
            double blindness,
            long impossibleDraws,
            Sampler.Cost cost) {
        /** Whether the error is above a tolerance by more than chance explains. */
        public boolean exceeds(double tolerance) {
            return error - margin > tolerance;
        }

        /** The least error that this check was sure to find above a tolerance. */
        public double detectable(double tolerance) {
            return Math.min(1, tolerance + blindness);
        }
    }

    private final Reference reference;

    private Check(Reference reference) {
        this.reference = reference;
    }

    /** Computes the exact values, which any number of checks can then use. */
    public static Check of(Distribution distribution) {
        Reference enumerated = EnumeratedLaw.ifSmall(distribution);
        return new Check(enumerated == null ? new PairStatistics(distribution) : enumerated);
    }

    public Statistic statistic() {
        return reference instanceof EnumeratedLaw ? Statistic.TOTAL_VARIATION : Statistic.MARGINALS_AND_PAIRS;
    }

    /** Checks the first {@code draws} draws of a sequence. Each worker gets a sampler of it from {@code samplers}. */
    public Result run(Supplier<? extends Sampler> samplers, int draws, Workers workers) {
        Require.that(draws >= 1, "a check needs at least one draw", draws);
        Tally[] tallies = Stream.generate(() -> new Tally(samplers.get()))
                .limit(workers.threads())
                .toArray(Tally[]::new);
        workers.run(Math.ceilDiv(draws, DRAWS_PER_TASK), (worker, task) -> {
            int first = task * DRAWS_PER_TASK;
            tallies[worker].count(first, Math.min(DRAWS_PER_TASK, draws - first));
        });
        long[] counts = new long[reference.counters()];
        Arrays.setAll(
                counts,
                c -> Arrays.stream(tallies).mapToLong(tally -> tally.counts[c]).sum());
        // The set-up counts once, so that the cost does not depend on the workers.
        Sampler.Cost cost = Arrays.stream(tallies).map(Tally::costOfDraws).reduce(tallies[0].setUp, Sampler.Cost::plus);
        return reference.judge(counts, draws, cost);
    }

    private final class Tally {
        private final Sampler sampler;
        private final Sampler.Cost setUp;
        private final int[] draw;
        private final long[] counts = new long[reference.counters()];

        Tally(Sampler sampler) {
            this.sampler = sampler;
            setUp = sampler.cost();
            draw = new int[sampler.maxSize()];
        }

        Sampler.Cost costOfDraws() {
            Sampler.Cost all = sampler.cost();
            return new Sampler.Cost(
                    all.oracleCalls() - setUp.oracleCalls(),
                    all.rounds() - setUp.rounds(),
                    all.finishCalls() - setUp.finishCalls());
        }

        void count(int first, int draws) {
            sampler.seek(first).expect(first, (long) first + draws);
            for (int k = 0; k < draws; k++) {
                reference.count(draw, sampler.sample(draw), counts);
            }
        }
    }
}
