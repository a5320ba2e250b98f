package org.tiltwalk.jmh.catalogue;

import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.jmh.measure.Input;
import org.tiltwalk.jmh.measure.Jmh;
import org.tiltwalk.jmh.measure.Peer;
import org.tiltwalk.jmh.measure.Probe;
import org.tiltwalk.jmh.workload.Graphs;
import org.tiltwalk.jmh.workload.Matrices;
import org.tiltwalk.jmh.workload.Sequences;

/** Trees, shuffles and matchings against their peers. */
final class GraphJobs {
    static final Peer BOOST = Peer.compiled("Boost", "tree_boost", "TILTWALK_BOOST");
    private static final Peer IGRAPH = Peer.compiled("igraph", "tree_igraph", "TILTWALK_IGRAPH");
    static final Peer NETWORKX = Peer.python("NetworkX", "graphs_numpy").task("networkx_tree");
    private static final Peer USHUFFLE = Peer.compiled("uShuffle", "shuffle_ushuffle", "TILTWALK_USHUFFLE");
    private static final Peer NUMPY = Peer.python("NumPy and SciPy (ours)", "graphs_numpy");
    private static final String POWER = Graphs.POWER_GRID;

    private GraphJobs() {}

    static List<Group> groups() {
        return List.of(
                Group.race(
                                "Exact spanning tree",
                                "One draw from a prepared graph. Weights are uniform between 0.5 and 2. Boost walks to its default root,"
                                        + " vertex 0, and we to a central one. A large draw's time varies widely. The slower peers run"
                                        + " only on the smaller graphs.",
                                tree("Side 10", "10", false, BOOST, IGRAPH, NETWORKX),
                                tree("Side 100", "100", false, BOOST, IGRAPH),
                                tree("Side 1000", "1000", false, BOOST).notInQuickRuns(),
                                tree("Power grid", POWER, false, BOOST, IGRAPH).needs(POWER),
                                tree("Side 10, weighted", "10", true, BOOST),
                                tree("Side 100, weighted", "100", true, BOOST),
                                tree("Side 1000, weighted", "1000", true, BOOST).notInQuickRuns(),
                                tree("Power grid, weighted", POWER, true, BOOST).needs(POWER),
                                tree("Random, 8,000 vertices", Graphs.RANDOM, false, BOOST, IGRAPH))
                        .unfavourable("Random, 8,000 vertices", "no root is more central than another"),
                Group.race(
                                "Shuffle",
                                "From uniformly random DNA to one shuffle that keeps its k-mer counts, set-up included.",
                                IntStream.of(2, 6)
                                        .boxed()
                                        .flatMap(k -> Stream.of(30, 200, 100_000, 10_000_000)
                                                .map(bases -> shuffleRace(bases, k)))
                                        .toArray(Job[]::new))
                        .unfavourable("30 bases, k = 2", "the set-up is most of the work"),
                Group.race(
                                "Arborescence marginals",
                                "A batch of 256 matrices of standard normal log-weights, with a fixed root.",
                                arborescences(20).atLeast(3),
                                arborescences(50).atLeast(3),
                                arborescences(100).atLeast(3),
                                arborescences(200).notInQuickRuns())
                        .unfavourable("200 vertices", "LAPACK nears its peak, and our lanes leave the cache")
                        .along("Vertices"),
                Group.race(
                                "Tree marginals",
                                "From a graph to every edge's probability. No packaged peer does this.",
                                treeMarginals("Power grid", POWER).atLeast(20).needs(POWER),
                                treeMarginals("Scale-free, 8,000 vertices", Graphs.SCALE_FREE)
                                        .atLeast(3)
                                        .notInQuickRuns(),
                                treeMarginals("Random, 8,000 vertices", Graphs.RANDOM)
                                        .atLeast(3)
                                        .notInQuickRuns(),
                                treeMarginals("Complete, 1,000 vertices", Graphs.COMPLETE)
                                        .atLeast(1))
                        .unfavourable("Complete, 1,000 vertices", "there is no sparsity to use"),
                Group.of(
                        "Parser batches",
                        "The matrices of the arborescence marginals, at 50 vertices.",
                        Job.of("Best trees", Jmh.of("GraphBenchmark.bestParses").param("n", 50)),
                        Job.of(
                                "Ten draws each",
                                Jmh.of("GraphBenchmark.drawnParses").param("n", 50))),
                Group.race(
                                "Exact matching",
                                "One draw after set-up, which for the baseline includes its inverse. No packaged peer does this.",
                                matching(30).atLeast(10),
                                matching(8))
                        .unfavourable("Aztec diamond of order 8", "the baseline's dense inverse fits in the cache"));
    }

    static Jmh gridTree(int side) {
        return treeDraw(Integer.toString(side), false);
    }

    static Jmh shuffle(int bases, int k) {
        return Jmh.of("GraphBenchmark.shuffle").param("bases", bases).param("k", k);
    }

    private static Jmh treeDraw(String graph, boolean weighted) {
        Jmh draw = Draw.exact((weighted ? "weighted-tree:" : "tree:") + graph);
        return graph.equals("1000") ? draw.option("-wi", 2).option("-r", "2s") : draw;
    }

    private static Job tree(String name, String graph, boolean weighted, Peer... peers) {
        return Job.of(name, treeDraw(graph, weighted))
                .against(Stream.of(peers)
                        .map(peer -> peer.input("edges", edges(graph, weighted)))
                        .toArray(Probe[]::new))
                .atLeast(3);
    }

    private static Job shuffleRace(int bases, int k) {
        Job job = Job.of(bases + " bases, k = " + k, shuffle(bases, k))
                .against(USHUFFLE.with("k", k).input("sequence", file -> Files.write(file, Sequences.dna(bases))));
        return bases < 200 ? job : job.atLeast(4);
    }

    private static Job matching(int order) {
        return Job.of("Aztec diamond of order " + order, Draw.exact("aztec:" + order))
                .against(NUMPY.task("aztec_matching").with("order", order));
    }

    private static Job treeMarginals(String name, String graph) {
        return Job.of(name, Jmh.of("GraphBenchmark.treeMarginals").param("graph", graph))
                .against(NUMPY.task("tree_marginals").input("edges", edges(graph, false)));
    }

    private static Job arborescences(int n) {
        return Job.of(
                        n + " vertices",
                        Jmh.of("GraphBenchmark.arborescences").param("n", n).onSettledHeap())
                .against(NUMPY.task("arborescences").input("scores", Input.matrix(n, () -> Matrices.scores(n))))
                .at(n);
    }

    static Input edges(String graph, boolean weighted) {
        return Input.matrix(3, () -> Graphs.table(Graphs.named(graph, weighted), Graph::weight));
    }
}
