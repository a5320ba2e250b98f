package org.tiltwalk.matching.precision;

import org.tiltwalk.internal.simd.Fma;
import org.tiltwalk.internal.simd.Kernels;

/** Plain doubles. */
final class PlainDoubles extends Reals {
    PlainDoubles(int size) {
        super(size, 1, 0);
    }

    @Override
    public int bits() {
        return bits(0);
    }

    @Override
    public NumberArray blank(int size) {
        return new PlainDoubles(size);
    }

    @Override
    public void invert(int at) {
        parts[at] = 1 / parts[at];
    }

    @Override
    public void addScaled(int to, int sign, int scale, int from, int count) {
        double factor = sign * parts[scale];
        if (count == 1) {
            parts[to] = Fma.of(parts[from], factor, parts[to]);
        } else if (factor != 0) {
            Kernels.ACTIVE.addScaledWithin(parts, to, factor, from, count);
        }
    }
}
