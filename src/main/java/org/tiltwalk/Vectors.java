package org.tiltwalk;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A read-only view of vectors of one width, as rows of floats, doubles or signed bytes in arrays or a {@link MemorySegment}. Making a
 * view copies nothing, and the library never writes through one.
 *
 * {@snippet :
 * Dpp dpp = Dpp.fromEmbeddings(Vectors.view(segment, rows, width));
 * }
 *
 * <p>The numbers must not change while the view, or a model made from it, is in use. Any number of threads may then
 * share it. Flat arrays and segments are row-major. A view may have no rows, and its numbers are not checked here.
 */
public final class Vectors {
    private static final int MAX_ARRAY = Integer.MAX_VALUE - 8;

    /** A flat array, an array of rows, or a MemorySegment. */
    private final Object storage;

    private final int rows;
    private final int width;

    /** The bytes in one number, which tell its type. */
    private final int numberSize;

    private Vectors(Object storage, int rows, int width, int numberSize) {
        this.storage = storage;
        this.rows = rows;
        this.width = width;
        this.numberSize = numberSize;
    }

    /** Views a flat array as rows of {@code width} numbers. */
    public static Vectors view(float[] flat, int width) {
        return new Vectors(flat, countRows(flat.length, width), width, Float.BYTES);
    }

    public static Vectors view(double[] flat, int width) {
        return new Vectors(flat, countRows(flat.length, width), width, Double.BYTES);
    }

    /** Views quantized vectors, whose numbers are the bytes' own values, from -128 to 127. */
    public static Vectors view(byte[] flat, int width) {
        return new Vectors(flat, countRows(flat.length, width), width, Byte.BYTES);
    }

    /** Views an array of rows, which must all have the same length. */
    public static Vectors view(float[][] rows) {
        return new Vectors(rows, rows.length, commonWidth(rows.length, i -> rows[i].length), Float.BYTES);
    }

    public static Vectors view(double[][] rows) {
        return new Vectors(rows, rows.length, commonWidth(rows.length, i -> rows[i].length), Double.BYTES);
    }

    public static Vectors view(byte[][] rows) {
        return new Vectors(rows, rows.length, commonWidth(rows.length, i -> rows[i].length), Byte.BYTES);
    }

    /**
     * Views the start of a segment as floats in the machine's byte order, at any alignment. There may be over 2³¹ of
     * them. The segment's arena must stay open, and must allow every thread that uses the view or its models.
     */
    public static Vectors view(MemorySegment floats, int rows, int width) {
        return ofSegment(floats, rows, width, Float.BYTES, "floats");
    }

    /** As {@link #view(MemorySegment, int, int)}, for doubles. */
    public static Vectors viewDoubles(MemorySegment doubles, int rows, int width) {
        return ofSegment(doubles, rows, width, Double.BYTES, "doubles");
    }

    /** As {@link #view(MemorySegment, int, int)}, for signed bytes. */
    public static Vectors viewBytes(MemorySegment bytes, int rows, int width) {
        return ofSegment(bytes, rows, width, Byte.BYTES, "bytes");
    }

    public int rows() {
        return rows;
    }

    public int width() {
        return width;
    }

    /** Whether a float holds each number exactly: they are stored as floats or bytes, and not as doubles. */
    public boolean holdsFloats() {
        return numberSize <= Float.BYTES;
    }

    /** Whether the numbers are stored as bytes. */
    public boolean holdsBytes() {
        return numberSize == Byte.BYTES;
    }

    /** Copies a row to {@code into}, starting at index {@code at}. */
    public void copyRow(int row, double[] into, int at) {
        long from = offset(row);
        float[] floatArray = floatArray(row);
        double[] doubleArray = doubleArray(row);
        if (doubleArray != null) {
            System.arraycopy(doubleArray, (int) from, into, at, width);
        } else if (floatArray != null) {
            int first = (int) from;
            for (int j = 0; j < width; j++) {
                into[at + j] = floatArray[first + j];
            }
        } else if (holdsBytes()) {
            MemorySegment bytes = rowOfBytes(row);
            for (int j = 0; j < width; j++) {
                into[at + j] = bytes.get(ValueLayout.JAVA_BYTE, j);
            }
        } else if (holdsFloats()) {
            MemorySegment segment = (MemorySegment) storage;
            for (int j = 0; j < width; j++) {
                into[at + j] = segment.getAtIndex(ValueLayout.JAVA_FLOAT_UNALIGNED, from + j);
            }
        } else {
            MemorySegment.copy(
                    (MemorySegment) storage, ValueLayout.JAVA_DOUBLE_UNALIGNED, from * Double.BYTES, into, at, width);
        }
    }

    /** Copies a row to {@code into}, starting at index {@code at}. Doubles are rounded. */
    public void copyRow(int row, float[] into, int at) {
        long from = offset(row);
        float[] floatArray = floatArray(row);
        double[] doubleArray = doubleArray(row);
        if (floatArray != null) {
            System.arraycopy(floatArray, (int) from, into, at, width);
        } else if (doubleArray != null) {
            int first = (int) from;
            for (int j = 0; j < width; j++) {
                into[at + j] = (float) doubleArray[first + j];
            }
        } else if (holdsBytes()) {
            MemorySegment bytes = rowOfBytes(row);
            for (int j = 0; j < width; j++) {
                into[at + j] = bytes.get(ValueLayout.JAVA_BYTE, j);
            }
        } else if (holdsFloats()) {
            MemorySegment.copy(
                    (MemorySegment) storage, ValueLayout.JAVA_FLOAT_UNALIGNED, from * Float.BYTES, into, at, width);
        } else {
            MemorySegment segment = (MemorySegment) storage;
            for (int j = 0; j < width; j++) {
                into[at + j] = (float) segment.getAtIndex(ValueLayout.JAVA_DOUBLE_UNALIGNED, from + j);
            }
        }
    }

    /**
     * Copies a row of bytes to {@code into}, starting at index {@code at}.
     *
     * @throws InvalidInputException unless the view {@linkplain #holdsBytes holds bytes}
     */
    public void copyRow(int row, byte[] into, int at) {
        if (!holdsBytes()) {
            throw new InvalidInputException("these vectors are not bytes");
        }
        MemorySegment.copy(rowOfBytes(row), ValueLayout.JAVA_BYTE, 0, into, at, width);
    }

    private MemorySegment rowOfBytes(int row) {
        long from = offset(row);
        byte[] array = byteArray(row);
        return (array != null ? MemorySegment.ofArray(array) : (MemorySegment) storage).asSlice(from, width);
    }

    /**
     * All the numbers, row-major, in a new array.
     *
     * @throws InvalidInputException if they are too many for one array
     */
    public double[] toDoubles() {
        if (storage instanceof double[] flat) {
            return flat.clone();
        }
        if ((long) rows * width > MAX_ARRAY) {
            throw new InvalidInputException(rows + " rows of " + width + " numbers do not fit in one array");
        }
        double[] values = new double[rows * width];
        for (int row = 0; row < rows; row++) {
            copyRow(row, values, row * width);
        }
        return values;
    }

    /**
     * The float array that holds a row, from {@link #offset} on, or null if the row is not in one. This, {@link
     * #doubleArray}, {@link #byteArray} and {@link #segment} let a kernel read rows in place. Exactly one of them is not
     * null, except that all are for a segment of bytes. Do not write to it.
     */
    public float @Nullable [] floatArray(int row) {
        return storage instanceof float[][] nested ? nested[row] : storage instanceof float[] flat ? flat : null;
    }

    /** The double array that holds a row, from {@link #offset} on, or null if the row is not in one. */
    public double @Nullable [] doubleArray(int row) {
        return storage instanceof double[][] nested ? nested[row] : storage instanceof double[] flat ? flat : null;
    }

    /** The byte array that holds a row, from {@link #offset} on, or null if the row is not in one. */
    public byte @Nullable [] byteArray(int row) {
        return storage instanceof byte[][] nested ? nested[row] : storage instanceof byte[] flat ? flat : null;
    }

    /** The segment of floats or doubles that holds all the rows, or null if they are not in one. */
    public @Nullable MemorySegment segment() {
        return storage instanceof MemorySegment segment && !holdsBytes() ? segment : null;
    }

    /** Where a row starts in its array or segment, counted in numbers and not bytes. */
    public long offset(int row) {
        Objects.checkIndex(row, rows);
        return isFlat() ? (long) row * width : 0;
    }

    /** Whether the rows lie one after another in a single array or segment. */
    public boolean isFlat() {
        return !(storage instanceof Object[]);
    }

    private static int countRows(int numbers, int width) {
        if (width < 1 || numbers % width != 0) {
            throw new InvalidInputException(numbers + " numbers do not make rows of " + width);
        }
        return numbers / width;
    }

    private static int commonWidth(int rows, IntUnaryOperator widths) {
        int width = rows == 0 ? 0 : widths.applyAsInt(0);
        for (int i = 1; i < rows; i++) {
            if (widths.applyAsInt(i) != width) {
                throw new InvalidInputException(
                        "row " + i + " has " + widths.applyAsInt(i) + " numbers, and row 0 has " + width);
            }
        }
        return width;
    }

    private static Vectors ofSegment(MemorySegment segment, int rows, int width, int bytes, String type) {
        if (rows < 0 || width < 1 || (long) rows * width > segment.byteSize() / bytes) {
            throw new InvalidInputException("a segment of " + segment.byteSize() + " bytes does not hold " + rows
                    + " rows of " + width + " " + type);
        }
        return new Vectors(segment, rows, width, bytes);
    }
}
