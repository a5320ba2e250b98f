package org.tiltwalk.cli.ising;

import org.tiltwalk.cli.family.Conditions;
import org.tiltwalk.cli.graph.input.GraphReader;
import org.tiltwalk.cli.graph.input.edges.GraphFile;
import org.tiltwalk.cli.graph.input.options.GraphOptions;
import org.tiltwalk.cli.graph.input.options.WeightMeaning;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.ising.Ising;
import org.tiltwalk.method.GraphModels;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that turn a file into an Ising model: a picocli mixin. */
final class IsingInput {
    @Option(names = "--energy", description = "The numbers are energies, of the opposite sign, as in Gset and D-Wave.")
    private boolean energy;

    @Option(
            names = "--qubo",
            description =
                    "The variables are 0 or 1, and a line u v q adds q x_u x_v to the energy. A draw lists the ones.")
    private boolean qubo;

    @Mixin
    private final Conditions conditions = new Conditions();

    @Mixin
    private final GraphOptions options = new GraphOptions();

    /** A file's model at β = 1, with the conditions applied. */
    record Loaded(Ising model, SpinItems items, Graph graph) {}

    Loaded load(Source source, Streams streams) {
        WeightMeaning meaning = qubo ? WeightMeaning.QUBO : WeightMeaning.SIGNED;
        GraphFile file = new GraphReader(source, options, meaning, streams::note).undirected();
        Graph graph = file.unweighted();
        Ising model = GraphModels.ising(graph, file.weights(), energy, qubo);
        SpinItems items = new SpinItems(file, qubo);
        double[] field = conditions.field(items, streams);
        return new Loaded(field == null ? model : model.tilt(field), items, graph);
    }
}
