package org.tiltwalk.internal.simd.spin;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.FMA;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.tiltwalk.internal.simd.Fma.FUSED;
import static org.tiltwalk.internal.simd.Processor.MASKS_AND_ROOTS;
import static org.tiltwalk.internal.simd.Species.DOUBLES;
import static org.tiltwalk.internal.simd.Species.LONGS;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import org.tiltwalk.internal.simd.Approximations;
import org.tiltwalk.internal.simd.Kernels;
import org.tiltwalk.internal.simd.SplitMix;

/** The spin kernels with a replica in each lane. Two vectors at a time share each coupling that is loaded. */
final class VectorSpinKernels implements SpinKernels {
    private static final int LANES = DOUBLES.length();
    private static final SpinKernels SCALAR = new ScalarSpinKernels();

    @Override
    public void thresholds(long[] keys, long first, double[] out, int sites) {
        uniforms(keys, first, out, sites);
        halfLogits(out, sites * WIDTH);
    }

    @Override
    public void redrawLane(Rows rows, int from, int to, Lanes lanes, int lane, long key, long first) {
        Kernels.ACTIVE.uniforms(key + first * SplitMix.GAMMA, lanes.thresholds, Lanes.CHUNK);
        halfLogits(lanes.thresholds, Lanes.CHUNK);
        ScalarSpinKernels.heatBathOfLane(rows, from, to, lanes, lane);
    }

    private static void uniforms(long[] keys, long first, double[] out, int sites) {
        for (int lane = 0; lane < WIDTH; lane += LANES) {
            LongVector key = LongVector.fromArray(LONGS, keys, lane);
            for (int site = 0; site < sites; site++) {
                LongVector z = key.add((first + site) * SplitMix.GAMMA);
                z = z.lanewise(XOR, z.lanewise(LSHR, 30)).mul(SplitMix.FIRST_FACTOR);
                z = z.lanewise(XOR, z.lanewise(LSHR, 27)).mul(SplitMix.SECOND_FACTOR);
                z.lanewise(XOR, z.lanewise(LSHR, 31))
                        .lanewise(LSHR, 12)
                        .or(Approximations.ONE_BITS)
                        .reinterpretAsDoubles()
                        .sub(Approximations.ALMOST_ONE)
                        .intoArray(out, site * WIDTH + lane);
            }
        }
    }

    private static void halfLogits(double[] values, int length) {
        DoubleVector one = DoubleVector.broadcast(DOUBLES, 1.0);
        for (int i = 0; i < length; i += LANES) {
            DoubleVector u = DoubleVector.fromArray(DOUBLES, values, i);
            DoubleVector rest = one.sub(u);
            LongVector bits = u.reinterpretAsLongs();
            LongVector octaves = bits.sub(rest.reinterpretAsLongs())
                    .add(ScalarSpinKernels.HALF_OCTAVE)
                    .lanewise(ASHR, 52);
            DoubleVector near = bits.sub(octaves.lanewise(LSHL, 52)).reinterpretAsDoubles();
            DoubleVector z = near.sub(rest).div(near.add(rest));
            DoubleVector square = z.mul(z);
            DoubleVector sum = DoubleVector.broadcast(DOUBLES, Approximations.LOG[0]);
            for (int k = 1; k < Approximations.LOG.length; k++) {
                sum = FUSED
                        ? sum.lanewise(FMA, square, Approximations.LOG[k])
                        : sum.mul(square).add(Approximations.LOG[k]);
            }
            DoubleVector power = octaves.add(Approximations.ROUNDER_BITS)
                    .reinterpretAsDoubles()
                    .sub(Approximations.ROUNDER);
            DoubleVector half = z.mul(0.5);
            DoubleVector whole = power.mul(Approximations.HALF_LN2);
            sum = FUSED ? sum.fma(half, whole) : sum.mul(half).add(whole);
            sum.intoArray(values, i);
        }
    }

    @Override
    public void multiply(double[][] matrix, int row, double[] replicas, double[] out, int site) {
        for (int lane = 0; lane < WIDTH; lane += 2 * LANES) {
            multiplyPair(matrix, row, replicas, lane, out, site * WIDTH + lane);
        }
    }

    private static void multiplyPair(double[][] matrix, int row, double[] replicas, int lane, double[] out, int at) {
        DoubleVector low0 = DoubleVector.zero(DOUBLES);
        DoubleVector low1 = low0;
        DoubleVector low2 = low0;
        DoubleVector low3 = low0;
        DoubleVector high0 = low0;
        DoubleVector high1 = low0;
        DoubleVector high2 = low0;
        DoubleVector high3 = low0;
        double[] row0 = matrix[row];
        double[] row1 = matrix[row + 1];
        double[] row2 = matrix[row + 2];
        double[] row3 = matrix[row + 3];
        for (int column = 0; column < row0.length; column++) {
            DoubleVector low = DoubleVector.fromArray(DOUBLES, replicas, column * WIDTH + lane);
            DoubleVector high = DoubleVector.fromArray(DOUBLES, replicas, column * WIDTH + lane + LANES);
            DoubleVector entry = DoubleVector.broadcast(DOUBLES, row0[column]);
            low0 = FUSED ? low.fma(entry, low0) : low.mul(entry).add(low0);
            high0 = FUSED ? high.fma(entry, high0) : high.mul(entry).add(high0);
            entry = DoubleVector.broadcast(DOUBLES, row1[column]);
            low1 = FUSED ? low.fma(entry, low1) : low.mul(entry).add(low1);
            high1 = FUSED ? high.fma(entry, high1) : high.mul(entry).add(high1);
            entry = DoubleVector.broadcast(DOUBLES, row2[column]);
            low2 = FUSED ? low.fma(entry, low2) : low.mul(entry).add(low2);
            high2 = FUSED ? high.fma(entry, high2) : high.mul(entry).add(high2);
            entry = DoubleVector.broadcast(DOUBLES, row3[column]);
            low3 = FUSED ? low.fma(entry, low3) : low.mul(entry).add(low3);
            high3 = FUSED ? high.fma(entry, high3) : high.mul(entry).add(high3);
        }
        low0.intoArray(out, at);
        high0.intoArray(out, at + LANES);
        low1.intoArray(out, at + WIDTH);
        high1.intoArray(out, at + WIDTH + LANES);
        low2.intoArray(out, at + 2 * WIDTH);
        high2.intoArray(out, at + 2 * WIDTH + LANES);
        low3.intoArray(out, at + 3 * WIDTH);
        high3.intoArray(out, at + 3 * WIDTH + LANES);
    }

    @Override
    public void heatBath(Rows rows, int from, int to, Lanes lanes) {
        if (!MASKS_AND_ROOTS) {
            SCALAR.heatBath(rows, from, to, lanes);
            return;
        }
        for (int lane = 0; lane < WIDTH; lane += 2 * LANES) {
            heatBathPair(rows, from, to, lanes, lane);
        }
    }

    private static void heatBathPair(Rows rows, int from, int to, Lanes lanes, int lane) {
        double[] spins = lanes.spins;
        int[] neighbours = rows.neighbour;
        double[] couplings = rows.coupling;
        DoubleVector down = DoubleVector.broadcast(DOUBLES, -1.0);
        DoubleVector up = DoubleVector.broadcast(DOUBLES, 1.0);
        DoubleVector lowSign = DoubleVector.fromArray(DOUBLES, lanes.sign, lane);
        DoubleVector highSign = DoubleVector.fromArray(DOUBLES, lanes.sign, lane + LANES);
        DoubleVector lowBeta = DoubleVector.fromArray(DOUBLES, lanes.beta, lane);
        DoubleVector highBeta = DoubleVector.fromArray(DOUBLES, lanes.beta, lane + LANES);
        DoubleVector lowWeight = DoubleVector.fromArray(DOUBLES, lanes.logWeight, lane);
        DoubleVector highWeight = DoubleVector.fromArray(DOUBLES, lanes.logWeight, lane + LANES);
        for (int row = from; row < to; row++) {
            int at = (row - from) * WIDTH + lane;
            DoubleVector field = DoubleVector.broadcast(DOUBLES, rows.field[row]);
            DoubleVector low = DoubleVector.fromArray(DOUBLES, lanes.outside, at);
            DoubleVector high = DoubleVector.fromArray(DOUBLES, lanes.outside, at + LANES);
            low = FUSED ? field.fma(lowSign, low) : field.mul(lowSign).add(low);
            high = FUSED ? field.fma(highSign, high) : field.mul(highSign).add(high);
            int end = rows.start[row + 1];
            for (int e = rows.start[row]; e < end; e++) {
                DoubleVector coupling = DoubleVector.broadcast(DOUBLES, couplings[e]);
                int other = neighbours[e] + lane;
                DoubleVector lowOther = DoubleVector.fromArray(DOUBLES, spins, other);
                DoubleVector highOther = DoubleVector.fromArray(DOUBLES, spins, other + LANES);
                low = FUSED
                        ? lowOther.fma(coupling, low)
                        : lowOther.mul(coupling).add(low);
                high = FUSED
                        ? highOther.fma(coupling, high)
                        : highOther.mul(coupling).add(high);
            }
            DoubleVector lowSpin = down.blend(
                    up, DoubleVector.fromArray(DOUBLES, lanes.thresholds, at).lt(low.mul(lowBeta)));
            DoubleVector highSpin = down.blend(
                    up,
                    DoubleVector.fromArray(DOUBLES, lanes.thresholds, at + LANES)
                            .lt(high.mul(highBeta)));
            int own = rows.site[row] + lane;
            DoubleVector lowChange = lowSpin.sub(DoubleVector.fromArray(DOUBLES, spins, own));
            DoubleVector highChange = highSpin.sub(DoubleVector.fromArray(DOUBLES, spins, own + LANES));
            lowWeight =
                    FUSED ? lowChange.fma(low, lowWeight) : lowChange.mul(low).add(lowWeight);
            highWeight = FUSED
                    ? highChange.fma(high, highWeight)
                    : highChange.mul(high).add(highWeight);
            lowSpin.intoArray(spins, own);
            highSpin.intoArray(spins, own + LANES);
        }
        lowWeight.intoArray(lanes.logWeight, lane);
        highWeight.intoArray(lanes.logWeight, lane + LANES);
    }
}
