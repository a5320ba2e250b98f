package org.tiltwalk.internal.simd.subset;

import static org.tiltwalk.internal.simd.Species.DOUBLES;
import static org.tiltwalk.internal.simd.Species.LONGS;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The sums on the Vector API.  */
final class VectorSubsetKernels implements SubsetKernels {
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;

    /** The two halves of each number are summed apart, so that ints hold the sums. */
    @Override
    public long excess(int[] offered, int[] held) {
        IntVector low = IntVector.zero(INTS);
        IntVector high = low;
        int whole = INTS.loopBound(held.length);
        for (int j = 0; j < whole; j += INTS.length()) {
            IntVector excess = IntVector.fromArray(INTS, offered, j)
                    .sub(IntVector.fromArray(INTS, held, j))
                    .max(0);
            low = low.add(excess.and(0xFFFF));
            high = high.add(excess.lanewise(VectorOperators.LSHR, 16));
        }
        return ((long) high.reduceLanes(VectorOperators.ADD) << 16)
                + low.reduceLanes(VectorOperators.ADD)
                + ScalarSubsetKernels.excessFrom(whole, offered, held);
    }

    @Override
    public int sharedBits(long[] first, long[] second) {
        LongVector counts = LongVector.zero(LONGS);
        int whole = LONGS.loopBound(first.length);
        for (int w = 0; w < whole; w += LONGS.length()) {
            counts = counts.add(LongVector.fromArray(LONGS, first, w)
                    .and(LongVector.fromArray(LONGS, second, w))
                    .lanewise(VectorOperators.BIT_COUNT));
        }
        return (int) counts.reduceLanes(VectorOperators.ADD) + ScalarSubsetKernels.sharedBitsFrom(whole, first, second);
    }

    @Override
    public void combine(double[] weights, int count, double[] panel, double[] sums) {
        for (int j = 0; j < WIDTH; j += DOUBLES.length()) {
            DoubleVector even = DoubleVector.zero(DOUBLES);
            DoubleVector odd = even;
            for (int k = 0; k < count; k += 4) {
                int at = k * WIDTH + j;
                even = even.add(DoubleVector.fromArray(DOUBLES, panel, at)
                        .mul(weights[k])
                        .add(DoubleVector.fromArray(DOUBLES, panel, at + 2 * WIDTH)
                                .mul(weights[k + 2])));
                odd = odd.add(DoubleVector.fromArray(DOUBLES, panel, at + WIDTH)
                        .mul(weights[k + 1])
                        .add(DoubleVector.fromArray(DOUBLES, panel, at + 3 * WIDTH)
                                .mul(weights[k + 3])));
            }
            even.add(odd).intoArray(sums, j);
        }
    }
}
