package org.tiltwalk.matching.precision;

import org.jspecify.annotations.Nullable;
import org.tiltwalk.internal.simd.Fma;
import org.tiltwalk.internal.simd.wide.DigitFormat;
import org.tiltwalk.internal.simd.wide.WideKernels;

/** Numbers of any precision and any exponent, in a {@link DigitFormat}. */
final class BigFloats extends Reals {
    private static final double LN2 = StrictMath.log(2);

    /** Sums of many exponents must still be exact in a double. */
    private static final double LOG_LIMIT = 1e10;

    /** The leading digits, which hold all the bits of a double. */
    private static final int DOUBLE_DIGITS = 4;

    /** The places after the caller's, for Newton's method. */
    private static final int SPARE = 3;

    private final int bits;
    private final int digitBits;
    private final int exponents;
    private final int spare;

    /** Made on first use, since most arrays only store numbers. */
    private @Nullable DigitFormat format;

    BigFloats(int size, int bits) {
        super(size + SPARE, DigitFormat.digits(bits), 1);
        this.bits = bits;
        digitBits = DigitFormat.digitBits(bits);
        exponents = parts.length - plane;
        spare = size;
    }

    @Override
    public int bits() {
        return bits;
    }

    @Override
    public NumberArray blank(int size) {
        return new BigFloats(size, bits);
    }

    @Override
    public void setExp(int at, double log) {
        if (log < -LOG_LIMIT) {
            clear(at, 1);
        } else {
            long power = Math.round(log / LN2);
            set(at, StrictMath.exp(Fma.cancelling(-LN2, (double) power, log)), power);
        }
    }

    /** Writes value · 2^power, for a value that is not 0. */
    private void set(int at, double value, long power) {
        clear(at, 1);
        long exponent = Math.floorDiv(power + Math.getExponent(value) + 1, digitBits);
        double rest = Math.scalb(value, (int) (power - exponent * digitBits));
        if (Math.rint(rest) == 0) {
            rest = Math.scalb(rest, digitBits);
            exponent--;
        }
        parts[exponents + at] = (double) exponent;
        for (int k = 0; k < DOUBLE_DIGITS; k++) {
            parts[k * plane + at] = Math.rint(rest);
            rest = (rest - Math.rint(rest)) * (1 << digitBits);
        }
    }

    @Override
    public double value(int at) {
        return Math.scalb(significand(at), Math.clamp(power(at), -2000, 2000));
    }

    @Override
    public double logMagnitude(int at) {
        double significand = Math.abs(significand(at));
        int shift = Math.getExponent(significand);
        return StrictMath.log(Math.scalb(significand, -shift)) + LN2 * (double) (power(at) + shift);
    }

    @Override
    public double exponent(int at) {
        return parts[at] == 0 ? -Double.MAX_VALUE : parts[exponents + at] * digitBits + Math.getExponent(parts[at]);
    }

    /** Newton's method, each of whose steps doubles the bits that are right. */
    @Override
    public void invert(int at) {
        if (parts[at] == 0) {
            return;
        }
        int original = spare;
        int residual = spare + 1;
        int guess = spare + 2;
        copy(original, at);
        set(at, 1 / significand(original), -power(original));
        for (int right = 50; right < bits + 2 * digitBits; right *= 2) {
            copy(guess, at);
            setOne(residual);
            addScaled(residual, -1, original, guess, 1);
            addScaled(at, 1, residual, guess, 1);
        }
    }

    @Override
    public void addScaled(int to, int sign, int scale, int from, int count) {
        if (format == null) {
            format = new DigitFormat(bits);
        }
        WideKernels.ACTIVE.addDigits(format, parts, plane, to, sign, scale, from, count);
    }

    /** The number is its {@link #significand} times 2 to this power. */
    private long power(int at) {
        return parts[at] == 0 ? 0 : (long) (parts[exponents + at] * digitBits);
    }

    private double significand(int at) {
        double sum = 0;
        for (int k = DOUBLE_DIGITS - 1; k >= 0; k--) {
            sum = parts[k * plane + at] + sum / (1 << digitBits);
        }
        return sum;
    }
}
