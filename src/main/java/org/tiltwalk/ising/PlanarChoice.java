package org.tiltwalk.ising;

import java.util.Optional;
import org.tiltwalk.SamplingException;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.ising.planar.DomainWalls;
import org.tiltwalk.ising.planar.PlanarBonds;

/** Chooses between exact draws and a Markov chain for a planar model, by counts of work and never by a clock. */
final class PlanarChoice {
    /**
     * From this {@link PlanarBonds#glassiness}, a pilot run costs more than exact draws do. On a square lattice it is β =
     * 1.2 for couplings of ±1, and β = 1.5 for standard Gaussian ones.
     */
    private static final double GLASSY = 0.6;

    /** A chain whose draw costs more Glauber sweeps than this is slower than an exact draw. */
    private static final double EXACT_DRAW = 1 << 16;

    private PlanarChoice() {}

    /** The chain that is quicker than exact draws, or that must stand in for them; empty if there is none. */
    static Optional<MarkovChain> chain(PlanarBonds bonds, Lazy<DomainWalls> walls, ChainCatalog chains) {
        if (!DomainWalls.admits(bonds)) {
            return Optional.of(chains.fastest());
        }
        Optional<MarkovChain> quicker = bonds.glassiness() < GLASSY ? chains.within(EXACT_DRAW) : Optional.empty();
        if (quicker.isEmpty()) {
            try {
                walls.get().prepare();
            } catch (SamplingException imprecise) {
                return Optional.of(lastResort(chains, imprecise));
            }
        }
        return quicker;
    }

    private static MarkovChain lastResort(ChainCatalog chains, SamplingException imprecise) {
        try {
            return chains.fastest();
        } catch (SamplingException failure) {
            throw new SamplingException(imprecise.getMessage() + "; and " + failure.getMessage(), failure);
        }
    }
}
