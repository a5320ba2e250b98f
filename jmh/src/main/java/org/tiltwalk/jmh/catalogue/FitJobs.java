package org.tiltwalk.jmh.catalogue;

import java.util.List;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.graph.StandardGraph;
import org.tiltwalk.jmh.FitBenchmark;
import org.tiltwalk.jmh.measure.Command;
import org.tiltwalk.jmh.measure.Input;
import org.tiltwalk.jmh.measure.Jmh;
import org.tiltwalk.jmh.measure.Peer;
import org.tiltwalk.jmh.workload.Graphs;

/** Fits to given marginals against their peers. */
final class FitJobs {
    private static final Peer NETWORKX = Peer.python("NetworkX", "fit_networkx").task("tree_distribution");
    private static final Peer SAMPLING = new Peer(Command.of("R's sampling", "Rscript", "jmh/peers/fit_sampling.R"));

    private FitJobs() {}

    static List<Group> groups() {
        return List.of(
                Group.race(
                                "Trees with given marginals",
                                "The targets are a grid's marginals under standard normal log-weights. We stop within 1e-6 of"
                                        + " each, and NetworkX once none is over by 20%.",
                                trees(10).atLeast(100),
                                trees(4))
                        .unfavourable("16 vertices", "NetworkX has few determinants to take"),
                Group.race(
                                "Maximum-entropy sampling",
                                "From inclusion probabilities in proportion to log-normal sizes, so each time includes the fit.",
                                survey("Draw", "fitAndDraw", 5000).atLeast(10),
                                survey("Joint probabilities for", "fitAndPairs", 5000)
                                        .atLeast(10),
                                survey("Draw", "fitAndDraw", 200),
                                Job.of(
                                                "Draw 1000 of 1000000",
                                                frame("fitAndDraw", 1_000_000).slow())
                                        .notInQuickRuns())
                        .unfavourable("Draw 4 of 200", "R's loops are short"),
                Group.of(
                        "Exposure",
                        "Fits a share for each of 300 embeddings in draws of 10. The baseline is one oracle call, so a ratio over"
                                + " 0.1 is under ten calls' time.",
                        Job.of("10 of 300", Jmh.of("FitBenchmark.exposure"))
                                .against(Jmh.of("FitBenchmark.exposureOracle"))
                                .atLeast(0.1)));
    }

    private static Job trees(int side) {
        Input edges = Input.matrix(3, () -> {
            Graph grid = StandardGraph.GRID.of(side, side);
            double[] targets = FitBenchmark.treeTargets(grid);
            return Graphs.table(grid, (_, edge) -> targets[edge]);
        });
        return Job.of(side * side + " vertices", Jmh.of("FitBenchmark.trees").param("side", side))
                .against(NETWORKX.input("edges", edges));
    }

    private static Jmh frame(String method, int units) {
        return Jmh.of("FitBenchmark." + method).param("units", units);
    }

    private static Job survey(String verb, String method, int units) {
        int size = FitBenchmark.sampleSize(units);
        return Job.of(verb + " " + size + " of " + units, frame(method, units))
                .against(SAMPLING.task(method)
                        .input("targets", Input.matrix(1, () -> FitBenchmark.inclusion(units, size))));
    }
}
