package org.tiltwalk.cli.ising;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.command.Options;
import org.tiltwalk.cli.command.RunOptions;
import org.tiltwalk.cli.family.Method;
import picocli.CommandLine.Option;

/** The options for models that have no exact answer. Each question takes the parts that mean something to it. */
final class ChainOptions {
    static final String AUTO = "auto";
    static final String GLAUBER = "glauber";
    static final String TEMPERING = "tempering";

    @Option(
            names = "--spin-sweeps",
            paramLabel = "N",
            description = "Sweeps a draw for glauber and tempering, or after localize. Nothing then checks convergence."
                    + " Default: until independent replicas agree.")
    @Nullable
    Integer sweeps;

    final Estimate estimate = new Estimate();
    final RunOptions run = new RunOptions();

    /** How marginals are estimated. */
    static final class Estimate {
        @Option(
                names = "--method",
                paramLabel = "NAME",
                description = "auto (the default), exact, glauber or tempering.")
        String method = AUTO;

        @Option(names = "--draws", paramLabel = "N", description = "The draws behind an estimate. Default: 1024.")
        int draws = 1024;
    }

    void validate() {
        Options.atLeast("--spin-sweeps", sweeps, 0);
        Options.atLeast("--draws", estimate.draws, 2);
        estimate.method = Options.oneOf("--method", estimate.method, List.of(AUTO, Method.EXACT, GLAUBER, TEMPERING));
    }
}
