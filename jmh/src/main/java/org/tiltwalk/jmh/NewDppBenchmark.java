package org.tiltwalk.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tiltwalk.Vectors;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.jmh.workload.Matrices;
import org.tiltwalk.jmh.workload.Models;

/** From an array that the caller keeps to a DPP's first answer. Each call takes a new seed. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class NewDppBenchmark {
    private final double[] candidates = Matrices.features(Matrices.GREEDY_ITEMS, Matrices.GREEDY_DIMENSIONS);
    private long seed;

    @State(Scope.Thread)
    public static class Embeddings {
        @Param({"0", "0.6", "0.85"})
        double cosine;

        double[] values;

        @Setup
        public void setUp() {
            values = Matrices.embeddings(Matrices.RERANK_ITEMS, Matrices.RERANK_DIMENSIONS, cosine);
        }
    }

    @State(Scope.Thread)
    public static class Subset {
        @Param({"10", "50"})
        int size;
    }

    @State(Scope.Thread)
    public static class Kernel {
        @Param({"500", "2000"})
        int n;

        @Param({"8", "64"})
        int dimensions;

        double[] values;

        @Setup
        public void setUp() {
            values = Matrices.gaussianKernel(n, dimensions);
        }
    }

    @State(Scope.Thread)
    public static class Rows {
        @Param({"500", "100000"})
        int n;

        @Param({"8", "64"})
        int dimensions;

        double[] values;

        @Setup
        public void setUp() {
            values = Matrices.features(n, dimensions);
        }
    }

    @State(Scope.Thread)
    public static class Marginal {
        @Param({"500", "2000"})
        int n;

        Dpp model;

        @Setup
        public void setUp() {
            model = Dpp.adoptMarginalKernel(Matrices.marginalKernel(n), n);
        }
    }

    @Benchmark
    public int[] rerank(Embeddings embeddings, Subset subset) {
        Dpp model = Dpp.fromEmbeddings(embeddings.values, Matrices.RERANK_DIMENSIONS);
        return model.ofSize(subset.size).sampler(seed++).sample();
    }

    @Benchmark
    public int[] dense(Kernel kernel) {
        return Dpp.fromLikelihood(kernel.values, kernel.n)
                .ofSize(Matrices.DRAW_SIZE)
                .sampler(seed++)
                .sample();
    }

    /** A later draw needs the whole set-up, which the first may skip. */
    @Benchmark
    public int[] features(Rows rows) {
        Dpp model = Dpp.fromFeatures(rows.values, rows.dimensions).ofSize(rows.dimensions / 3);
        return model.sampler(seed++).seek(Models.LATER_DRAW).sample();
    }

    @Benchmark
    public int[] points(Rows rows) {
        return Dpp.fromPoints(Vectors.view(rows.values, rows.dimensions))
                .ofSize(Matrices.FEATURE_DRAW_SIZE)
                .sampler(seed++)
                .sample();
    }

    @Benchmark
    public int[] pointsAtBandwidth(Rows rows, Subset subset) {
        return Dpp.fromPoints(Vectors.view(rows.values, rows.dimensions), LargeSubsetBenchmark.BANDWIDTH)
                .ofSize(subset.size)
                .sampler(seed++)
                .sample();
    }

    /** A sampler's first draw is the one that it makes by factorization. */
    @Benchmark
    public int[] factorization(Marginal marginal) {
        return marginal.model.sampler(seed++).sample();
    }

    @Benchmark
    public int[] best(Subset subset) {
        return Dpp.fromFeatures(candidates, Matrices.GREEDY_DIMENSIONS)
                .ofSize(subset.size)
                .best();
    }
}
