package org.tiltwalk.matching.precision;

/**
 * An array of numbers with arithmetic on its elements, so that an elimination is written once for every precision and
 * for residues. All elements start at 0. Every {@code int} argument that is not a sign, count or stride is an index, and
 * a sign is ±1. A {@code source} is an array of the same kind, and may be this one.
 */
public abstract class NumberArray {
    /** A new array of the same kind. */
    public abstract NumberArray blank(int size);

    /** The precision, or 0 if nothing is rounded. */
    public abstract int bits();

    public abstract void setOne(int at);

    public abstract void clear(int at, int count);

    public abstract void clear(int at, int stride, int count);

    public abstract void copy(int to, NumberArray source, int from, int count);

    /** x[to + i · toStride] = sign · x[from + i · fromStride] for each i below {@code count}. */
    public abstract void copy(int to, int toStride, int sign, int from, int fromStride, int count);

    public final void copy(int to, int from) {
        copy(to, 1, 1, from, 1, 1);
    }

    /** Exchanges two strided runs, and multiplies both by a sign. */
    public abstract void swap(int a, int aStride, int sign, int b, int bStride, int count);

    /** Copies the numbers at {@code from + offsets[i]} to a row. */
    public abstract void gather(int to, int from, int[] offsets);

    /** Copies a row to the places {@code to + offsets[i]}. */
    public abstract void scatter(int to, int[] offsets, NumberArray source, int from);

    /** The binary logarithm of a number's magnitude to within 1, for choosing pivots. That of 0 is below any other. */
    public abstract double exponent(int at);

    /** Replaces a number by its reciprocal. That of 0 is meaningless, and throws nothing. */
    public abstract void invert(int at);

    /** x[to + i] += sign · x[scale] · x[from + i] for each i below {@code count}. */
    public abstract void addScaled(int to, int sign, int scale, int from, int count);

    /** C += sign·A·B for row-major blocks, where C is rows × columns and A is rows × depth. */
    public void addProduct(
            int c, int cStride, int sign, int a, int aStride, int b, int bStride, int rows, int columns, int depth) {
        for (int i = 0; i < rows; i++) {
            for (int k = 0; k < depth; k++) {
                addScaled(c + i * cStride, sign, a + i * aStride + k, b + k * bStride, columns);
            }
        }
    }
}
