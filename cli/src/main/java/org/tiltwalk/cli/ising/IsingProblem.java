package org.tiltwalk.cli.ising;

import static org.tiltwalk.cli.ising.ChainOptions.GLAUBER;
import static org.tiltwalk.cli.ising.ChainOptions.TEMPERING;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongFunction;
import org.tiltwalk.Sampler;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.command.Options;
import org.tiltwalk.cli.family.Items;
import org.tiltwalk.cli.family.Method;
import org.tiltwalk.cli.family.Problem;
import org.tiltwalk.cli.graph.lattice.Pictures;
import org.tiltwalk.cli.io.Numbers;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.ising.Ising;
import org.tiltwalk.ising.MarginalEstimate;
import org.tiltwalk.ising.MarkovChain;

/** An Ising model's answers: exact where elimination is cheap, and else from Markov chains, with a note. */
final class IsingProblem implements Problem {
    private static final String WITH_CHAINS = "with --method glauber, tempering or localize";

    private final Ising model;
    private final Items items;
    private final Graph graph;
    private final ChainOptions options;
    private final Streams streams;
    private final Observables observables;

    IsingProblem(Ising model, Items items, Graph graph, ChainOptions options, Streams streams) {
        this.model = model;
        this.items = items;
        this.graph = graph;
        this.options = options;
        this.streams = streams;
        observables = new Observables(model);
    }

    @Override
    public Ising model() {
        return model;
    }

    @Override
    public Items items() {
        return items;
    }

    @Override
    public String autoMethod() {
        if (model.isExact()) {
            return Method.EXACT;
        }
        return options.sweeps != null || model.convergedChain().temperatures() == 1 ? GLAUBER : TEMPERING;
    }

    @Override
    public LongFunction<Sampler> samplers(Method method) {
        LongFunction<Sampler> samplers = unobserved(method);
        return seed -> observables.watch(samplers.apply(seed));
    }

    @Override
    public int drawsAtOnce(Method method) {
        return isChain(method.name()) ? chain(method.name()).batchSize() : 1;
    }

    @Override
    public Map<String, Object> afterSampling(Method method) {
        Map<String, Object> stats = new LinkedHashMap<>(observables.means());
        if (isChain(method.name())) {
            MarkovChain chain = chain(method.name());
            streams.note("the draws are approximate: " + describe(method.name(), chain));
            stats.put("spin_sweeps", chain.sweeps());
            stats.put("temperatures", chain.temperatures());
        } else if (!model.isExact()) {
            int sweeps =
                    options.sweeps != null ? options.sweeps : model.glauber().sweeps();
            streams.note("the draws are approximate: localization by message passing, which --tolerance does not"
                    + " bound, and then " + sweeps + " Glauber sweeps");
            stats.put("spin_sweeps", sweeps);
        }
        return stats;
    }

    @Override
    public Ising reference() {
        if (!model.isExact()) {
            throw new InputException("this model is past the limit of exact answers, so there is nothing to measure a"
                    + " method against; any 24 spins, chains, trees and narrow grids are within it");
        }
        return model;
    }

    @Override
    public Marginals marginals() {
        String method = options.estimate.method.equals(ChainOptions.AUTO) ? autoMethod() : options.estimate.method;
        if (!isChain(method)) {
            Options.refuse("--spin-sweeps", options.sweeps, "with --method glauber or tempering");
            return Problem.super.marginals();
        }
        MarkovChain chain = chain(method);
        MarginalEstimate estimate =
                model.estimateMarginals(chain.sampler(options.run.seed(streams)), options.estimate.draws);
        streams.note(
                "the marginals are estimates from " + options.estimate.draws + " draws: " + describe(method, chain));
        return new Marginals(estimate.probabilities(), estimate.standardErrors());
    }

    @Override
    public int[] best() {
        Ising.Best best = model.best(model.isExact() ? 0 : options.run.seed(streams));
        streams.note("energy " + Numbers.format(model.energy(best.draw()))
                + (best.isProved() ? "" : ", found by annealing; it is not proved best"));
        return best.draw();
    }

    @Override
    public String plot(int[] draw) {
        return Pictures.spins(graph, draw);
    }

    private LongFunction<Sampler> unobserved(Method method) {
        Integer sweeps = options.sweeps;
        if (isChain(method.name())) {
            return chain(method.name())::sampler;
        }
        if (method.name().equals(Method.LOCALIZE)) {
            LongFunction<Sampler> start = method.samplers(model);
            return seed -> sweeps == null
                    ? model.localize((_, same) -> start.apply(same), seed)
                    : model.localize((_, same) -> start.apply(same), seed, sweeps);
        }
        Options.refuse("--spin-sweeps", sweeps, WITH_CHAINS);
        if (method.name().equals(Method.EXACT)) {
            return model::exactSampler;
        }
        if (!model.isExact()) {
            throw new InputException(
                    "--method chain needs an exact oracle, and this model is too large for one; sample it "
                            + WITH_CHAINS);
        }
        return method.samplers(model);
    }

    private static boolean isChain(String method) {
        return method.equals(GLAUBER) || method.equals(TEMPERING);
    }

    private MarkovChain chain(String method) {
        MarkovChain chain = method.equals(GLAUBER) ? model.glauber() : model.tempering();
        return options.sweeps == null ? chain : chain.withSweeps(options.sweeps);
    }

    private String describe(String method, MarkovChain chain) {
        return method + ", " + chain.sweeps() + " sweeps each, "
                + (options.sweeps == null ? "after which independent replicas agree" : "with no check of convergence");
    }
}
