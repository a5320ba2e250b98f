package org.tiltwalk.cli.ising;

import java.util.Arrays;
import java.util.List;
import org.tiltwalk.cli.family.Conditions;
import org.tiltwalk.cli.family.Family;
import org.tiltwalk.cli.family.Problem;
import org.tiltwalk.cli.family.Question;
import org.tiltwalk.cli.graph.input.GraphFile;
import org.tiltwalk.cli.graph.input.GraphOptions;
import org.tiltwalk.cli.graph.input.GraphReader;
import org.tiltwalk.cli.graph.input.Weights;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.ising.Ising;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Spins on a graph's vertices, coupled along its edges. A loop is a field. */
public final class IsingFamily implements Family {
    @Option(names = "--beta", paramLabel = "B", description = "The inverse temperature. Default: 1.")
    private double beta = 1;

    @Option(names = "--energy", description = "The numbers are energies, of the opposite sign, as in Gset and D-Wave.")
    private boolean energy;

    @Mixin
    private final Conditions conditions = new Conditions();

    @Mixin
    private final GraphOptions options = new GraphOptions();

    private final ChainOptions chains = new ChainOptions();

    @Override
    public Problem load(Request request) {
        chains.validate();
        GraphFile file = new GraphReader(request.file(), options, Weights.SIGNED, request.streams()::note).undirected();
        double[] numbers = file.weights();
        double[] couplings = new double[file.edgeCount()];
        Arrays.setAll(couplings, edge -> (energy ? -1 : 1) * (numbers == null ? 1 : numbers[edge]));
        Graph graph = file.unweighted();
        Ising model = Ising.of(graph, couplings).withBeta(beta);
        SpinItems items = new SpinItems(file);
        double[] field = conditions.field(items, request.streams());
        return new IsingProblem(field == null ? model : model.tilt(field), items, graph, chains, request.streams());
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
            case BEST -> List.of(this, chains.run);
            case COUNT, SCORE -> List.of(this);
        };
    }

    @Override
    public List<String> ownMethods() {
        return List.of(ChainOptions.GLAUBER, ChainOptions.TEMPERING);
    }
}
