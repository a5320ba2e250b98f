package org.tiltwalk.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tiltwalk.Vectors;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.jmh.workload.Matrices;

/** From a table of normal floats to one large subset, with a new model each time. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class LargeSubsetBenchmark {
    public static final int ROWS = 100_000;

    /** About the median distance between the rows, whose lengths are near 1. */
    public static final double BANDWIDTH = Math.sqrt(2);

    @Param({"64", "384"})
    int width;

    @Param({"50", "200", "1000"})
    int size;

    private Vectors rows;
    private long seed;

    @Setup
    public void setUp() {
        rows = Matrices.floatFeatures(ROWS, width);
    }

    @Benchmark
    public int[] gaussianBest() {
        return Dpp.fromPoints(rows, BANDWIDTH).ofSize(size).best();
    }

    @Benchmark
    public int[] gaussianSample() {
        return Dpp.fromPoints(rows, BANDWIDTH).ofSize(size).sampler(seed++).sample();
    }

    @Benchmark
    public int[] cosineBest() {
        return Dpp.fromEmbeddings(rows).ofSize(size).best();
    }
}
