package org.tiltwalk.tree.eliminate;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import org.tiltwalk.internal.modular.ExactCounts;
import org.tiltwalk.internal.modular.Residues;
import org.tiltwalk.tree.network.DominatorPruning;
import org.tiltwalk.tree.network.Network;

/** The exact total of integer weights: elimination modulo primes, joined by the Chinese remainder theorem. */
public final class ModularElimination extends GthElimination {
    private static final int MAX_PRIMES = 1000;
    private static final double MAX_WORK = 1e8;

    private final long[] cells;

    /**
     * By rank, the vertices that may be the single child of the root. With arcs to the root scaled by ε, the count is
     * the coefficient of ε in Z. So these arcs enter no pivot but that of the last such vertex, and until then spread
     * only among these vertices.
     */
    private final boolean[] inSource;

    private int lastSource;
    private boolean firstOrder;
    private Residues modulo = new Residues(ExactCounts.FIRST_PRIME);
    private long product;

    private ModularElimination(Network network, FillPattern pattern) {
        super(network, pattern);
        cells = new long[pattern.cells()];
        inSource = new boolean[network.root];
        if (network.singleChild) {
            boolean[] sourceComponent = new DominatorPruning(network).findSourceComponent(network.allArcs());
            for (int v = 0; v < network.root; v++) {
                inSource[pattern.rank[v]] = sourceComponent[v];
                lastSource = Math.max(lastSource, sourceComponent[v] ? pattern.rank[v] : 0);
            }
        }
    }

    /** The total weight, whose logarithm is known, unless it costs too much. */
    public static Optional<BigInteger> total(
            Network network, FillPattern pattern, IntToLongFunction arcWeight, double logTotal) {
        double primes = ExactCounts.primes(logTotal);
        if (primes > MAX_PRIMES || primes * (pattern.work + network.arcs() + 20.0 * network.root) > MAX_WORK) {
            return Optional.empty();
        }
        ModularElimination elimination = new ModularElimination(network, pattern);
        return Optional.of(ExactCounts.fromResidues(logTotal, modulo -> elimination.residue(arcWeight, modulo)));
    }

    private long residue(IntToLongFunction arcWeight, Residues residues) {
        modulo = residues;
        product = modulo.of(1);
        Arrays.fill(cells, 0);
        for (int arc = 0; arc < network.arcs(); arc++) {
            cells[cellOfArc[arc]] = modulo.add(cells[cellOfArc[arc]], modulo.of(arcWeight.applyAsLong(arc)));
        }
        forward();
        return product;
    }

    @Override
    void pivot(int k, int from, int end) {
        firstOrder = inSource[k] && k != lastSource;
        long sum = 0;
        for (int s = from; s < (firstOrder ? end - 1 : end); s++) {
            sum = modulo.add(sum, cells[2 * s]);
        }
        product = modulo.multiply(product, sum);
        long inverse = modulo.inverse(sum);
        for (int s = from; s < end; s++) {
            cells[2 * s] = modulo.multiply(cells[2 * s], inverse);
        }
    }

    @Override
    void updateSchur(int a, int end, int[] places) {
        int last = firstOrder && !inSource[pattern.neighbour[a]] ? end - 1 : end;
        for (int b = a + 1; b < last; b++) {
            int cell = 2 * places[b - a];
            cells[cell] = modulo.add(cells[cell], modulo.multiply(cells[2 * a + 1], cells[2 * b]));
            cells[cell + 1] = modulo.add(cells[cell + 1], modulo.multiply(cells[2 * a], cells[2 * b + 1]));
        }
    }
}
