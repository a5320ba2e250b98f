package org.tiltwalk.langevin.run;

import java.util.Arrays;
import org.tiltwalk.langevin.potential.Preconditioner;

/** The draws that a block keeps: the positions after every {@code thin}th step, one after another. */
public final class Trace {
    public final int width;
    private final int size;
    private final double[] point;
    private double[] draws = new double[0];
    private int count;
    private long thin = 1;
    private long untilNext;

    public Trace(int dimension, int width) {
        this.width = width;
        size = dimension * width;
        point = new double[size];
    }

    /** Makes room for {@code steps} in all. Once there are draws, the thinning may only stay or double. */
    public void reserve(long steps, long newThin) {
        if (count == 0) {
            untilNext = newThin;
        } else if (newThin > thin) {
            untilNext += count % 2 == 0 ? thin : 0;
            count /= 2;
            for (int draw = 0; draw < count; draw++) {
                System.arraycopy(draws, (2 * draw + 1) * size, draws, draw * size, size);
            }
        }
        thin = newThin;
        int length = Math.toIntExact(steps / thin * size);
        if (length > draws.length) {
            draws = Arrays.copyOf(draws, length);
        }
    }

    /** Sees every step; it keeps none before {@link #reserve}. */
    public void offer(Preconditioner preconditioner, double[] positions) {
        if (--untilNext == 0) {
            untilNext = thin;
            preconditioner.toTarget(positions, width, point);
            System.arraycopy(point, 0, draws, count++ * size, size);
        }
    }

    public void clear() {
        count = 0;
    }

    public int count() {
        return count;
    }

    void copy(int draw, double[] into) {
        System.arraycopy(draws, draw * size, into, 0, size);
    }

    public double get(int lane, int draw, int coordinate) {
        return draws[draw * size + coordinate * width + lane];
    }
}
