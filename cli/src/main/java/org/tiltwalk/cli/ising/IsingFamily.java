package org.tiltwalk.cli.ising;

import java.util.List;
import org.tiltwalk.cli.family.Family;
import org.tiltwalk.cli.family.Problem;
import org.tiltwalk.cli.family.Question;
import org.tiltwalk.ising.Ising;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Spins on a graph's vertices, coupled along its edges. A loop is a field. */
public final class IsingFamily implements Family {
    @Option(names = "--beta", paramLabel = "B", description = "The inverse temperature. Default: 1.")
    private double beta = 1;

    @Mixin
    private final IsingInput input = new IsingInput();

    private final SpinChainOptions chains = new SpinChainOptions();

    @Override
    public Problem load(Request request) {
        chains.validate();
        IsingInput.Loaded loaded = input.load(request.file(), request.streams());
        Ising model = loaded.model().withBeta(beta);
        return new IsingProblem(model, loaded.items(), loaded.graph(), chains, new DrawMeans(model), request.streams());
    }

    @Override
    public String example() {
        return "examples/spins.txt --beta 0.5";
    }

    @Override
    public List<Object> options(Question question) {
        return switch (question) {
            case SAMPLE, CHECK, COMPARE -> List.of(this, chains);
            case MARGINALS -> List.of(this, chains, chains.estimate, chains.run);
            case BEST -> List.of(this, chains, chains.run);
            case COUNT, SCORE -> List.of(this);
        };
    }

    @Override
    public List<String> ownMethods() {
        return SpinChainOptions.CHAINS;
    }
}
