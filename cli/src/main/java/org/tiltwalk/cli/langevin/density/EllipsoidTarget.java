package org.tiltwalk.cli.langevin.density;

import java.util.List;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.plot.Chart;
import org.tiltwalk.langevin.Draws;
import org.tiltwalk.langevin.Potential;
import picocli.CommandLine.Option;

/** The surface of an ellipsoid, under gravity. */
public final class EllipsoidTarget implements SolvedTarget {
    private static final int LONGITUDES = 128;

    @Option(names = "--axes", paramLabel = "A,B,C", split = ",", description = "The semi-axes. Default: 1,2,3.")
    private double[] axes = {1, 2, 3};

    @Override
    public Potential potential(Streams streams) {
        if (axes.length != 3) {
            throw new InputException("--axes takes three numbers, as in 1,2,3, not " + axes.length);
        }
        return Potential.ellipsoid(axes[0], axes[1], axes[2]);
    }

    @Override
    public MarginalDensity marginal(double beta) {
        double top = Math.min(axes[2], MarginalDensity.NEGLIGIBLE_ENERGY / beta - axes[2]);
        return new MarginalDensity(2, -axes[2], top, z -> Math.exp(-beta * (z + axes[2])) * girth(z / axes[2]));
    }

    /** In proportion to the area of a thin band, at a height from -1 to 1. */
    private double girth(double height) {
        double sum = 0;
        for (int k = 0; k < LONGITUDES; k++) {
            double longitude = (k + 0.5) * Math.PI / 2 / LONGITUDES;
            double across = Math.hypot(Math.cos(longitude) / axes[0], Math.sin(longitude) / axes[1]);
            sum += Math.hypot(across * Math.sqrt(1 - height * height), height / axes[2]);
        }
        return sum;
    }

    @Override
    public double[] origin(double beta) {
        return new double[] {axes[0], 0, 0};
    }

    @Override
    public double largestStep(double beta) {
        return 0.4 * Math.min(Math.min(axes[0], axes[1]), axes[2]) * Math.sqrt(Math.min(beta, 1));
    }

    @Override
    public boolean isSurface() {
        return true;
    }

    @Override
    public List<Chart> pictures(Potential potential, Draws draws, ChainOptions chains, long seed) {
        return List.of(
                EllipsoidChart.of(draws, axes),
                CoordinateCharts.histogram(draws, marginal(chains.physics.beta), "true density"));
    }
}
