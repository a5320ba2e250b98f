package org.tiltwalk.langevin;

import java.util.concurrent.atomic.AtomicLong;
import org.tiltwalk.langevin.potential.Lanes;

/** A potential written for one point at a time. */
interface Pointwise {
    /** Returns U, and adds its gradient to {@code gradient}, which starts at zero. */
    double energy(double[] x, double[] gradient);

    /** {@code gradients} counts the points at which the gradient is asked for. */
    default Potential potential(int dimension, AtomicLong gradients) {
        return Potential.of(
                dimension,
                (points, count, out) -> {
                    gradients.addAndGet(count);
                    for (int k = 0; k < count; k++) {
                        double[] gradient = new double[dimension];
                        energy(Lanes.get(points, k, dimension, count), gradient);
                        for (int i = 0; i < dimension; i++) {
                            out[i * count + k] = gradient[i];
                        }
                    }
                },
                (points, count, out) -> {
                    for (int k = 0; k < count; k++) {
                        out[k] = energy(Lanes.get(points, k, dimension, count), new double[dimension]);
                    }
                });
    }

    default Potential potential(int dimension) {
        return potential(dimension, new AtomicLong());
    }
}
