package org.tiltwalk.ising.planar;

import java.util.Arrays;
import org.tiltwalk.internal.graph.Buckets;
import org.tiltwalk.ising.system.SpinGauge;
import org.tiltwalk.matching.planar.Adjacency;
import org.tiltwalk.matching.search.MaxWeightMatching;

/**
 * A planar system's ground state. Its unsatisfied bonds are the lightest set that meets just the frustrated faces an odd
 * number of times: a minimum T-join of the dual (Barahona 1982).
 *
 * <p>That is a perfect matching on the dual's line graph, which has a third of the vertices of Fisher's. Each bond is a
 * vertex, and is matched within one of its two faces, so a face takes an even number. One of the two is the bond's home, and
 * it is unsatisfied if it is matched in the other. Homes are such that a face has an odd number just if it is frustrated.
 */
public final class LightestWalls {
    /** The matching takes a few kilobytes for each spin. */
    public static final int MAX_SPINS = 1 << 18;

    /** Chords of coupling 0 cut a longer face into cells of this many sides, since a cell's bonds form a clique. */
    private static final int SIDES = 4;

    // Costs are rounded to 46 bits, so that the blossom algorithm's sums are exact and its tolerance decides nothing.
    private static final double STEPS = 0x1p46;
    private static final double STEP = 0x1p-26;

    private final PlanarBonds bonds;
    /** The cell of each dart: those of the bonds on cycles, and then of the chords. */
    private final int[] cell;

    private final Buckets sides;
    /** Whether each dart's cell is not its bond's home. */
    private final boolean[] away;
    /** Whether a cell has a spare vertex, because its component of the line graph would be odd. */
    private final boolean[] spare;

    /** The system must be frustrated. */
    public static boolean[] groundState(PlanarBonds bonds, SpinGauge gauge) {
        // A bond that costs more than a whole known state is never broken, and must not set the scale of the rounding.
        double largest = Arrays.stream(bonds.coupling).map(Math::abs).max().orElseThrow();
        double ceiling = Math.min(largest, 2 * bonds.broken(gauge.up));
        boolean[] up = new boolean[bonds.system.size];
        bonds.toSpins(new LightestWalls(bonds).equalSpins(ceiling), () -> true, up);
        return up;
    }

    private LightestWalls(PlanarBonds bonds) {
        this.bonds = bonds;
        int[] cellOf = new int[4 * bonds.onCycles];
        int darts = 2 * bonds.onCycles;
        int cells = 0;
        for (int face = 0; face < bonds.faceCount(); face++) {
            int end = bonds.faces.start[face + 1];
            int taken = 0;
            for (int k = bonds.faces.start[face]; k < end; k++) {
                if (taken == SIDES - 1 && k + 1 < end) {
                    cellOf[darts++] = cells++;
                    cellOf[darts++] = cells;
                    taken = 1;
                }
                cellOf[bonds.faces.members[k]] = cells;
                taken++;
            }
            cells++;
        }
        cell = Arrays.copyOf(cellOf, darts);
        sides = new Buckets(cells, darts, dart -> cellOf[dart]);
        away = new boolean[darts];
        spare = new boolean[cells];
        chooseHomes();
    }

    /** Passes each cell's wrong parity up a spanning forest, to be made good at the root. */
    private void chooseHomes() {
        for (int dart = 0; dart < cell.length; dart++) {
            away[dart] = dart % 2 == 1;
            spare[cell[dart]] ^= !away[dart] ^ (coupling(dart / 2) < 0);
        }
        DartForest forest = new DartForest(spare.length, cell);
        for (int k = spare.length - 1; k >= 0; k--) {
            int dart = forest.toParent[forest.order[k]];
            if (dart >= 0 && spare[cell[dart]]) {
                for (int end : new int[] {dart, dart ^ 1}) {
                    away[end] ^= true;
                    spare[cell[end]] ^= true;
                }
            }
        }
    }

    private double coupling(int side) {
        return side < bonds.onCycles ? bonds.coupling[side] : 0;
    }

    private boolean[] equalSpins(double ceiling) {
        // The two darts of each edge of the line graph. A spare vertex has darts past the cells' own.
        int[] first = new int[cell.length * (SIDES + 1) / 2];
        int[] second = new int[first.length];
        int edges = 0;
        int vertices = cell.length / 2;
        for (int c = 0; c < spare.length; c++) {
            int end = sides.start[c + 1];
            for (int i = sides.start[c]; i < end; i++) {
                for (int j = i + 1; j < end + (spare[c] ? 1 : 0); j++) {
                    first[edges] = sides.members[i];
                    second[edges++] = j < end ? sides.members[j] : 2 * vertices;
                }
            }
            vertices += spare[c] ? 1 : 0;
        }
        int[] tail = Arrays.stream(first, 0, edges).map(dart -> dart / 2).toArray();
        int[] head = Arrays.stream(second, 0, edges).map(dart -> dart / 2).toArray();
        double[] scores = new double[edges];
        Arrays.setAll(scores, e -> -cost(first[e], ceiling) - cost(second[e], ceiling));
        Adjacency graph = new Adjacency(vertices, tail, head);
        int[] mate = MaxWeightMatching.mates(graph, scores);
        boolean[] equal = new boolean[bonds.coupling.length];
        for (int b = 0; b < equal.length; b++) {
            equal[b] = bonds.coupling[b] > 0;
            if (b < bonds.onCycles) {
                int e = MaxWeightMatching.edge(graph, scores, mate, b);
                equal[b] ^= away[tail[e] == b ? first[e] : second[e]];
            }
        }
        return equal;
    }

    private double cost(int dart, double ceiling) {
        return dart < away.length && away[dart]
                ? STEP * Math.rint(STEPS * Math.min(1, Math.abs(coupling(dart / 2)) / ceiling))
                : 0;
    }
}
