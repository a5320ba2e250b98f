package org.tiltwalk.cli.langevin.density;

import java.util.List;
import org.tiltwalk.cli.plot.Chart;
import org.tiltwalk.langevin.Draws;
import org.tiltwalk.langevin.Potential;

/** A target whose first coordinate is independent of the rest, with an even potential. */
abstract class WellTarget implements SolvedTarget {
    abstract double energy(double x);

    /** The largest x at which the potential has this height. */
    abstract double reach(double energy);

    @Override
    public MarginalDensity marginal(double beta) {
        double reach = reach(MarginalDensity.NEGLIGIBLE_ENERGY / beta);
        return new MarginalDensity(0, -reach, reach, x -> Math.exp(-beta * energy(x)));
    }

    @Override
    public List<Chart> pictures(Potential potential, Draws draws, ChainOptions chains, long seed) {
        double beta = chains.physics.beta;
        Draws paths = chains.paths(potential, origin(beta)).simulate(seed);
        return List.of(
                CoordinateCharts.fan(paths, origin(beta)[0], this::energy, reach(5 / beta)),
                CoordinateCharts.histogram(draws, marginal(beta), "true density"));
    }
}
