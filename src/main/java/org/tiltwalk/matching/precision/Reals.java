package org.tiltwalk.matching.precision;

import java.util.Arrays;
import org.tiltwalk.internal.simd.wide.DigitFormat;

/**
 * Floating-point numbers, at a chosen level of precision. Each is one or more doubles, and the same part of all numbers
 * lies together in a plane, so that adjacent numbers fill a vector.
 */
public abstract class Reals extends NumberArray {
    /** The first level whose exponents neither overflow nor underflow. */
    public static final int UNBOUNDED_LEVEL = 2;

    /** Below {@link #UNBOUNDED_LEVEL}, {@link #setExp} writes 0 for a logarithm under this. */
    public static final double LOWEST_LOG = -600;

    final double[] parts;
    final int plane;

    /** Where the planes that change sign with the number end. */
    private final int signedEnd;

    Reals(int size, int signedPlanes, int otherPlanes) {
        // An odd number of cache lines, so that a number's parts fall in different sets of the cache.
        plane = (Math.ceilDiv(size, 8) | 1) * 8;
        signedEnd = signedPlanes * plane;
        parts = new double[Math.multiplyExact(plane, signedPlanes + otherPlanes)];
    }

    /** Level 0 is doubles, level 1 pairs of doubles, and the others are {@link BigFloats}. */
    public static Reals atLevel(int level, int size) {
        return switch (level) {
            case 0 -> new PlainDoubles(size);
            case 1 -> new DoubleDoubles(size);
            default -> new BigFloats(size, bits(level));
        };
    }

    public static int bits(int level) {
        return 53 << level;
    }

    /** The doubles that one number takes. */
    public static int width(int level) {
        return level < UNBOUNDED_LEVEL ? level + 1 : DigitFormat.digits(bits(level)) + 1;
    }

    /** Writes e^log, to the precision of a double. */
    public void setExp(int at, double log) {
        clear(at, 1);
        parts[at] = log < LOWEST_LOG ? 0 : StrictMath.exp(log);
    }

    /** The nearest double, roughly. */
    public double value(int at) {
        return parts[at];
    }

    /** The natural logarithm of a number's magnitude. */
    public double logMagnitude(int at) {
        return StrictMath.log(Math.abs(value(at)));
    }

    @Override
    public double exponent(int at) {
        return Math.getExponent(parts[at]);
    }

    @Override
    public final void setOne(int at) {
        clear(at, 1);
        parts[at] = 1;
    }

    @Override
    public final void clear(int at, int count) {
        for (int p = 0; p < parts.length; p += plane) {
            Arrays.fill(parts, p + at, p + at + count, 0);
        }
    }

    @Override
    public final void clear(int at, int stride, int count) {
        for (int p = 0; p < parts.length; p += plane) {
            for (int i = 0; i < count; i++) {
                parts[p + at + i * stride] = 0;
            }
        }
    }

    @Override
    public final void copy(int to, NumberArray source, int from, int count) {
        Reals other = (Reals) source;
        for (int p = 0, q = 0; p < parts.length; p += plane, q += other.plane) {
            System.arraycopy(other.parts, q + from, parts, p + to, count);
        }
    }

    @Override
    public final void copy(int to, int toStride, int sign, int from, int fromStride, int count) {
        for (int p = 0; p < parts.length; p += plane) {
            double factor = p < signedEnd ? sign : 1;
            for (int i = 0; i < count; i++) {
                parts[p + to + i * toStride] = factor * parts[p + from + i * fromStride];
            }
        }
    }

    @Override
    public final void swap(int a, int aStride, int sign, int b, int bStride, int count) {
        for (int p = 0; p < parts.length; p += plane) {
            double factor = p < signedEnd ? sign : 1;
            for (int i = 0; i < count; i++) {
                double first = parts[p + a + i * aStride];
                parts[p + a + i * aStride] = factor * parts[p + b + i * bStride];
                parts[p + b + i * bStride] = factor * first;
            }
        }
    }

    @Override
    public final void gather(int to, int from, int[] offsets) {
        for (int p = 0; p < parts.length; p += plane) {
            for (int i = 0; i < offsets.length; i++) {
                parts[p + to + i] = parts[p + from + offsets[i]];
            }
        }
    }

    @Override
    public final void scatter(int to, int[] offsets, NumberArray source, int from) {
        Reals other = (Reals) source;
        for (int p = 0, q = 0; p < parts.length; p += plane, q += other.plane) {
            for (int i = 0; i < offsets.length; i++) {
                parts[p + to + offsets[i]] = other.parts[q + from + i];
            }
        }
    }
}
