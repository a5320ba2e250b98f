package org.tiltwalk.matching.precision;

import java.util.Arrays;
import org.tiltwalk.internal.modular.Residues;

/** Integers modulo a prime. */
public final class ResidueArray extends NumberArray {
    private final long[] numbers;
    private final Residues modulo;

    public ResidueArray(int size, Residues modulo) {
        this.modulo = modulo;
        numbers = new long[size];
    }

    public void set(int at, long value) {
        numbers[at] = modulo.of(value);
    }

    /** A number, in the form that {@link Residues} computes with. */
    public long residue(int at) {
        return numbers[at];
    }

    @Override
    public void setOne(int at) {
        set(at, 1);
    }

    @Override
    public void clear(int at, int count) {
        Arrays.fill(numbers, at, at + count, 0);
    }

    @Override
    public int bits() {
        return 0;
    }

    @Override
    public NumberArray blank(int size) {
        return new ResidueArray(size, modulo);
    }

    @Override
    public void clear(int at, int stride, int count) {
        for (int i = 0; i < count; i++) {
            numbers[at + i * stride] = 0;
        }
    }

    @Override
    public void copy(int to, NumberArray source, int from, int count) {
        System.arraycopy(((ResidueArray) source).numbers, from, numbers, to, count);
    }

    @Override
    public void copy(int to, int toStride, int sign, int from, int fromStride, int count) {
        for (int i = 0; i < count; i++) {
            numbers[to + i * toStride] = signed(sign, from + i * fromStride);
        }
    }

    @Override
    public void swap(int a, int aStride, int sign, int b, int bStride, int count) {
        for (int i = 0; i < count; i++) {
            long first = signed(sign, a + i * aStride);
            numbers[a + i * aStride] = signed(sign, b + i * bStride);
            numbers[b + i * bStride] = first;
        }
    }

    @Override
    public void gather(int to, int from, int[] offsets) {
        for (int i = 0; i < offsets.length; i++) {
            numbers[to + i] = numbers[from + offsets[i]];
        }
    }

    @Override
    public void scatter(int to, int[] offsets, NumberArray source, int from) {
        for (int i = 0; i < offsets.length; i++) {
            numbers[to + offsets[i]] = ((ResidueArray) source).numbers[from + i];
        }
    }

    @Override
    public double exponent(int at) {
        return numbers[at] == 0 ? -Double.MAX_VALUE : 0;
    }

    private long signed(int sign, int at) {
        return sign < 0 ? modulo.negate(numbers[at]) : numbers[at];
    }

    @Override
    public void invert(int at) {
        numbers[at] = modulo.inverse(numbers[at]);
    }

    @Override
    public void addScaled(int to, int sign, int scale, int from, int count) {
        if (numbers[scale] == 0) {
            return;
        }
        long factor = signed(sign, scale);
        for (int i = 0; i < count; i++) {
            numbers[to + i] = modulo.add(numbers[to + i], modulo.multiply(factor, numbers[from + i]));
        }
    }
}
