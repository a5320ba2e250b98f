package org.tiltwalk.python;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.tiltwalk.Vectors;

/** Reads NumPy's arrays where they lie. Python keeps each alive for as long as its view. */
public final class NumpyArrays {
    private NumpyArrays() {}

    /** A row-major matrix of signed bytes, floats or doubles, which {@code numberSize} tells apart. */
    public static Vectors view(long address, int rows, int width, int numberSize) {
        MemorySegment numbers = segment(address, (long) rows * width * numberSize);
        return switch (numberSize) {
            case Byte.BYTES -> Vectors.viewBytes(numbers, rows, width);
            case Float.BYTES -> Vectors.view(numbers, rows, width);
            default -> Vectors.viewDoubles(numbers, rows, width);
        };
    }

    public static double[] doubles(long address, int count) {
        return segment(address, (long) count * Double.BYTES).toArray(ValueLayout.JAVA_DOUBLE_UNALIGNED);
    }

    static float[] floats(long address, int count) {
        return segment(address, (long) count * Float.BYTES).toArray(ValueLayout.JAVA_FLOAT_UNALIGNED);
    }

    @SuppressWarnings("restricted") // The size is the array's own.
    private static MemorySegment segment(long address, long bytes) {
        return MemorySegment.ofAddress(address).reinterpret(bytes);
    }
}
