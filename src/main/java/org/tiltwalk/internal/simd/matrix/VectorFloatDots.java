package org.tiltwalk.internal.simd.matrix;

import static org.tiltwalk.internal.simd.Fma.FUSED;
import static org.tiltwalk.internal.simd.Processor.MASKS_AND_ROOTS;

import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;
import org.jspecify.annotations.Nullable;

/** The products on the Vector API. */
final class VectorFloatDots implements FloatDots {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    private static final int LANES = FLOATS.length();
    private static final ByteOrder ORDER = ByteOrder.nativeOrder();

    // Adding a vector to its lanes swapped in blocks of 8 and then of 4 sums them in a fixed order, unlike reduceLanes.
    private static final VectorShuffle<Float> SWAP_8 = VectorShuffle.fromOp(FLOATS, lane -> (lane ^ 8) % LANES);
    private static final VectorShuffle<Float> SWAP_4 = VectorShuffle.fromOp(FLOATS, lane -> (lane ^ 4) % LANES);

    /** Other widths, and old processors, add their lanes one by one. */
    private static final boolean FOLDS = MASKS_AND_ROOTS && (LANES == 8 || LANES == 16);

    @Override
    public void four(float[] x, int xFrom, float[][] others, int[] starts, int first, int length, float[] out) {
        four(
                x,
                xFrom,
                others[first],
                starts[first],
                others[first + 1],
                starts[first + 1],
                others[first + 2],
                starts[first + 2],
                others[first + 3],
                starts[first + 3],
                length,
                out);
    }

    @Override
    public void four(
            float @Nullable [] x,
            int xFrom,
            float[] a,
            int aFrom,
            float[] b,
            int bFrom,
            float[] c,
            int cFrom,
            float[] d,
            int dFrom,
            int length,
            float[] out) {
        FloatVector aSum = FloatVector.zero(FLOATS);
        FloatVector bSum = aSum;
        FloatVector cSum = aSum;
        FloatVector dSum = aSum;
        int whole = FLOATS.loopBound(length);
        if (x == null) {
            for (int i = 0; i < whole; i += LANES) {
                FloatVector aPart = FloatVector.fromArray(FLOATS, a, aFrom + i);
                FloatVector bPart = FloatVector.fromArray(FLOATS, b, bFrom + i);
                FloatVector cPart = FloatVector.fromArray(FLOATS, c, cFrom + i);
                FloatVector dPart = FloatVector.fromArray(FLOATS, d, dFrom + i);
                aSum = FUSED ? aPart.fma(aPart, aSum) : aPart.mul(aPart).add(aSum);
                bSum = FUSED ? bPart.fma(bPart, bSum) : bPart.mul(bPart).add(bSum);
                cSum = FUSED ? cPart.fma(cPart, cSum) : cPart.mul(cPart).add(cSum);
                dSum = FUSED ? dPart.fma(dPart, dSum) : dPart.mul(dPart).add(dSum);
            }
        } else {
            for (int i = 0; i < whole; i += LANES) {
                FloatVector shared = FloatVector.fromArray(FLOATS, x, xFrom + i);
                FloatVector aPart = FloatVector.fromArray(FLOATS, a, aFrom + i);
                FloatVector bPart = FloatVector.fromArray(FLOATS, b, bFrom + i);
                FloatVector cPart = FloatVector.fromArray(FLOATS, c, cFrom + i);
                FloatVector dPart = FloatVector.fromArray(FLOATS, d, dFrom + i);
                aSum = FUSED ? aPart.fma(shared, aSum) : aPart.mul(shared).add(aSum);
                bSum = FUSED ? bPart.fma(shared, bSum) : bPart.mul(shared).add(bSum);
                cSum = FUSED ? cPart.fma(shared, cSum) : cPart.mul(shared).add(cSum);
                dSum = FUSED ? dPart.fma(shared, dSum) : dPart.mul(shared).add(dSum);
            }
        }
        if (FOLDS && LANES == 16) {
            aSum = aSum.add(aSum.rearrange(SWAP_8));
            bSum = bSum.add(bSum.rearrange(SWAP_8));
            cSum = cSum.add(cSum.rearrange(SWAP_8));
            dSum = dSum.add(dSum.rearrange(SWAP_8));
        }
        if (FOLDS) {
            aSum = aSum.add(aSum.rearrange(SWAP_4));
            bSum = bSum.add(bSum.rearrange(SWAP_4));
            cSum = cSum.add(cSum.rearrange(SWAP_4));
            dSum = dSum.add(dSum.rearrange(SWAP_4));
        }
        out[0] = (aSum.lane(0) + aSum.lane(1)) + (aSum.lane(2) + aSum.lane(3));
        out[1] = (bSum.lane(0) + bSum.lane(1)) + (bSum.lane(2) + bSum.lane(3));
        out[2] = (cSum.lane(0) + cSum.lane(1)) + (cSum.lane(2) + cSum.lane(3));
        out[3] = (dSum.lane(0) + dSum.lane(1)) + (dSum.lane(2) + dSum.lane(3));
        for (int lane = 4; !FOLDS && lane < LANES; lane++) {
            out[0] += aSum.lane(lane);
            out[1] += bSum.lane(lane);
            out[2] += cSum.lane(lane);
            out[3] += dSum.lane(lane);
        }
        if (whole < length) {
            out[0] += ScalarFloatDots.dot(x, xFrom + whole, a, aFrom + whole, length - whole);
            out[1] += ScalarFloatDots.dot(x, xFrom + whole, b, bFrom + whole, length - whole);
            out[2] += ScalarFloatDots.dot(x, xFrom + whole, c, cFrom + whole, length - whole);
            out[3] += ScalarFloatDots.dot(x, xFrom + whole, d, dFrom + whole, length - whole);
        }
    }

    /** It repeats the method above with other loads, since no helper may take a vector. */
    @Override
    public void four(MemorySegment floats, long x, long a, long b, long c, long d, int length, float[] out) {
        FloatVector aSum = FloatVector.zero(FLOATS);
        FloatVector bSum = aSum;
        FloatVector cSum = aSum;
        FloatVector dSum = aSum;
        int whole = FLOATS.loopBound(length);
        if (x < 0) {
            for (long i = 0; i < (long) whole * Float.BYTES; i += FLOATS.vectorByteSize()) {
                FloatVector aPart = FloatVector.fromMemorySegment(FLOATS, floats, a * Float.BYTES + i, ORDER);
                FloatVector bPart = FloatVector.fromMemorySegment(FLOATS, floats, b * Float.BYTES + i, ORDER);
                FloatVector cPart = FloatVector.fromMemorySegment(FLOATS, floats, c * Float.BYTES + i, ORDER);
                FloatVector dPart = FloatVector.fromMemorySegment(FLOATS, floats, d * Float.BYTES + i, ORDER);
                aSum = FUSED ? aPart.fma(aPart, aSum) : aPart.mul(aPart).add(aSum);
                bSum = FUSED ? bPart.fma(bPart, bSum) : bPart.mul(bPart).add(bSum);
                cSum = FUSED ? cPart.fma(cPart, cSum) : cPart.mul(cPart).add(cSum);
                dSum = FUSED ? dPart.fma(dPart, dSum) : dPart.mul(dPart).add(dSum);
            }
        } else {
            for (long i = 0; i < (long) whole * Float.BYTES; i += FLOATS.vectorByteSize()) {
                FloatVector shared = FloatVector.fromMemorySegment(FLOATS, floats, x * Float.BYTES + i, ORDER);
                FloatVector aPart = FloatVector.fromMemorySegment(FLOATS, floats, a * Float.BYTES + i, ORDER);
                FloatVector bPart = FloatVector.fromMemorySegment(FLOATS, floats, b * Float.BYTES + i, ORDER);
                FloatVector cPart = FloatVector.fromMemorySegment(FLOATS, floats, c * Float.BYTES + i, ORDER);
                FloatVector dPart = FloatVector.fromMemorySegment(FLOATS, floats, d * Float.BYTES + i, ORDER);
                aSum = FUSED ? aPart.fma(shared, aSum) : aPart.mul(shared).add(aSum);
                bSum = FUSED ? bPart.fma(shared, bSum) : bPart.mul(shared).add(bSum);
                cSum = FUSED ? cPart.fma(shared, cSum) : cPart.mul(shared).add(cSum);
                dSum = FUSED ? dPart.fma(shared, dSum) : dPart.mul(shared).add(dSum);
            }
        }
        if (FOLDS && LANES == 16) {
            aSum = aSum.add(aSum.rearrange(SWAP_8));
            bSum = bSum.add(bSum.rearrange(SWAP_8));
            cSum = cSum.add(cSum.rearrange(SWAP_8));
            dSum = dSum.add(dSum.rearrange(SWAP_8));
        }
        if (FOLDS) {
            aSum = aSum.add(aSum.rearrange(SWAP_4));
            bSum = bSum.add(bSum.rearrange(SWAP_4));
            cSum = cSum.add(cSum.rearrange(SWAP_4));
            dSum = dSum.add(dSum.rearrange(SWAP_4));
        }
        out[0] = (aSum.lane(0) + aSum.lane(1)) + (aSum.lane(2) + aSum.lane(3));
        out[1] = (bSum.lane(0) + bSum.lane(1)) + (bSum.lane(2) + bSum.lane(3));
        out[2] = (cSum.lane(0) + cSum.lane(1)) + (cSum.lane(2) + cSum.lane(3));
        out[3] = (dSum.lane(0) + dSum.lane(1)) + (dSum.lane(2) + dSum.lane(3));
        for (int lane = 4; !FOLDS && lane < LANES; lane++) {
            out[0] += aSum.lane(lane);
            out[1] += bSum.lane(lane);
            out[2] += cSum.lane(lane);
            out[3] += dSum.lane(lane);
        }
        if (whole < length) {
            out[0] += ScalarFloatDots.dot(floats, x, a, whole, length);
            out[1] += ScalarFloatDots.dot(floats, x, b, whole, length);
            out[2] += ScalarFloatDots.dot(floats, x, c, whole, length);
            out[3] += ScalarFloatDots.dot(floats, x, d, whole, length);
        }
    }
}
