package org.tiltwalk.jmh;

import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tiltwalk.Sampler;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.ising.Ising;

/** Exact answers for an open square lattice with standard Gaussian couplings. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class PlanarGlassBenchmark {
    @Param("20")
    public int side;

    @Param("2.5")
    public double beta;

    private Ising model;

    /** The lattice, numbered by rows, with its couplings as log-weights. */
    public static Graph lattice(int side) {
        int[] darts = IntStream.range(0, 2 * side * side)
                .filter(d -> d % 2 == 0 ? d / 2 % side < side - 1 : d / 2 / side < side - 1)
                .toArray();
        Random random = new Random(1);
        return Graph.of(
                        side * side,
                        IntStream.of(darts).map(d -> d / 2).toArray(),
                        IntStream.of(darts)
                                .map(d -> d / 2 + (d % 2 == 0 ? 1 : side))
                                .toArray())
                .withLogWeights(IntStream.of(darts)
                        .mapToDouble(_ -> random.nextGaussian())
                        .toArray());
    }

    public static Ising glass(int side) {
        Graph graph = lattice(side);
        return Ising.of(
                graph,
                IntStream.range(0, graph.edges()).mapToDouble(graph::logWeight).toArray());
    }

    @Setup
    public void setUp() {
        model = glass(side);
    }

    /** Of a new model, so that its embedding counts too. */
    @Benchmark
    public double logNormalizer() {
        return model.withBeta(beta).logNormalizer();
    }

    @Benchmark
    public int[] groundState() {
        return model.withBeta(beta).best();
    }

    @Benchmark
    public int[] furtherDraw(Factored factored) {
        return factored.sampler.sample();
    }

    /** A sampler that has made its first draw. */
    @State(Scope.Thread)
    public static class Factored {
        private Sampler sampler;

        @Setup
        public void setUp(PlanarGlassBenchmark glass) {
            sampler = glass.model.withBeta(glass.beta).exactSampler(1);
            sampler.sample();
        }
    }
}
