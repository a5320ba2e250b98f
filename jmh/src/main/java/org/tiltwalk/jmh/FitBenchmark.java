package org.tiltwalk.jmh;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tiltwalk.Oracle;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.fit.ConditionalPoisson;
import org.tiltwalk.fit.Fit;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.graph.StandardGraph;
import org.tiltwalk.jmh.workload.Matrices;
import org.tiltwalk.tree.SpanningTrees;

/** Fits to given marginals. */
@SuppressWarnings("NullAway.Init")
public class FitBenchmark {
    /** A square grid, and the marginals of its trees under standard normal log-weights. */
    @State(Scope.Thread)
    public static class Grid {
        @Param({"10", "4"})
        int side;

        Graph graph;
        double[] targets;

        @Setup
        public void setUp() {
            graph = StandardGraph.GRID.of(side, side);
            targets = treeTargets(graph);
        }
    }

    /** A survey's frame, of which one unit in 50 is drawn, but at most 1,000. */
    @State(Scope.Thread)
    public static class Frame {
        @Param({"5000", "200", "1000000"})
        int units;

        double[] targets;

        @Setup
        public void setUp() {
            targets = inclusion(units, sampleSize(units));
        }

        ConditionalPoisson fitted() {
            ConditionalPoisson design = ConditionalPoisson.of(units).ofSize(sampleSize(units));
            return design.tilt(Fit.toMarginals(design, targets).field());
        }
    }

    /** Ten of 300 embeddings, each with a promised share. */
    @State(Scope.Thread)
    public static class Shelf {
        Dpp model;
        Oracle oracle;
        double[] targets;
        double[][] field;
        double[][] answer;

        @Setup
        public void setUp() {
            model = Dpp.fromEmbeddings(Matrices.embeddings(300, 384, 0.5), 384).ofSize(10);
            targets = inclusion(300, 10);
            oracle = model.oracle();
            field = new double[][] {Fit.toMarginals(model, targets).field()};
            answer = new double[1][300];
        }
    }

    public static double[] treeTargets(Graph graph) {
        Random random = new Random(1);
        double[] logWeights = IntStream.range(0, graph.edges())
                .mapToDouble(_ -> random.nextGaussian())
                .toArray();
        return SpanningTrees.of(graph.withLogWeights(logWeights)).marginals();
    }

    public static int sampleSize(int units) {
        return Math.min(units / 50, 1000);
    }

    /** Probabilities in proportion to log-normal sizes. */
    public static double[] inclusion(int units, int size) {
        Random random = new Random(1);
        double[] sizes = IntStream.range(0, units)
                .mapToDouble(_ -> Math.exp(0.8 * random.nextGaussian()))
                .toArray();
        double total = Arrays.stream(sizes).sum();
        return Arrays.stream(sizes).map(each -> size * each / total).toArray();
    }

    @Benchmark
    public Fit trees(Grid grid) {
        return Fit.toMarginals(SpanningTrees.of(grid.graph), grid.targets);
    }

    @Benchmark
    public int[] fitAndDraw(Frame frame) {
        return frame.fitted().sampler(1).sample();
    }

    @Benchmark
    public double[][] fitAndPairs(Frame frame) {
        return frame.fitted().pairMarginals();
    }

    @Benchmark
    public Fit exposure(Shelf shelf) {
        return Fit.toMarginals(shelf.model, shelf.targets);
    }

    @Benchmark
    public double[][] exposureOracle(Shelf shelf) {
        shelf.oracle.evaluate(shelf.field, shelf.answer, 1);
        return shelf.answer;
    }
}
