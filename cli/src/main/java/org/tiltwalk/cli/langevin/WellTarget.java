package org.tiltwalk.cli.langevin;

import java.util.List;
import org.tiltwalk.cli.plot.Chart;
import org.tiltwalk.langevin.Draws;
import org.tiltwalk.langevin.Potential;

/** A target whose first coordinate feels an even potential of its own. */
abstract class WellTarget implements SolvedTarget {
    abstract double energy(double x);

    /** The largest x at which the potential has this height. */
    abstract double reach(double energy);

    @Override
    public Marginal marginal(double beta) {
        double reach = reach(Marginal.NEGLIGIBLE_ENERGY / beta);
        return new Marginal(0, -reach, reach, x -> Math.exp(-beta * energy(x)));
    }

    @Override
    public List<Chart> pictures(Potential potential, Draws draws, ChainOptions chains, long seed) {
        double beta = chains.physics.beta;
        Draws paths = chains.paths(potential, origin(beta)).simulate(seed);
        return List.of(
                Pictures.fan(paths, origin(beta)[0], this::energy, reach(5 / beta)),
                Pictures.histogram(draws, marginal(beta), "true density"));
    }
}
