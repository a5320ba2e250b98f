package org.tiltwalk.ising.system;

import java.util.Arrays;
import org.tiltwalk.Workers;

/**
 * A system's couplings, each once, grouped for threads. The spins are cut into tiles, and a coupling belongs to the tile of its
 * higher spin.
 */
public final class CouplingList {
    /** The spins in a tile. In a large lattice, few couplings then leave their tile. */
    public static final int TILE = 8192;

    public final int count;
    public final int tiles;
    public final int[] low;
    public final int[] high;
    public final double[] coupling;

    /** Tile t's couplings begin at {@code start[2t]}, and those of them that reach an earlier tile at {@code start[2t + 1]}. */
    public final int[] start;

    public CouplingList(SpinSystem system) {
        count = system.entries() / 2;
        tiles = Math.ceilDiv(system.size, TILE);
        low = new int[count];
        high = new int[count];
        coupling = new double[count];
        start = new int[2 * tiles + 1];
        int next = 0;
        for (int part = 0; part < 2 * tiles; part++) {
            int first = part / 2 * TILE;
            for (int i = first; i < Math.min(system.size, first + TILE); i++) {
                for (int e = system.start[i]; e < system.start[i + 1]; e++) {
                    if (system.neighbour[e] < i && (system.neighbour[e] < first) == (part % 2 == 1)) {
                        low[next] = system.neighbour[e];
                        high[next] = i;
                        coupling[next++] = system.coupling[e];
                    }
                }
            }
            start[part + 1] = next;
        }
    }

    /** Σ J s_u s_v, for spins of ±1. */
    public double sum(byte[] spins) {
        if (tiles <= 1) {
            return sum(spins, 0, count);
        }
        double[] sums = new double[tiles];
        Workers.runLent(tiles, (_, tile) -> sums[tile] = sum(spins, start[2 * tile], start[2 * tile + 2]));
        return Arrays.stream(sums).sum();
    }

    private double sum(byte[] spins, int from, int to) {
        double sum = 0;
        for (int e = from; e < to; e++) {
            sum += coupling[e] * (spins[low[e]] * spins[high[e]]);
        }
        return sum;
    }
}
