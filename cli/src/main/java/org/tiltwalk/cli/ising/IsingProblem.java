package org.tiltwalk.cli.ising;

import java.util.Map;
import java.util.Optional;
import org.tiltwalk.MarginalEstimate;
import org.tiltwalk.Sampler;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.family.Items;
import org.tiltwalk.cli.family.Problem;
import org.tiltwalk.cli.graph.picture.GraphPictures;
import org.tiltwalk.cli.io.NumberText;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.ising.Ising;
import org.tiltwalk.ising.MarkovChain;
import org.tiltwalk.method.Options;
import org.tiltwalk.method.Sampling;
import org.tiltwalk.method.SamplingMethod;

/** An Ising model's answers, with a note wherever they are not exact. */
record IsingProblem(
        Ising model, Items items, Graph graph, SpinChainOptions options, DrawMeans drawMeans, Streams streams)
        implements Problem {
    @Override
    public SamplingMethod method(Sampling sampling) {
        options.chain(sampling, model);
        return options.withSweeps(sampling).methodFor(model);
    }

    @Override
    public Sampler sampler(Sampling sampling, long seed) {
        return drawMeans.watch(options.withSweeps(sampling).sampler(model, seed));
    }

    @Override
    public Map<String, Object> afterSampling(Sampling sampling) {
        Map<String, Object> stats = drawMeans.means();
        MarkovChain chain = options.chain(sampling, model).orElse(null);
        if (chain != null) {
            streams.note("the draws are approximate: " + options.describe(chain));
            stats.put("spin_sweeps", chain.sweeps());
            stats.put("temperatures", chain.temperatures());
        } else if (sampling.method() == SamplingMethod.LOCALIZE && !model.isExact()) {
            int sweeps =
                    options.sweeps != null ? options.sweeps : model.glauber().sweeps();
            streams.note("the draws are approximate: localization by message passing, which --tolerance does not"
                    + " bound, and then " + sweeps + " Glauber sweeps");
            stats.put("spin_sweeps", sweeps);
        }
        return stats;
    }

    @Override
    public Problem tilt(double[] field) {
        Ising tilted = model.tilt(field);
        return new IsingProblem(tilted, items, graph, options, new DrawMeans(tilted), streams);
    }

    @Override
    public Ising reference() {
        if (!model.isExact()) {
            throw new InputException("this model is past the limit of an exact oracle, so there is nothing to measure a"
                    + " method against; any 24 spins, chains, trees and narrow grids are within it");
        }
        return model;
    }

    @Override
    public MarginalEstimate marginals() {
        Sampling sampling = options.estimator();
        if (options.explained(sampling, () -> sampling.knowsMarginals(model))) {
            options.requireChainForSweeps(false);
            return Problem.super.marginals();
        }
        Optional<MarkovChain> chain = options.chain(sampling, model);
        MarginalEstimate estimate = sampling.marginals(model, options.estimate.states(), options.run.seed(streams));
        streams.note("the marginals are averages over " + estimate.states()
                + chain.map(used -> " states of a chain: " + options.describe(used))
                        .orElse(" exact draws"));
        return estimate;
    }

    @Override
    public int[] best() {
        Options.atLeast("--spin-sweeps", options.sweeps, 1);
        long seed = model.isBestProved() ? 0 : options.run.seed(streams);
        Ising.Best best = options.sweeps == null ? model.best(seed) : model.best(seed, options.sweeps);
        streams.note("energy " + NumberText.format(model.energy(best.draw()))
                + (best.isProved()
                        ? ", proved best"
                        : ", found by annealing; it is not proved best, and --spin-sweeps N sets how long to anneal"));
        return best.draw();
    }

    @Override
    public String plot(int[] draw) {
        return GraphPictures.spins(graph, draw);
    }

    @Override
    public Optional<String> plotMarginals(double[] probabilities) {
        return GraphPictures.spinMarginals(graph, probabilities);
    }
}
