package org.tiltwalk.langevin.modes;

import static org.tiltwalk.langevin.potential.BatchEvaluator.WIDTH;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.langevin.potential.Lanes;

/**
 * Looks around a mode for points where U is lower than the known modes predict. A probe costs one value, where a descent costs
 * hundreds of gradients. Each lane keeps the lowest probe of its own shell of radii, since with heavy tails the farthest
 * probes would always be lowest.
 */
final class ShellProbes {
    // In the mode's standard deviations.
    private static final double NEAREST = 4;
    private static final double FARTHEST = 32;
    private static final double LOG_SPAN = StrictMath.log(FARTHEST / NEAREST);

    private final EnergyLandscape landscape;
    private final Mode home;
    private final List<Mode> known;
    private final Rng rng;
    private final int dimension;
    private final double[] probes;
    private final double[] points;
    private final double[] scratch;
    private final double[] squares = new double[WIDTH];

    ShellProbes(EnergyLandscape landscape, Mode home, List<Mode> known, Rng rng) {
        this.landscape = landscape;
        this.home = home;
        this.known = known;
        this.rng = rng;
        dimension = landscape.dimension;
        probes = new double[dimension * WIDTH];
        points = new double[probes.length];
        scratch = new double[probes.length];
    }

    /** The lowest probe of each shell that meets the support, in the mode's preconditioned coordinates. */
    List<double[]> lowest(long count) {
        double[][] lowest = new double[WIDTH][];
        double[] leastShares = new double[WIDTH];
        Arrays.fill(leastShares, Double.POSITIVE_INFINITY);
        double[] rises = new double[WIDTH];
        double[] predicted = new double[WIDTH];
        for (long done = 0; done < count; done += WIDTH) {
            scatter();
            measure(rises);
            predict(predicted);
            for (int k = 0; k < WIDTH; k++) {
                double share = (rises[k] - predicted[k]) / Lanes.square(probes, k, dimension, WIDTH);
                if (share < leastShares[k]) {
                    leastShares[k] = share;
                    lowest[k] = Lanes.get(probes, k, dimension, WIDTH);
                }
            }
        }
        return Arrays.stream(lowest).filter(Objects::nonNull).toList();
    }

    private void scatter() {
        rng.gaussians(probes, probes.length);
        Lanes.dots(probes, probes, squares, dimension, WIDTH);
        for (int k = 0; k < WIDTH; k++) {
            double radius = NEAREST * StrictMath.exp(LOG_SPAN * (k + rng.nextDouble()) / WIDTH);
            squares[k] = radius / Math.sqrt(landscape.beta * squares[k]);
        }
        Lanes.scale(squares, probes, dimension, WIDTH);
        home.preconditioner().toTarget(probes, WIDTH, points);
    }

    /** U above the mode's. With no value function, it is the trapezoid rule's estimate. */
    private void measure(double[] rises) {
        if (landscape.potential.hasValue()) {
            landscape.evaluateValues(points, WIDTH);
            Arrays.setAll(rises, k -> landscape.values[k] - home.energy());
        } else {
            landscape.evaluate(points, WIDTH);
            home.preconditioner().pullBack(landscape.gradients, WIDTH, scratch);
            Lanes.dots(probes, scratch, rises, dimension, WIDTH);
            Arrays.setAll(rises, k -> rises[k] / 2);
        }
    }

    private void predict(double[] rises) {
        Arrays.fill(rises, Double.POSITIVE_INFINITY);
        for (Mode mode : known) {
            mode.preconditioner().fromTarget(points, WIDTH, scratch);
            Lanes.dots(scratch, scratch, squares, dimension, WIDTH);
            Arrays.setAll(rises, k -> Math.min(rises[k], mode.energy() - home.energy() + squares[k] / 2));
        }
    }
}
