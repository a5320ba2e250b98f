package org.tiltwalk.cli.ising;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.SamplingException;
import org.tiltwalk.cli.command.SeedOption;
import org.tiltwalk.ising.Ising;
import org.tiltwalk.ising.MarkovChain;
import org.tiltwalk.method.Options;
import org.tiltwalk.method.Sampling;
import org.tiltwalk.method.SamplingMethod;
import picocli.CommandLine.Option;

/** The options for models that have no exact answer. Each question takes the parts that mean something to it. */
final class SpinChainOptions {
    static final List<String> CHAINS = SamplingMethod.namesOf(Ising.class);

    @Option(
            names = "--spin-sweeps",
            paramLabel = "N",
            description =
                    "Sweeps of a Markov chain for each draw, before an estimate, or after localize. Nothing then"
                            + " checks convergence. Default: until independent replicas agree. For best, the length of annealing.")
    @Nullable
    Integer sweeps;

    final Estimate estimate = new Estimate();
    final SeedOption run = new SeedOption();

    /** How marginals and observables are estimated. */
    static final class Estimate {
        @Option(
                names = "--method",
                paramLabel = "NAME",
                description = "auto (the default), exact, glauber, cluster, jumps or tempering.")
        private String method = "auto";

        @Option(
                names = "--draws",
                paramLabel = "N",
                description = "Average over at least N states. Default: from 1024 up, more for a smaller model.")
        @Nullable
        Integer draws;

        /** The least number of states to average, or 0 for the library's default. */
        int states() {
            return draws == null ? 0 : draws;
        }
    }

    void validate() {
        Options.atLeast("--spin-sweeps", sweeps, 0);
        Options.atLeast("--draws", estimate.draws, 2);
        estimate.method = Options.oneOf(
                "--method",
                estimate.method,
                Stream.concat(Stream.of("auto", "exact"), CHAINS.stream()).toList());
    }

    Sampling withSweeps(Sampling sampling) {
        return sweeps == null ? sampling : sampling.withSweeps(sweeps);
    }

    /** The method that estimates marginals and observables. */
    Sampling estimator() {
        return withSweeps(Sampling.by(SamplingMethod.named(estimate.method)));
    }

    /** The library's choice of chain, with refusals that name the options. */
    Optional<MarkovChain> chain(Sampling sampling, Ising model) {
        Optional<MarkovChain> chain =
                explained(sampling, () -> withSweeps(sampling).markovChain(model));
        requireChainForSweeps(chain.isPresent() || sampling.method() == SamplingMethod.LOCALIZE);
        return chain;
    }

    void requireChainForSweeps(boolean hasChain) {
        if (!hasChain) {
            Options.refuse("--spin-sweeps", sweeps, "with a Markov chain, such as --method glauber");
        }
    }

    /** Asks the library, and adds the options that may help if it gives up. */
    <T> T explained(Sampling sampling, Supplier<T> question) {
        try {
            return question.get();
        } catch (SamplingException failure) {
            throw new SamplingException(
                    failure.getMessage() + ". "
                            + (sampling.method() == SamplingMethod.AUTO ? "Lower" : "Try --method auto, lower")
                            + " --beta, or pass --method glauber --spin-sweeps N for a result that nothing checks",
                    failure);
        }
    }

    String describe(MarkovChain chain) {
        return Options.word(chain.kind()) + ", " + chain.sweeps() + " sweeps, "
                + (sweeps == null
                        ? "after which independent replicas agree, though no search rules out a mode that they all miss"
                        : "with no check of convergence");
    }
}
