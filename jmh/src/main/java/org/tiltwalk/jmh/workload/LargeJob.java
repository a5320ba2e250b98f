package org.tiltwalk.jmh.workload;

import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.tiltwalk.Vectors;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.ising.Ising;
import org.tiltwalk.langevin.Langevin;
import org.tiltwalk.langevin.Regression;
import org.tiltwalk.localize.Localization;
import org.tiltwalk.tree.SpanningTrees;

/** Jobs of seconds, which should use every core. Each builds a new model, so that nothing is cached. */
public enum LargeJob {
    BEST("Best 1,000 of 200,000 × 64", 200_000, 64, 1000),
    SAMPLE("Draw 1,000 of 200,000 × 64", 200_000, 64, 1000),
    COSINE_BEST("Cosine best, 300 of 300,000 × 384", 300_000, 384, 300),
    MARGINALS("Marginals of 4,000 points", 4000, 8, 0),
    SIZED_MARGINALS("Marginals of 100 of 2,000 points", 2000, 8, 100),
    LOCALIZED("A localized draw of 4,000 points", 4000, 8, 0),
    TREE_MARGINALS("Tree marginals, 8,000 vertices", 0, 0, 0),
    OBSERVE("Observe a critical 256 × 256 torus", 0, 0, 0),
    ANNEAL("Anneal a glass on a 256 × 256 torus", 0, 0, 0),
    LOGISTIC("Logistic posterior, 100,000 × 20", 100_000, 20, 0);

    /** About the median distance between the rows, whose lengths are near 1. */
    public static final double BANDWIDTH = Math.sqrt(2);

    private static final int SIDE = 256;
    private static final double CRITICAL_BETA = 0.4407;

    public final String title;

    // The table's shape and the subset's size, or 0 where there is none.
    public final int rows;
    public final int width;
    public final int size;

    LargeJob(String title, int rows, int width, int size) {
        this.title = title;
        this.rows = rows;
        this.width = width;
        this.size = size;
    }

    /** Makes the input, and returns the job on it. */
    public Supplier<Object> prepare() {
        return switch (this) {
            case BEST -> on(floats(), table -> points(table).ofSize(size).best());
            case SAMPLE ->
                on(floats(), table -> points(table).ofSize(size).sampler(1).sample());
            case COSINE_BEST ->
                on(floats(), table -> Dpp.fromEmbeddings(table).ofSize(size).best());
            case MARGINALS -> on(doubles(), table -> points(table).marginals());
            case SIZED_MARGINALS ->
                on(doubles(), table -> points(table).ofSize(size).marginals());
            case LOCALIZED ->
                on(doubles(), table -> Localization.of(points(table)).sampler(1).sample());
            case TREE_MARGINALS ->
                on(
                        Graphs.named(Graphs.RANDOM, false),
                        graph -> SpanningTrees.of(graph).marginals());
            case OBSERVE ->
                on(
                        Graphs.torus(SIDE),
                        torus -> Ising.of(torus, couplings(torus, false))
                                .withBeta(CRITICAL_BETA)
                                .observe(1));
            case ANNEAL ->
                on(
                        Graphs.torus(SIDE),
                        torus -> Ising.of(torus, couplings(torus, true)).best());
            case LOGISTIC ->
                on(
                        Observations.madeUp(rows, width),
                        table -> Langevin.of(Regression.of(table.predictors, table.response)
                                        .logistic())
                                .sample(1));
        };
    }

    private static <T> Supplier<Object> on(T input, Function<T, Object> job) {
        return () -> job.apply(input);
    }

    private static Dpp points(Vectors table) {
        return Dpp.fromPoints(table, BANDWIDTH);
    }

    private Vectors doubles() {
        return Vectors.view(Matrices.features(rows, width), width);
    }

    private Vectors floats() {
        return Matrices.floatFeatures(rows, width);
    }

    private static double[] couplings(Graph graph, boolean normal) {
        return normal
                ? Matrices.fields(1, graph.edges())
                : IntStream.range(0, graph.edges()).mapToDouble(_ -> 1).toArray();
    }
}
