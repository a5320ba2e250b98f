package org.tiltwalk.rerank;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Vectors;

/** A hit whose vector has been read, with its row of the Cholesky factor of the cosines. */
final class Hit {
    private static final double[] NO_COORDINATES = {};

    /** Outside this range of squared lengths, products of floats could overflow or lose digits. */
    private static final double LONGEST = 1e30;

    /** The depth of a hit whose length is not yet known. Its first product is with itself. */
    static final int UNMEASURED = -1;

    /**
     * A float[] or byte[] with the vector from {@link #start} on. It is the caller's own wherever that is one. It is null while
     * the vector is read in the caller's segment of floats.
     */
    @Nullable
    Object numbers;

    long start;

    /** 1 / length, 0 for a vector of zeros, and NaN until it is measured. */
    double scale = Double.NaN;

    /** Along the orthonormal directions of the first {@link #depth} picks. */
    double[] coordinates = NO_COORDINATES;

    int depth = UNMEASURED;
    double residual = 1;

    /** For a pick, 1 / √residual. */
    double inverseDiagonal;

    /** How many times picks had left the span when the coordinates were last right. */
    int departures;

    Hit(Vectors vectors, int row, boolean asBytes, boolean inSegment) {
        Object own = asBytes ? vectors.byteArray(row) : vectors.floatArray(row);
        boolean inPlace = own != null || inSegment;
        numbers = inPlace ? own : copy(vectors, row, asBytes);
        start = inPlace ? vectors.offset(row) : 0;
    }

    /** Puts the vector in an array, if it is in none. */
    void leaveSegment(Vectors vectors) {
        if (numbers == null) {
            numbers = copy(vectors, (int) (start / vectors.width()), false);
            start = 0;
        }
    }

    private static Object copy(Vectors vectors, int row, boolean asBytes) {
        if (asBytes) {
            byte[] bytes = new byte[vectors.width()];
            vectors.copyRow(row, bytes, 0);
            return bytes;
        }
        float[] floats = new float[vectors.width()];
        vectors.copyRow(row, floats, 0);
        return floats;
    }

    /** Takes the vector's product with itself. If floats could not hold that, it keeps a unit copy and returns true. */
    boolean measure(float squaredLength, Vectors vectors, int row) {
        depth = 0;
        if (squaredLength < LONGEST && squaredLength > 1 / LONGEST) {
            scale = 1 / Math.sqrt(squaredLength);
            return false;
        } else if (numbers instanceof byte[]) {
            scale = 0;
            return false;
        }
        rescale(vectors, row);
        return true;
    }

    private void rescale(Vectors vectors, int row) {
        double[] exact = new double[vectors.width()];
        vectors.copyRow(row, exact, 0);
        double largest = Arrays.stream(exact).map(Math::abs).max().orElse(0);
        if (!Double.isFinite(largest)) {
            throw new InvalidInputException("vector " + row + " holds a NaN or an infinity");
        }
        scale = largest > 0 ? 1 : 0;
        double length = Math.sqrt(
                Arrays.stream(exact).map(x -> x / largest).map(x -> x * x).sum());
        float[] unit = new float[exact.length];
        for (int i = 0; i < exact.length && largest > 0; i++) {
            unit[i] = (float) (exact[i] / largest / length);
        }
        numbers = unit;
        start = 0;
    }

    /** Adds the coordinate along the next pick, given the product of the two vectors: one step of forward substitution. */
    void project(Hit pick, float product) {
        if (depth == coordinates.length) {
            coordinates = depth == 0 ? new double[10] : Arrays.copyOf(coordinates, 2 * depth);
        }
        double[] own = coordinates;
        double[] other = pick.coordinates;
        double even = product * scale * pick.scale;
        double odd = 0;
        int k = 0;
        for (; k + 1 < depth; k += 2) {
            even -= own[k] * other[k];
            odd -= own[k + 1] * other[k + 1];
        }
        double along = (even + (k < depth ? odd - own[k] * other[k] : odd)) * pick.inverseDiagonal;
        own[depth++] = along;
        residual -= along * along;
    }
}
