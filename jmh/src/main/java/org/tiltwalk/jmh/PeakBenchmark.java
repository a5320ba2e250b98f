package org.tiltwalk.jmh;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** One core's fused-multiply-add peak in doubles. The score is the time of one floating-point operation. */
@State(Scope.Thread)
public class PeakBenchmark {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    /** Enough independent chains to hide the latency, and few enough for AVX2's sixteen registers. */
    private static final int CHAINS = 12;

    private static final int FLOPS = 2 * CHAINS * 8192;
    private static final int STEPS = FLOPS / (2 * CHAINS * LANES);

    private final double[] sums = new double[CHAINS * LANES];

    /** Inlined into JMH's loop, it runs at under half the rate. */
    @Benchmark
    @OperationsPerInvocation(FLOPS)
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public double[] fusedMultiplyAdd() {
        DoubleVector scale = DoubleVector.broadcast(SPECIES, 0.5);
        DoubleVector shift = DoubleVector.broadcast(SPECIES, 1.0);
        DoubleVector sum0 = DoubleVector.fromArray(SPECIES, sums, 0);
        DoubleVector sum1 = DoubleVector.fromArray(SPECIES, sums, LANES);
        DoubleVector sum2 = DoubleVector.fromArray(SPECIES, sums, 2 * LANES);
        DoubleVector sum3 = DoubleVector.fromArray(SPECIES, sums, 3 * LANES);
        DoubleVector sum4 = DoubleVector.fromArray(SPECIES, sums, 4 * LANES);
        DoubleVector sum5 = DoubleVector.fromArray(SPECIES, sums, 5 * LANES);
        DoubleVector sum6 = DoubleVector.fromArray(SPECIES, sums, 6 * LANES);
        DoubleVector sum7 = DoubleVector.fromArray(SPECIES, sums, 7 * LANES);
        DoubleVector sum8 = DoubleVector.fromArray(SPECIES, sums, 8 * LANES);
        DoubleVector sum9 = DoubleVector.fromArray(SPECIES, sums, 9 * LANES);
        DoubleVector sum10 = DoubleVector.fromArray(SPECIES, sums, 10 * LANES);
        DoubleVector sum11 = DoubleVector.fromArray(SPECIES, sums, 11 * LANES);
        for (int step = 0; step < STEPS; step++) {
            sum0 = scale.fma(shift, sum0);
            sum1 = scale.fma(shift, sum1);
            sum2 = scale.fma(shift, sum2);
            sum3 = scale.fma(shift, sum3);
            sum4 = scale.fma(shift, sum4);
            sum5 = scale.fma(shift, sum5);
            sum6 = scale.fma(shift, sum6);
            sum7 = scale.fma(shift, sum7);
            sum8 = scale.fma(shift, sum8);
            sum9 = scale.fma(shift, sum9);
            sum10 = scale.fma(shift, sum10);
            sum11 = scale.fma(shift, sum11);
        }
        sum0.intoArray(sums, 0);
        sum1.intoArray(sums, LANES);
        sum2.intoArray(sums, 2 * LANES);
        sum3.intoArray(sums, 3 * LANES);
        sum4.intoArray(sums, 4 * LANES);
        sum5.intoArray(sums, 5 * LANES);
        sum6.intoArray(sums, 6 * LANES);
        sum7.intoArray(sums, 7 * LANES);
        sum8.intoArray(sums, 8 * LANES);
        sum9.intoArray(sums, 9 * LANES);
        sum10.intoArray(sums, 10 * LANES);
        sum11.intoArray(sums, 11 * LANES);
        return sums;
    }
}
