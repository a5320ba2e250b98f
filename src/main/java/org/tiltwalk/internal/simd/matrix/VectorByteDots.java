package org.tiltwalk.internal.simd.matrix;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import java.util.Arrays;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;
import org.jspecify.annotations.Nullable;

/**
 * The products of bytes on the Vector API. Widening conversions would handle a quarter of a register at a time. Instead, shifts
 * split each short into its two bytes, and the sum of their two products, plus a bias, fills an unsigned short.
 */
final class VectorByteDots implements ByteDots {
    private static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    private static final int LANES = BYTES.length();

    /** Minus the least sum of two products. */
    private static final short BIAS = -2 * Byte.MIN_VALUE * Byte.MAX_VALUE;

    /** Zeros and then ones. The last load overlaps the one before, and a stretch of this clears what they share. */
    private static final byte[] KEEP = new byte[2 * LANES];

    static {
        Arrays.fill(KEEP, LANES, KEEP.length, (byte) -1);
    }

    @Override
    public void four(
            byte @Nullable [] x,
            int xFrom,
            byte[] a,
            int aFrom,
            byte[] b,
            int bFrom,
            byte[] c,
            int cFrom,
            byte[] d,
            int dFrom,
            int length,
            float[] out) {
        if (length < LANES) {
            out[0] = ScalarByteDots.dot(x, xFrom, a, aFrom, length);
            out[1] = ScalarByteDots.dot(x, xFrom, b, bFrom, length);
            out[2] = ScalarByteDots.dot(x, xFrom, c, cFrom, length);
            out[3] = ScalarByteDots.dot(x, xFrom, d, dFrom, length);
        } else if (x == null) {
            out[0] = square(a, aFrom, length);
            out[1] = square(b, bFrom, length);
            out[2] = square(c, cFrom, length);
            out[3] = square(d, dFrom, length);
        } else {
            two(x, xFrom, a, aFrom, b, bFrom, length, out, 0);
            two(x, xFrom, c, cFrom, d, dFrom, length, out, 2);
        }
    }

    /** Four at once would not fit in sixteen registers. */
    private static void two(
            byte[] x, int xFrom, byte[] a, int aFrom, byte[] b, int bFrom, int length, float[] out, int to) {
        IntVector aBoth = IntVector.zero(INTS);
        IntVector aHigh = aBoth;
        IntVector bBoth = aBoth;
        IntVector bHigh = aBoth;
        for (int i = 0; i < length; i += LANES) {
            int at = Math.min(i, length - LANES);
            ShortVector shared = ByteVector.fromArray(BYTES, x, xFrom + at)
                    .and(ByteVector.fromArray(BYTES, KEEP, LANES + at - i))
                    .reinterpretAsShorts();
            ShortVector even = shared.lanewise(LSHL, 8).lanewise(ASHR, 8);
            ShortVector odd = shared.lanewise(ASHR, 8);
            ShortVector aPart = ByteVector.fromArray(BYTES, a, aFrom + at).reinterpretAsShorts();
            IntVector aSums = aPart.lanewise(LSHL, 8)
                    .lanewise(ASHR, 8)
                    .mul(even)
                    .add(aPart.lanewise(ASHR, 8).mul(odd))
                    .add(BIAS)
                    .reinterpretAsInts();
            aBoth = aBoth.add(aSums);
            aHigh = aHigh.add(aSums.lanewise(LSHR, 16));
            ShortVector bPart = ByteVector.fromArray(BYTES, b, bFrom + at).reinterpretAsShorts();
            IntVector bSums = bPart.lanewise(LSHL, 8)
                    .lanewise(ASHR, 8)
                    .mul(even)
                    .add(bPart.lanewise(ASHR, 8).mul(odd))
                    .add(BIAS)
                    .reinterpretAsInts();
            bBoth = bBoth.add(bSums);
            bHigh = bHigh.add(bSums.lanewise(LSHR, 16));
        }
        out[to] = aBoth.sub(aHigh.lanewise(LSHL, 16)).add(aHigh).reduceLanes(ADD) - totalBias(length);
        out[to + 1] = bBoth.sub(bHigh.lanewise(LSHL, 16)).add(bHigh).reduceLanes(ADD) - totalBias(length);
    }

    /** Squares need no bias. */
    private static int square(byte[] x, int from, int length) {
        IntVector both = IntVector.zero(INTS);
        IntVector high = both;
        for (int i = 0; i < length; i += LANES) {
            int at = Math.min(i, length - LANES);
            ShortVector part = ByteVector.fromArray(BYTES, x, from + at)
                    .and(ByteVector.fromArray(BYTES, KEEP, LANES + at - i))
                    .reinterpretAsShorts();
            ShortVector even = part.lanewise(LSHL, 8).lanewise(ASHR, 8);
            ShortVector odd = part.lanewise(ASHR, 8);
            IntVector sums = even.mul(even).add(odd.mul(odd)).reinterpretAsInts();
            both = both.add(sums);
            high = high.add(sums.lanewise(LSHR, 16));
        }
        return both.sub(high.lanewise(LSHL, 16)).add(high).reduceLanes(ADD);
    }

    /** Like the sums, it may wrap around, and their difference is still right. */
    private static int totalBias(int length) {
        return Math.ceilDiv(length, LANES) * (LANES / 2) * BIAS;
    }
}
