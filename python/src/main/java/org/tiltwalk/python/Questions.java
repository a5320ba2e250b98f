package org.tiltwalk.python;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Countable;
import org.tiltwalk.Distribution;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.MarginalEstimate;
import org.tiltwalk.Maximizable;
import org.tiltwalk.Model;
import org.tiltwalk.Sampler;
import org.tiltwalk.check.Check;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.dpp.Objective;
import org.tiltwalk.euler.EulerTours;
import org.tiltwalk.fit.Fit;
import org.tiltwalk.ising.Ising;
import org.tiltwalk.method.DppOptions;
import org.tiltwalk.method.Options;
import org.tiltwalk.method.Sampling;
import org.tiltwalk.method.ThermalPoint;

/** A law, and what can be asked of it. A question's {@code threads} overrule those that the law was made with. */
public final class Questions {
    private static final String EVERY_EDGE = "every tour holds every edge, and only their order is random";

    private final Distribution law;
    private final @Nullable EulerTours tours;
    private final @Nullable Integer ownThreads;

    Questions(Distribution law, @Nullable EulerTours tours, @Nullable Integer threads) {
        this.law = law;
        this.tours = tours;
        ownThreads = threads;
    }

    /** Makes a law, and fits it to any target. */
    static Questions about(Supplier<Distribution> law, ConditionKeywords conditions, @Nullable Integer threads) {
        return Calls.on(threads, () -> new Questions(conditions.fitted(law.get()), null, threads));
    }

    public int items() {
        return tours == null ? law.items() : tours.items();
    }

    public Questions given(ConditionKeywords conditions) {
        return about(() -> conditions.tilted(subsets()), conditions, ownThreads);
    }

    /** The draws, packed as {@link MethodKeywords#draw} says. */
    public int[] sample(
            int draws, long first, @Nullable Long seed, @Nullable MethodKeywords given, @Nullable Integer threads) {
        MethodKeywords method = orNone(given);
        method.options.requireToleranceUsed(law instanceof Dpp);
        return on(threads, () -> method.draw(draws, first, samplers(method, Calls.seed(seed))));
    }

    public String method(@Nullable MethodKeywords given) {
        return on(null, () -> orNone(given).sampling().methodFor(law).toString());
    }

    public MarginalEstimate marginals(
            @Nullable Integer draws, @Nullable Long seed, @Nullable MethodKeywords given, @Nullable Integer threads) {
        Options.atLeast("--draws", draws, 1);
        MarginalEstimate marginals = on(threads, () -> {
            if (law instanceof Ising ising) {
                return orNone(given).sampling().marginals(ising, draws == null ? 0 : draws, Calls.seed(seed));
            }
            Options.refuse("--method", given, "to draws, and to the marginals of spins");
            if (draws != null) {
                return model().estimateMarginals(Calls.seed(seed), draws);
            }
            return subsets() instanceof Model model && !model.hasExactMarginals()
                    ? model.marginals(Calls.seed(seed))
                    : MarginalEstimate.exact(law.marginals());
        });
        if (!marginals.isExact()) {
            Calls.note("the marginals are estimated from " + marginals.states() + " states");
        }
        return marginals;
    }

    public double[][] pairs(@Nullable Integer threads) {
        return on(threads, () -> subsets().pairMarginals());
    }

    public int[] best(
            @Nullable String objective, @Nullable Long seed, @Nullable Integer sweeps, @Nullable Integer threads) {
        Options.refuse("--objective", law instanceof Dpp ? null : objective, "to a DPP with repulsion");
        Options.refuse("--spin-sweeps", law instanceof Ising ? null : sweeps, "to spins");
        return on(threads, () -> switch (subsets()) {
            case Dpp dpp -> DppOptions.best(objective == null ? dpp : dpp.withObjective(Objective.named(objective)));
            case Ising ising ->
                (sweeps == null ? ising.best(Calls.seed(seed)) : ising.best(Calls.seed(seed), sweeps)).draw();
            case Maximizable maximizable -> maximizable.best();
            default -> throw onlyAnOracle();
        });
    }

    public boolean isBestProved() {
        return on(null, () -> subsets() instanceof Maximizable maximizable && maximizable.isBestProved());
    }

    /** The count in two's complement, big-endian, or no bytes if it is not known exactly. */
    public byte[] exactCount(@Nullable Integer threads) {
        return on(
                threads,
                () -> countable().exactCount().map(BigInteger::toByteArray).orElse(new byte[0]));
    }

    public double logCount(@Nullable Integer threads) {
        return on(threads, () -> countable().logNormalizer());
    }

    public double score(int[] draw) {
        return on(null, () -> tours == null ? model().logProbability(draw) : tours.logProbability(draw));
    }

    public double[] fitTarget(double[] target, @Nullable Integer threads) {
        return on(threads, () -> ConditionKeywords.fit(subsets(), target));
    }

    public double[] fitObserved(int[][] draws, @Nullable Integer threads) {
        return on(threads, () -> Fit.toDraws(subsets(), List.of(draws)).field());
    }

    /** A check, and whether its error is within the tolerance. */
    public record Verdict(Check.Result result, boolean passed) {}

    /** A tour is measured by its tree of last exits. */
    public Verdict check(int draws, @Nullable Long seed, @Nullable MethodKeywords given, @Nullable Integer threads) {
        Check.Result result = on(threads, () -> {
            Supplier<Sampler> samplers = samplers(orNone(given), Calls.seed(seed));
            EulerTours measured = tours;
            return Check.of(law)
                    .run(
                            measured == null ? samplers : () -> measured.lastExits(samplers.get()),
                            draws,
                            Calls.workers());
        });
        return new Verdict(result, !result.exceeds(orNone(given).options.toleranceOrDefault()));
    }

    public double energy(int[] draw) {
        return ((Ising) law).energy(draw);
    }

    /** At the model's own β, if none are given. */
    public List<ThermalPoint> observe(
            double @Nullable [] betas,
            @Nullable Integer draws,
            @Nullable Long seed,
            @Nullable MethodKeywords given,
            @Nullable Integer threads) {
        Ising ising = (Ising) law;
        double[] wanted = betas == null ? new double[] {ising.beta()} : betas;
        int states = draws == null ? 0 : draws;
        return on(threads, () -> orNone(given).sampling().observe(ising, wanted, states, _ -> {}, Calls.seed(seed)));
    }

    private Supplier<Sampler> samplers(MethodKeywords method, long seed) {
        Sampling sampling = method.sampling();
        EulerTours own = tours;
        return own == null ? () -> sampling.sampler(law, seed) : () -> sampling.sampler(own, seed);
    }

    private <T> T on(@Nullable Integer threads, Supplier<T> question) {
        return Calls.on(threads == null ? ownThreads : threads, question);
    }

    private static MethodKeywords orNone(@Nullable MethodKeywords given) {
        return given == null ? MethodKeywords.NONE : given;
    }

    private Distribution subsets() {
        if (tours != null) {
            throw new InvalidInputException("this does not apply to tours: " + EVERY_EDGE);
        }
        return law;
    }

    private Model model() {
        if (subsets() instanceof Model model) {
            return model;
        }
        throw onlyAnOracle();
    }

    private Countable countable() {
        return tours == null ? model() : tours;
    }

    private static InvalidInputException onlyAnOracle() {
        return new InvalidInputException("a law that is known only by its oracle has no answer to this question");
    }
}
