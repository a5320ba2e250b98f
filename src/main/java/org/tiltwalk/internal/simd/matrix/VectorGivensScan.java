package org.tiltwalk.internal.simd.matrix;

import static org.tiltwalk.internal.simd.Species.DOUBLES;

import java.util.stream.IntStream;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorShuffle;

/** The scan on the Vector API, for 4 or 8 lanes, with the prefix sums of Hillis and Steele. */
final class VectorGivensScan implements GivensScan {

    private static final int LANES = DOUBLES.length();

    private static final VectorShuffle<Double> BACK_1 = back(1);
    private static final VectorShuffle<Double> BACK_2 = back(2);
    private static final VectorShuffle<Double> BACK_4 = back(4);
    private static final VectorShuffle<Double> LAST = VectorShuffle.fromOp(DOUBLES, _ -> LANES - 1);

    /** Zeros and then ones. A stretch of it clears the lanes that have none so far back. */
    private static final double[] KEEP =
            IntStream.range(-LANES, LANES).mapToDouble(i -> i < 0 ? 0 : 1).toArray();

    private static VectorShuffle<Double> back(int lanes) {
        return VectorShuffle.fromOp(DOUBLES, lane -> Math.max(0, lane - lanes));
    }

    @Override
    public double apply(double[] row, int length, double[] weights, double[] gains, double[] cosines, double[] units) {
        DoubleVector keep1 = DoubleVector.fromArray(DOUBLES, KEEP, LANES - 1);
        DoubleVector keep2 = DoubleVector.fromArray(DOUBLES, KEEP, LANES - 2);
        DoubleVector keep4 = DoubleVector.fromArray(DOUBLES, KEEP, LANES - 4);
        DoubleVector before = DoubleVector.zero(DOUBLES);
        int whole = DOUBLES.loopBound(length);
        for (int k = 0; k < whole; k += LANES) {
            DoubleVector sums =
                    DoubleVector.fromArray(DOUBLES, row, k).mul(DoubleVector.fromArray(DOUBLES, weights, k));
            sums = sums.add(sums.rearrange(BACK_1).mul(keep1));
            sums = sums.add(sums.rearrange(BACK_2).mul(keep2));
            if (LANES > 4) {
                sums = sums.add(sums.rearrange(BACK_4).mul(keep4));
            }
            DoubleVector kept =
                    DoubleVector.fromArray(DOUBLES, row, k + 1).mul(DoubleVector.fromArray(DOUBLES, cosines, k));
            sums.add(before)
                    .mul(DoubleVector.fromArray(DOUBLES, gains, k))
                    .add(kept)
                    .intoArray(row, k);
            double unit = (k + LANES) % BLOCK == 0 ? units[k + LANES - 1] : 1;
            before = before.add(sums.rearrange(LAST)).mul(unit);
        }
        return ScalarGivensScan.resume(whole, before.lane(0), row, length, weights, gains, cosines, units);
    }
}
