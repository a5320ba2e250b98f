package org.tiltwalk.load;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltwalk.Model;
import org.tiltwalk.Sampler;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.euler.EulerTours;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.ising.Ising;
import org.tiltwalk.langevin.Langevin;
import org.tiltwalk.langevin.Regression;
import org.tiltwalk.localize.ChainSampler;
import org.tiltwalk.localize.Localization;
import org.tiltwalk.matching.PerfectMatchings;
import org.tiltwalk.tree.Arborescences;
import org.tiltwalk.tree.SpanningTrees;

/**
 * A small use of one family.
 *
 * @param build makes a new model, and returns what gives the text of that model's draw for each number
 */
record Job(String name, Supplier<LongFunction<String>> build) {
    private static final long SEED = 7;

    static List<Job> all() {
        return List.of(
                exact(
                        "dpp of embeddings",
                        () -> Dpp.fromEmbeddings(matrix(400, 80)).ofSize(10)),
                exact("dpp of points", () -> Dpp.fromPoints(matrix(120, 3))),
                exact("spanning trees", () -> SpanningTrees.of(grid(8))),
                exact("arborescences", () -> Arborescences.of(complete(6))),
                of("Eulerian tours", () -> EulerTours.of(complete(5)), tours -> tours.sampler(SEED)),
                exact("matchings", () -> PerfectMatchings.of(grid(8))),
                exact("ising", () -> ising(5)),
                of("glauber", () -> ising(5).glauber().withSweeps(20), chain -> chain.sampler(SEED)),
                of("chain rule", () -> PerfectMatchings.of(grid(4)), model -> ChainSampler.of(model, SEED)),
                of(
                        "localization",
                        () -> Localization.of(Dpp.fromPoints(matrix(12, 3))).steps(8),
                        localization -> localization.sampler(SEED)),
                new Job("langevin", Job::langevin));
    }

    static double[][] matrix(int rows, int columns) {
        Random random = new Random(SEED);
        return Stream.generate(() -> random.doubles(columns, -1, 1).toArray())
                .limit(rows)
                .toArray(double[][]::new);
    }

    static Graph grid(int side) {
        int[] left =
                IntStream.range(0, side * side).filter(v -> v % side < side - 1).toArray();
        int[] upper = IntStream.range(0, side * (side - 1)).toArray();
        return Graph.of(
                side * side,
                IntStream.concat(Arrays.stream(left), Arrays.stream(upper)).toArray(),
                IntStream.concat(
                                Arrays.stream(left).map(v -> v + 1),
                                Arrays.stream(upper).map(v -> v + side))
                        .toArray());
    }

    /** An edge from every vertex to every vertex, itself included. */
    static Graph complete(int vertices) {
        return Graph.of(
                vertices,
                IntStream.range(0, vertices * vertices).map(e -> e / vertices).toArray(),
                IntStream.range(0, vertices * vertices).map(e -> e % vertices).toArray());
    }

    static Ising ising(int side) {
        Graph graph = grid(side);
        return Ising.of(graph, matrix(1, graph.edges())[0]);
    }

    @Override
    public String toString() {
        return name;
    }

    private static LongFunction<String> langevin() {
        double[] response = IntStream.range(0, 40).mapToDouble(i -> i % 2).toArray();
        Langevin langevin = Langevin.of(
                        Regression.of(matrix(1, 120)[0], response).logistic())
                .scheme("BAOAB")
                .step(0.1)
                .chains(2)
                .warmup(10)
                .steps(20);
        return seed -> Arrays.deepToString(langevin.simulate(seed).coordinate(0));
    }

    private static Job exact(String name, Supplier<Model> models) {
        return of(name, models, model -> model.sampler(SEED));
    }

    private static <M> Job of(String name, Supplier<M> models, Function<M, Sampler> samplers) {
        return new Job(name, () -> {
            M model = models.get();
            return number -> Arrays.toString(samplers.apply(model).seek(number).sample());
        });
    }
}
