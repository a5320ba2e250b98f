package org.tiltwalk.cli.ising;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.SamplingException;
import org.tiltwalk.cli.command.Options;
import org.tiltwalk.cli.command.RunOptions;
import org.tiltwalk.cli.family.Method;
import org.tiltwalk.ising.Ising;
import org.tiltwalk.ising.MarkovChain;
import org.tiltwalk.ising.MarkovChain.Kind;
import picocli.CommandLine.Option;

/** The options for models that have no exact answer. Each question takes the parts that mean something to it. */
final class SpinChainOptions {
    static final String AUTO = "auto";
    static final List<String> CHAINS =
            Arrays.stream(Kind.values()).map(Options::word).toList();

    @Option(
            names = "--spin-sweeps",
            paramLabel = "N",
            description =
                    "Sweeps of a Markov chain for each draw, before an estimate, or after localize. Nothing then"
                            + " checks convergence. Default: until independent replicas agree. For best, the length of annealing.")
    @Nullable
    Integer sweeps;

    final Estimate estimate = new Estimate();
    final RunOptions run = new RunOptions();

    /** How marginals and observables are estimated. */
    static final class Estimate {
        @Option(
                names = "--method",
                paramLabel = "NAME",
                description = "auto (the default), exact, glauber, cluster, jumps or tempering.")
        String method = AUTO;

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
                Stream.concat(Stream.of(AUTO, Method.EXACT), CHAINS.stream()).toList());
    }

    /** Whether an estimate needs no chain. */
    boolean estimatesExactly(Ising model) {
        boolean exact = estimate.method.equals(Method.EXACT) || (estimate.method.equals(AUTO) && model.isExact());
        if (exact) {
            Options.refuse("--spin-sweeps", sweeps, "with a Markov chain, such as --method glauber");
        }
        return exact;
    }

    /**
     * The chain of that name, or for auto the one that converges soonest, with its length settled.
     *
     * @throws SamplingException with the options that get round it, if its replicas do not come to agree
     */
    MarkovChain chain(Ising model, String method) {
        boolean auto = method.equals(AUTO);
        try {
            if (auto && sweeps == null) {
                return model.convergedChain();
            }
            MarkovChain chain = auto ? model.glauber() : model.chain(Kind.valueOf(method.toUpperCase(Locale.ROOT)));
            chain.temperatures();
            return chain.withSweeps(sweeps == null ? chain.sweeps() : sweeps);
        } catch (SamplingException failure) {
            throw new SamplingException(
                    failure.getMessage() + ". " + (auto ? "Lower" : "Try --method auto, lower")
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
