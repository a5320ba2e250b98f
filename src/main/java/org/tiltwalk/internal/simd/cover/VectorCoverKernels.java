package org.tiltwalk.internal.simd.cover;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The sums on the Vector API. The two halves of each number are summed apart, so that ints hold the sums. */
final class VectorCoverKernels implements CoverKernels {
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;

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
                + ScalarCoverKernels.excessFrom(whole, offered, held);
    }
}
