package org.tiltwalk.ising.planar;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.tiltwalk.internal.graph.Buckets;
import org.tiltwalk.internal.graph.LeftRight;
import org.tiltwalk.ising.system.CouplingList;
import org.tiltwalk.ising.system.SpinSystem;

/**
 * A system's couplings, drawn in the plane. A field is a bond to one more spin, the ghost, which is always up. The bonds
 * between unequal spins are the domain walls: any set that holds an even number of each face's bonds.
 *
 * <p>Bridges are free of that rule, so they are numbered last and left out of the faces. Bond b has the darts 2b and 2b + 1.
 */
public final class PlanarBonds {
    /** A frustrated face is no less of an obstacle to a chain for having stronger bonds than this. */
    private static final double FROZEN = 2;

    final SpinSystem system;
    final double[] coupling;
    /** How many bonds are not bridges. */
    final int onCycles;
    /** The darts round each face, of which there are none or at least three. */
    final Buckets faces;

    private final int[] origin;
    /** Its first root is the ghost, whose number is the system's size. */
    private final DartForest forest;

    /** Empty unless the couplings and the ghost's bonds are planar, as they are if the fields lie on one face. */
    public static Optional<PlanarBonds> of(SpinSystem system) {
        if (system.entries() / 2 > 3L * system.size) {
            return Optional.empty();
        }
        CouplingList pairs = new CouplingList(system);
        int[] biased = system.biasedSpins();
        int count = pairs.count + biased.length;
        int[] tail = Arrays.copyOf(pairs.low, count);
        int[] head = Arrays.copyOf(pairs.high, count);
        double[] coupling = Arrays.copyOf(pairs.coupling, count);
        for (int k = 0; k < biased.length; k++) {
            tail[pairs.count + k] = biased[k];
            head[pairs.count + k] = system.size;
            coupling[pairs.count + k] = system.field[biased[k]];
        }
        return Optional.ofNullable(LeftRight.rotation(system.size + 1, tail, head))
                .map(rotation -> new PlanarBonds(system, tail, head, coupling, rotation));
    }

    private PlanarBonds(SpinSystem system, int[] tail, int[] head, double[] strengths, int[] rotation) {
        this.system = system;
        int[] face = new int[rotation.length];
        Arrays.fill(face, -1);
        int[] walk = new int[rotation.length];
        int walked = 0;
        int faceCount = 0;
        // Each face starts at its lowest spin, so that on a lattice all are cut into triangles alike.
        for (int first : new Buckets(system.size + 1, face.length, d -> (d % 2 == 0 ? tail : head)[d / 2]).members) {
            faceCount += face[first] < 0 ? 1 : 0;
            for (int dart = first; face[dart] < 0; dart = rotation[dart ^ 1]) {
                face[dart] = faceCount - 1;
                walk[walked++] = dart;
            }
        }
        Buckets bridgesLast = new Buckets(2, tail.length, b -> face[2 * b] == face[2 * b + 1] ? 1 : 0);
        onCycles = bridgesLast.size(0);
        int[] number = new int[tail.length];
        coupling = new double[tail.length];
        origin = new int[rotation.length];
        for (int b = 0; b < tail.length; b++) {
            int given = bridgesLast.members[b];
            number[given] = b;
            coupling[b] = strengths[given];
            origin[2 * b] = tail[given];
            origin[2 * b + 1] = head[given];
        }
        faces = new Buckets(faceCount, walk.length, k -> face[walk[k]] == face[walk[k] ^ 1] ? -1 : face[walk[k]]);
        for (int k = 0; k < faces.members.length; k++) {
            int dart = walk[faces.members[k]];
            faces.members[k] = 2 * number[dart / 2] + dart % 2;
        }
        forest = new DartForest(system.size + 1, origin);
    }

    int faceCount() {
        return faces.start.length - 1;
    }

    /** The connected components that no field holds, each of which can flip as a whole. */
    int freeComponents() {
        return forest.roots - 1;
    }

    /** The mean over the faces of a frustrated face's mean |βJ|, which predicts how slow a Markov chain is. */
    public double glassiness() {
        return IntStream.range(0, faceCount())
                .filter(face -> faces.size(face) > 0)
                .mapToDouble(this::glassiness)
                .average()
                .orElse(0);
    }

    private double glassiness(int face) {
        boolean frustrated = false;
        double strength = 0;
        for (int k = faces.start[face]; k < faces.start[face + 1]; k++) {
            frustrated ^= coupling[faces.members[k] / 2] < 0;
            strength += Math.abs(coupling[faces.members[k] / 2]);
        }
        return frustrated ? Math.min(FROZEN, strength / faces.size(face)) : 0;
    }

    /** The sum of |coupling| over the bonds that these spins leave unsatisfied. */
    double broken(boolean[] up) {
        return IntStream.range(0, coupling.length)
                .filter(b -> (isUp(origin[2 * b], up) == isUp(origin[2 * b + 1], up)) == (coupling[b] < 0))
                .mapToDouble(b -> Math.abs(coupling[b]))
                .sum();
    }

    /** Writes the spins that are equal across just the given bonds, with a sign for each free component. */
    void toSpins(boolean[] equal, BooleanSupplier signs, boolean[] up) {
        for (int k = 1; k < forest.order.length; k++) {
            int spin = forest.order[k];
            int dart = forest.toParent[spin];
            up[spin] = dart < 0 ? signs.getAsBoolean() : isUp(origin[dart ^ 1], up) == equal[dart / 2];
        }
    }

    private boolean isUp(int spin, boolean[] up) {
        return spin == system.size || up[spin];
    }
}
