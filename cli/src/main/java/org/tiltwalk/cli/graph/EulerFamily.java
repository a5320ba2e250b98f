package org.tiltwalk.cli.graph;

import org.jspecify.annotations.Nullable;
import org.tiltwalk.Model;
import org.tiltwalk.Sampler;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.family.Family;
import org.tiltwalk.cli.family.Items;
import org.tiltwalk.cli.family.Problem;
import org.tiltwalk.cli.family.Question;
import org.tiltwalk.cli.graph.input.GraphReader;
import org.tiltwalk.cli.graph.input.edges.GraphFile;
import org.tiltwalk.cli.graph.input.options.GraphOptions;
import org.tiltwalk.cli.graph.input.options.WeightMeaning;
import org.tiltwalk.euler.EulerTours;
import org.tiltwalk.method.Sampling;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Eulerian tours of a directed graph. */
public final class EulerFamily implements Family {
    private static final String EVERY_EDGE = "every tour holds every edge, and only their order is random";
    private static final String NO_PICTURE = "--plot has no picture of a tour; --format csv lists its edges in order";

    @Option(
            names = {"--field", "--include", "--exclude"},
            hidden = true)
    private String @Nullable [] conditions;

    @Mixin
    private final GraphOptions options = new GraphOptions();

    @Override
    public Problem load(Request request) {
        if (conditions != null || request.target() != null) {
            throw new InputException("--field, --target, --include and --exclude do not apply to euler: " + EVERY_EDGE);
        }
        if (request.question() == Question.MARGINALS) {
            throw new InputException("euler has no marginals to speak of: " + EVERY_EDGE);
        }
        if (request.question() == Question.BEST) {
            throw new InputException("euler has no best draw: all tours are equally likely; use sample");
        }
        if (request.plots() && request.question() == Question.SAMPLE) {
            throw new InputException(NO_PICTURE);
        }
        GraphFile file =
                new GraphReader(request.file(), options, WeightMeaning.NONE, request.streams()::note).directed();
        boolean measured = request.question() == Question.CHECK || request.question() == Question.COMPARE;
        if (measured) {
            request.streams().note("a tour is measured by its tree of last exits, whose law is known");
        }
        return new EulerProblem(EulerTours.of(file.unweighted()), new EdgeItems(file, true, "weight"), measured);
    }

    @Override
    public String example() {
        return "examples/streets.txt";
    }

    /** A tour is not a subset of the edges, so {@code check} and {@code compare} measure its tree of last exits. */
    private record EulerProblem(EulerTours countable, Items items, boolean measured) implements Problem {
        @Override
        public Model model() {
            return countable.lastExits();
        }

        @Override
        public Sampler sampler(Sampling sampling, long seed) {
            Sampler tours = sampling.sampler(countable, seed);
            return measured ? countable.lastExits(tours) : tours;
        }

        @Override
        public double score(int[] draw) {
            return countable.logProbability(draw);
        }

        @Override
        public String plot(int[] draw) {
            throw new InputException(NO_PICTURE);
        }
    }
}
