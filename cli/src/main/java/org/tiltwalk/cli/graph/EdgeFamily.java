package org.tiltwalk.cli.graph;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.MarginalEstimate;
import org.tiltwalk.Model;
import org.tiltwalk.cli.command.SeedOption;
import org.tiltwalk.cli.family.Conditions;
import org.tiltwalk.cli.family.Family;
import org.tiltwalk.cli.family.Items;
import org.tiltwalk.cli.family.Problem;
import org.tiltwalk.cli.family.Question;
import org.tiltwalk.cli.graph.input.GraphReader;
import org.tiltwalk.cli.graph.input.edges.GraphFile;
import org.tiltwalk.cli.graph.input.options.GraphOptions;
import org.tiltwalk.cli.graph.input.options.WeightMeaning;
import org.tiltwalk.cli.graph.picture.GraphPictures;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.method.Options;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A family whose draws are sets of a graph's edges, weighed by the product of their weights. */
public final class EdgeFamily implements Family {
    private final EdgeStructure structure;
    private final EstimateOptions estimate = new EstimateOptions();

    @Option(names = "--log-weights", description = "The numbers are the natural logarithms of the weights.")
    private boolean logWeights;

    @Mixin
    private final Conditions conditions = new Conditions();

    @Mixin
    private final GraphOptions options = new GraphOptions();

    private static final class EstimateOptions {
        @Option(
                names = "--draws",
                paramLabel = "N",
                description =
                        "Estimate from N draws. Default: exact marginals, or 1000 draws if the graph is too large.")
        private @Nullable Integer draws;

        @Mixin
        private final SeedOption run = new SeedOption();

        MarginalEstimate marginals(Model model, Streams streams) {
            Options.atLeast("--draws", draws, 1);
            if (draws != null) {
                return model.estimateMarginals(run.seed(streams), draws);
            }
            MarginalEstimate marginals = model.marginals(model.hasExactMarginals() ? 0 : run.seed(streams));
            if (!marginals.isExact()) {
                streams.note("the graph is too large for exact marginals, so they are estimated from "
                        + marginals.states() + " draws; --draws N sets how many");
            }
            return marginals;
        }
    }

    public EdgeFamily(EdgeStructure structure) {
        this.structure = structure;
    }

    @Override
    public List<Object> options(Question question) {
        return question == Question.MARGINALS ? List.of(structure, this, estimate) : List.of(structure, this);
    }

    @Override
    public String example() {
        return structure.isDirected() ? "examples/sentence.txt --log-weights --root ROOT" : "examples/towns.csv";
    }

    @Override
    public Problem load(Request request) {
        GraphReader reader = new GraphReader(
                request.file(), options, logWeights ? WeightMeaning.LOG : WeightMeaning.PLAIN, request.streams()::note);
        GraphFile file = structure.isDirected() ? reader.directed() : reader.undirected();
        Graph graph = file.unweighted();
        double[] weights = file.weights();
        if (weights != null) {
            graph = logWeights ? graph.withLogWeights(weights) : graph.withWeights(weights);
        }
        EdgeItems items = new EdgeItems(file, structure.isDirected(), logWeights ? "log_weight" : "weight");
        double[] field = conditions.field(items, request.streams());
        Model all = structure.model(graph, file, request);
        return new EdgeProblem(field == null ? all : all.tilt(field), items, graph, this, request.streams());
    }

    private record EdgeProblem(Model model, Items items, Graph graph, EdgeFamily family, Streams streams)
            implements Problem {
        @Override
        public Problem tilt(double[] field) {
            return new EdgeProblem(model.tilt(field), items, graph, family, streams);
        }

        @Override
        public MarginalEstimate marginals() {
            return family.estimate.marginals(model, streams);
        }

        @Override
        public double[][] pairMarginals() {
            Options.refuse("--draws", family.estimate.draws, "without --pairs");
            return model.pairMarginals();
        }

        @Override
        public String plot(int[] draw) {
            return family.structure.plot(graph, draw);
        }

        @Override
        public Optional<String> plotMarginals(double[] probabilities) {
            return GraphPictures.edgeMarginals(graph, probabilities);
        }
    }
}
