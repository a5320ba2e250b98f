package org.tiltwalk.dpp.spectrum;

import java.util.Arrays;
import org.tiltwalk.dpp.kernel.FeatureKernel;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.linalg.VectorOps;
import org.tiltwalk.internal.simd.Simd;
import org.tiltwalk.internal.simd.matrix.LaneProduct;

/** The eigenvectors of L = ΦΦᵀ, as Φw/√λ for the eigenvectors w of ΦᵀΦ, with Φ scaled by the amplitudes. */
final class FeatureEigenvectors implements Spectrum.Eigenvectors {
    /** They are stored up to this many numbers, and computed when needed beyond. */
    private static final int STORED_LIMIT = 1 << 23;

    private final FeatureKernel factor;
    private final double[] amplitudes;
    private final double[][] directions;
    private final int stride;

    /** The directions w/√λ as the columns of a row-major matrix, for SIMD products. */
    private final double[] sideBySide;

    private FeatureEigenvectors(FeatureKernel factor, double[] amplitudes, double[][] directions) {
        this.factor = factor;
        this.amplitudes = amplitudes;
        this.directions = directions;
        stride = Simd.padded(directions.length);
        sideBySide = VectorOps.sideBySide(directions, factor.width, stride);
    }

    static Spectrum.Eigenvectors of(FeatureKernel factor, double[] amplitudes, double[][] directions) {
        FeatureEigenvectors computed = new FeatureEigenvectors(factor, amplitudes, directions);
        return (long) factor.items * directions.length > STORED_LIMIT ? computed : computed.stored();
    }

    @Override
    public double at(int vector, int item) {
        return amplitudes[item] * factor.rowTimes(item, directions[vector]);
    }

    @Override
    public Spectrum.Eigenvectors select(int[] vectors) {
        return new FeatureEigenvectors(
                factor,
                amplitudes,
                Arrays.stream(vectors).mapToObj(j -> directions[j]).toArray(double[][]::new));
    }

    @Override
    public void fill(int from, int count, int rank, double[] into) {
        int width = factor.width;
        Arrays.fill(into, 0, count * stride, 0);
        double[] rows = factor.rows.run(from, count);
        LaneProduct.ACTIVE.add(
                rows, factor.rows.startOfRun(from), width, 1, count, width, sideBySide, 0, into, 0, stride);
        for (int i = 0; i < count; i++) {
            VectorOps.scale(amplitudes[from + i] * factor.scale(from + i), into, i * stride, (i + 1) * stride);
        }
    }

    /** Stores them item by item, so that a proposal reads contiguous memory. */
    private Spectrum.Eigenvectors stored() {
        int rank = directions.length;
        double[] byItem = new double[factor.items * rank];
        Tiles.forEach(factor.items, Spectrum.RUN, () -> new double[Spectrum.RUN * stride], (run, from, to) -> {
            int count = to - from;
            fill(from, count, rank, run);
            for (int i = 0; i < count; i++) {
                System.arraycopy(run, i * stride, byItem, (from + i) * rank, rank);
            }
        });
        return (vector, item) -> byItem[item * rank + vector];
    }
}
