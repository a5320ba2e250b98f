package org.tiltwalk.matching.eliminate;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import org.tiltwalk.internal.modular.ExactCounts;
import org.tiltwalk.internal.modular.Residues;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.matching.precision.ResidueArray;

/**
 * Eliminations modulo primes, which have no rounding error: the exact count, and the edges that are in no perfect
 * matching.
 */
public final class ModularPfaffian {

    /** The multiplications that an exact count may take. */
    private static final double MAX_WORK = 1e9;

    private ModularPfaffian() {}

    /**
     * The log-weights, with -∞ for each edge that is in no perfect matching. Under random weights an edge's
     * probability is 0 modulo a prime only if it is 0 for all weights, but for a chance of n in 2^61 (Schwartz 1980).
     */
    public static double[] withoutImpossibleEdges(SymbolicFactors fronts, double[] logWeights) {
        Rng rng = new Rng(0);
        Elimination elimination = factor(fronts, new Residues(ExactCounts.FIRST_PRIME), edge -> rng.nextLong());
        ResidueArray residues = (ResidueArray) elimination.numbers();
        double[] possible = logWeights.clone();
        for (int region = fronts.edges.length - 1; region >= 0; region--) {
            elimination.invert(region);
            for (int i = 0; i < fronts.edges[region].length; i++) {
                if (residues.residue(elimination.inverseEntry(region, i)) == 0) {
                    possible[fronts.edges[region][i]] = Double.NEGATIVE_INFINITY;
                }
            }
        }
        return possible;
    }

    /** The total of integer weights by the Chinese remainder theorem, given its logarithm, unless it costs too much. */
    public static Optional<BigInteger> count(SymbolicFactors fronts, IntToLongFunction weights, double logCount) {
        if (ExactCounts.primes(logCount) * (fronts.work() + (double) fronts.size() + 100.0 * fronts.mate.length)
                > MAX_WORK) {
            return Optional.empty();
        }
        return Optional.of(ExactCounts.fromResidues(logCount, modulo -> pfaffian(fronts, weights, modulo)));
    }

    private static long pfaffian(SymbolicFactors fronts, IntToLongFunction weights, Residues modulo) {
        ResidueArray pivots = (ResidueArray) factor(fronts, modulo, weights).pivots();
        long product = modulo.of(1);
        for (int i = 0; i < fronts.mate.length / 2; i++) {
            product = modulo.multiply(product, pivots.residue(i));
        }
        return product;
    }

    private static Elimination factor(SymbolicFactors fronts, Residues modulo, IntToLongFunction weights) {
        ResidueArray residues = new ResidueArray(fronts.matrix.graph.edges(), modulo);
        for (int e = 0; e < fronts.matrix.graph.edges(); e++) {
            residues.set(e, weights.applyAsLong(e));
        }
        return fronts.factor(residues);
    }
}
