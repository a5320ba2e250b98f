package org.tiltwalk.rerank;

import java.util.List;
import org.tiltwalk.internal.simd.matrix.GivensScan;

/**
 * The Givens rotations that take the oldest pick out of the Cholesky factor. They turn the basis until its last direction is the
 * one that only that pick gave. The first k of them concern only the first k + 1 picks, so they suit a row of any depth.
 *
 * <p>Rotation k takes a carried number t, at first row[0], and y = row[k + 1]. It leaves sin·t + cos·y in row[k], and carries on
 * cos·t - sin·y. The arrays are the rotations in the form of {@link GivensScan}.
 */
final class Downdate {
    private final double[] weights;
    private final double[] gains;
    private final double[] cosines;
    private final double[] units;

    /** Finds the rotations, and applies them to the picks that stay. */
    Downdate(List<Hit> staying) {
        int count = staying.size();
        weights = new double[count + 1];
        units = new double[count + 1];
        gains = new double[count];
        cosines = new double[count];
        weights[0] = 1;
        units[0] = 1;
        for (int k = 0; k < count; k++) {
            Hit pick = staying.get(k);
            double diagonal = 1 / pick.inverseDiagonal;
            double freed = apply(pick);
            pick.inverseDiagonal = 1 / Math.sqrt(pick.residual);
            double sine = freed * pick.inverseDiagonal;
            cosines[k] = diagonal * pick.inverseDiagonal;
            gains[k] = sine * units[k];
            units[k + 1] = (k + 1) % GivensScan.BLOCK == 0 ? cosines[k] : cosines[k] * units[k];
            weights[k + 1] = -sine / units[k + 1];
        }
    }

    /** Moves one coordinate of a hit, which must have one, to its residual, and returns that coordinate. */
    double apply(Hit hit) {
        double[] own = hit.coordinates;
        int last = --hit.depth;
        double sum = GivensScan.ACTIVE.apply(own, last, weights, gains, cosines, units);
        double freed = units[last] * (sum + weights[last] * own[last]);
        hit.residual += freed * freed;
        hit.departures++;
        return freed;
    }
}
