package org.tiltwalk.jmh;

import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.ising.Ising;
import org.tiltwalk.ising.Observables;
import org.tiltwalk.jmh.workload.Graphs;

/** Thermal averages of the critical torus, at their defaults. It counts the effective samples of the energy. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class CriticalIsingBenchmark {
    public static final int SIDE = 256;
    public static final double BETA = 0.4407;

    private Ising model;
    private long seed;

    @Setup
    public void setUp() {
        Graph torus = Graphs.torus(SIDE);
        double[] couplings = new double[torus.edges()];
        Arrays.fill(couplings, 1);
        model = Ising.of(torus, couplings).withBeta(BETA);
    }

    /** On a model whose pilot run is done. The estimate's own burn-in counts. */
    @Benchmark
    public void observe(LangevinBenchmark.Yield counted) {
        count(model.observe(seed++), counted);
    }

    /** On a new model, so that the search for modes and the pilot run count too. */
    @Benchmark
    public void observeNewModel(LangevinBenchmark.Yield counted) {
        count(model.withBeta(BETA).observe(seed++), counted);
    }

    /** The number of independent draws that would give the same standard error. */
    private static void count(Observables averages, LangevinBenchmark.Yield counted) {
        counted.effectiveSamples += (long)
                (averages.energyVariance().value() / Math.pow(averages.energy().standardError(), 2));
    }
}
