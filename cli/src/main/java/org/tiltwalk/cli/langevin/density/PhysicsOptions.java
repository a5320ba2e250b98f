package org.tiltwalk.cli.langevin.density;

import org.jspecify.annotations.Nullable;
import org.tiltwalk.langevin.Langevin;
import org.tiltwalk.langevin.Potential;
import picocli.CommandLine.Option;

/** The temperature and the friction: a picocli mixin. */
public final class PhysicsOptions {
    @Option(names = "--beta", paramLabel = "B", description = "The density is exp(-B U). Default: 1.")
    public double beta = 1;

    @Option(
            names = "--friction",
            paramLabel = "GAMMA",
            description = "For schemes with momenta. Default: 0.1 for malt, else 1.")
    private @Nullable Double friction;

    public Langevin chainsOn(Potential potential, String scheme) {
        Langevin langevin = Langevin.of(potential).scheme(scheme).beta(beta);
        return friction == null ? langevin : langevin.friction(friction);
    }
}
