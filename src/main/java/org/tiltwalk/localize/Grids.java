package org.tiltwalk.localize;

import java.util.function.DoubleUnaryOperator;
import org.tiltwalk.internal.Require;
import org.tiltwalk.internal.Roots;
import org.tiltwalk.localize.scheme.PathScheme;
import org.tiltwalk.solver.Grid;

/** Horizons and grids in s = √t, from bounds that hold for every distribution on n items. */
final class Grids {
    static final int MOST_STEPS = 10_000_000;
    private static final double LONGEST_HORIZON = 40;

    private Grids() {}

    /** The time by which sign(h) is wrong in at most {@code wrongSigns} items on average: n Φ(-s) is no more. */
    static double horizon(int n, double wrongSigns) {
        return Math.max(1, solve(s -> -n * normalTailBound(s), -wrongSigns, LONGEST_HORIZON));
    }

    /**
     * The scale in which steps are even. A group of k items that move together is decided near s = 1/√k, and k can be
     * anything up to n, so the first term gives each doubling of s from 1/√n the same number of steps.
     */
    static double extent(int n, double s) {
        double scaled = s * Math.sqrt(n);
        return Math.log(scaled + Math.hypot(scaled, 1)) + s;
    }

    /** The graded grid on which a scheme stays within a tolerance. */
    static Grid within(double tolerance, PathScheme scheme, double horizon) {
        double needed = Math.ceil(extent(scheme.largestGroup(), horizon) * scheme.stepsPerUnit(tolerance));
        Require.that(
                needed <= MOST_STEPS, "this scheme and tolerance must need at most " + MOST_STEPS + " steps", needed);
        return graded(scheme.largestGroup(), horizon, (int) needed);
    }

    static Grid graded(int n, double horizon, int steps) {
        double[] times = new double[steps + 1];
        for (int j = 1; j <= steps; j++) {
            times[j] = solve(s -> extent(n, s), extent(n, horizon) * j / steps, horizon);
        }
        return new Grid(0, steps, j -> times[(int) j]);
    }

    /** Each step of a grid, split into parts that are even in {@link #extent}. */
    static Grid refined(int n, Grid coarse, int parts) {
        return new Grid(0, coarse.steps() * parts, j -> {
            double from = coarse.time().applyAsDouble(j / parts);
            if (j % parts == 0) {
                return from;
            }
            double to = coarse.time().applyAsDouble(j / parts + 1);
            double share = (double) (j % parts) / parts;
            return solve(s -> extent(n, s), (1 - share) * extent(n, from) + share * extent(n, to), to);
        });
    }

    /** A bound on Φ(-s) from Abramowitz and Stegun 7.1.13, within 6% of it. */
    private static double normalTailBound(double s) {
        return Math.sqrt(2 / Math.PI) * Math.exp(-s * s / 2) / (s + Math.sqrt(s * s + 8 / Math.PI));
    }

    private static double solve(DoubleUnaryOperator increasing, double value, double limit) {
        return Roots.bisect(s -> increasing.applyAsDouble(s) < value, limit, 44);
    }
}
