package org.tiltwalk.method;

import static org.tiltwalk.method.SamplingMethod.AUTO;
import static org.tiltwalk.method.SamplingMethod.CHAIN;
import static org.tiltwalk.method.SamplingMethod.EXACT;
import static org.tiltwalk.method.SamplingMethod.REVEAL;
import static org.tiltwalk.method.SamplingMethod.WALK;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Distribution;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.MarginalEstimate;
import org.tiltwalk.Model;
import org.tiltwalk.Sampler;
import org.tiltwalk.SamplingException;
import org.tiltwalk.Workers;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.euler.EulerTours;
import org.tiltwalk.ising.Ising;
import org.tiltwalk.ising.MarkovChain;
import org.tiltwalk.ising.Observables;
import org.tiltwalk.localize.ChainSampler;
import org.tiltwalk.localize.Localization;
import org.tiltwalk.localize.RevealSampler;

/**
 * A method and its options, which can be applied to any model. It is immutable: each option returns a copy. A method
 * ignores the options that mean nothing to it.
 *
 * @param method the one that was asked for; see {@link #methodFor}
 * @param sweeps null to let a pilot run choose
 * @param localization null for the default one
 */
public record Sampling(
        SamplingMethod method,
        double tolerance,
        @Nullable Integer sweeps,
        @Nullable BiFunction<Distribution, Long, Sampler> localization) {
    public static Sampling by(SamplingMethod method) {
        return new Sampling(method, Localization.DEFAULT_TOLERANCE, null, null);
    }

    /** The total-variation distance that the walk and the default localization stay within. */
    public Sampling withTolerance(double tolerance) {
        return new Sampling(method, tolerance, sweeps, localization);
    }

    /** The sweeps of an Ising model's Markov chain, or of its finish after localization. Nothing then checks them. */
    public Sampling withSweeps(int sweeps) {
        return new Sampling(method, tolerance, sweeps, localization);
    }

    /** A localization of your own, such as {@code (law, seed) -> Localization.of(law).steps(50).sampler(seed)}. */
    public Sampling withLocalization(BiFunction<Distribution, Long, Sampler> localization) {
        return new Sampling(method, tolerance, sweeps, localization);
    }

    /**
     * The method that draws from this law, which is never {@code AUTO}.
     *
     * @throws InvalidInputException if the method that was asked for cannot
     * @throws SamplingException as {@link #markovChain} does
     */
    public SamplingMethod methodFor(Distribution law) {
        if (!method.family.isInstance(law) || (method == EXACT && !(law instanceof Model))) {
            throw new InvalidInputException(
                    "the method " + method + " cannot sample this model; use reveal or localize");
        } else if (law instanceof Ising ising) {
            Optional<MarkovChain> chain = markovChain(ising);
            return chain.isPresent()
                    ? SamplingMethod.valueOf(chain.get().kind().name())
                    : method == AUTO ? EXACT : method;
        } else if (method != AUTO) {
            return method;
        }
        return law instanceof Dpp dpp && !dpp.isExact() ? WALK : law instanceof Model ? EXACT : REVEAL;
    }

    /**
     * The Markov chain that draws and estimates for this model, with its length settled; empty if the method needs none.
     *
     * @throws InvalidInputException if the method needs exact answers, and the model is past their limit
     * @throws SamplingException if the chain's replicas do not come to agree
     */
    public Optional<MarkovChain> markovChain(Ising model) {
        if (method == EXACT && !model.isExact() && !model.isPlanar()) {
            throw pastTheLimit("exact answers", ", and planar models with no fields");
        } else if ((method == REVEAL || method == CHAIN) && !model.isExact()) {
            throw pastTheLimit("an exact oracle", "");
        } else if (method.family != Ising.class && (method != AUTO || model.isExact())) {
            return Optional.empty();
        } else if (method == AUTO && sweeps == null) {
            return model.defaultChain();
        }
        MarkovChain chain = method == AUTO ? model.glauber() : model.chain(MarkovChain.Kind.valueOf(method.name()));
        chain.temperatures(); // so that a chain which cannot be set up fails here, whatever its length
        return Optional.of(chain.withSweeps(sweeps == null ? chain.sweeps() : sweeps));
    }

    private InvalidInputException pastTheLimit(String need, String more) {
        return new InvalidInputException("the method " + method + " needs " + need + ", and this model is past the"
                + " limit, which allows any 24 spins, chains, trees and narrow grids" + more + "; use "
                + String.join(", ", SamplingMethod.namesOf(Ising.class)) + " or auto");
    }

    /** A model's thermal averages over at least this many states, where 0 is the default number. */
    public Observables observe(Ising model, int states, long seed) {
        return markovChain(model)
                .map(chain -> chain.observe(seed, states))
                .orElseGet(() -> model.observeByExactDraws(seed, states));
    }

    /**
     * Thermal averages at each inverse temperature, one at a time on each of the {@linkplain Workers#call lent workers}.
     * Each β has noise of its own, so that the errors of the points are independent.
     *
     * @param done is told of each point as it is finished, on any thread
     * @throws SamplingException naming the β at which no chain converges
     */
    public List<ThermalPoint> observe(Ising model, double[] betas, int states, Consumer<ThermalPoint> done, long seed) {
        Arrays.stream(betas).forEach(model::withBeta); // refuses a bad β before any work
        ThermalPoint[] points = new ThermalPoint[betas.length];
        Workers.runLent(betas.length, (_, k) -> {
            Ising own = model.withBeta(betas[k]);
            try {
                Observables averages = observe(own, states, seed ^ Double.doubleToLongBits(betas[k]));
                points[k] = new ThermalPoint(betas[k], methodFor(own), averages);
            } catch (SamplingException failure) {
                throw new SamplingException(
                        "at β = "
                                + BigDecimal.valueOf(betas[k])
                                        .stripTrailingZeros()
                                        .toPlainString() + ", " + failure.getMessage(),
                        failure);
            }
            done.accept(points[k]);
        });
        return List.of(points);
    }

    /** Whether this method needs no draws for the model's marginals. */
    public boolean knowsMarginals(Ising model) {
        return model.knowsMarginals()
                && ((method == AUTO && sweeps == null) || markovChain(model).isEmpty());
    }

    /** A model's marginals: exact if it {@link #knowsMarginals}, and otherwise averaged as {@link #observe} does. */
    public MarginalEstimate marginals(Ising model, int states, long seed) {
        return knowsMarginals(model)
                ? model.marginals(seed)
                : markovChain(model)
                        .map(chain -> chain.estimateMarginals(seed, states))
                        .orElseGet(() -> model.estimateMarginalsByExactDraws(seed, states));
    }

    /** A sampler for one thread. The law keeps the set-up that its samplers share. */
    public Sampler sampler(Distribution law, long seed) {
        return switch (methodFor(law)) {
            case AUTO, EXACT ->
                switch (law) {
                    case Dpp dpp -> dpp.exactSampler(seed);
                    case Ising ising -> ising.exactSampler(seed);
                    default -> ((Model) law).sampler(seed);
                };
            case LOCALIZE -> {
                if (law instanceof Ising ising) {
                    yield sweeps == null
                            ? ising.localize(this::localize, seed)
                            : ising.localize(this::localize, seed, sweeps);
                }
                yield localize(law, seed);
            }
            case REVEAL -> RevealSampler.of(law, seed);
            case CHAIN -> ChainSampler.of(law, seed);
            case WALK -> ((Dpp) law).walkSampler(seed, tolerance);
            case GLAUBER, CLUSTER, JUMPS, TEMPERING ->
                markovChain((Ising) law).orElseThrow().sampler(seed);
        };
    }

    /** A sampler of tours, for one thread. */
    public Sampler sampler(EulerTours tours, long seed) {
        return method == AUTO || method == EXACT ? tours.sampler(seed) : tours.sampler(seed, this::sampler);
    }

    private Sampler localize(Distribution law, long seed) {
        return localization != null
                ? localization.apply(law, seed)
                : Localization.of(law).tolerance(tolerance).sampler(seed);
    }
}
