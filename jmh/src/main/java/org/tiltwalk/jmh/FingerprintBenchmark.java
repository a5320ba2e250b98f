package org.tiltwalk.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.jmh.workload.SubsetRows;

/** From packed fingerprints to a diverse subset, with a new model each time. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class FingerprintBenchmark {
    @Param("100")
    int size;

    private long[][] words;

    @Setup
    public void setUp() {
        words = SubsetRows.fingerprints();
    }

    @Benchmark
    public int[] best() {
        return Dpp.fromFingerprints(words).ofSize(size).best();
    }
}
