package org.tiltwalk.cli.langevin.density;

import java.util.List;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.plot.Chart;
import org.tiltwalk.langevin.Draws;
import org.tiltwalk.langevin.Potential;

/** A density to draw from. Its annotated fields are options of the command. */
public interface DensityTarget {
    /** Reads any input. */
    Potential potential(Streams streams);

    /** The arguments that it needs in an example. */
    default String example() {
        return "";
    }

    List<Chart> pictures(Potential potential, Draws draws, ChainOptions chains, long seed);
}
