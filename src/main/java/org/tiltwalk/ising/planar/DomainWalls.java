package org.tiltwalk.ising.planar;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.tiltwalk.Accuracy;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Sampler;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.matching.PerfectMatchings;
import org.tiltwalk.matching.search.MaxWeightMatching;

/**
 * A planar system's law, as the perfect matchings of Fisher's graph (1966). Chords of coupling 0 cut each face into
 * triangles. Each triangle becomes a 3-cycle, with an edge from each vertex across one side. A perfect matching takes one
 * or three of those edges, which are the sides whose spins are equal.
 */
public final class DomainWalls {
    /** Each spin makes six vertices, so this many fit the limit for perfect matchings. */
    public static final int MAX_SPINS = 83_000;

    private static final double MAX_COUPLING = MaxWeightMatching.MAX_LOG_WEIGHT / 2;
    /** The matchings' sampler has stream 0 of the same seed. */
    private static final long SIGN_STREAM = 1;

    private final PlanarBonds bonds;
    private final PerfectMatchings matchings;
    /** ln Z less ln Pf, with Z measured from a state that would satisfy every bond. */
    private final double besideMatchings;

    private final double allSatisfied;

    /** Whether the system is within the limits on its size and its couplings. */
    public static boolean admits(PlanarBonds bonds) {
        return bonds.system.size <= MAX_SPINS
                && Arrays.stream(bonds.coupling, 0, bonds.onCycles).allMatch(k -> Math.abs(k) <= MAX_COUPLING);
    }

    /**
     * Builds the graph, and leaves its factorization to the first question.
     *
     * @throws InvalidInputException unless it {@link #admits} the system
     */
    public DomainWalls(PlanarBonds bonds) {
        if (!admits(bonds)) {
            throw new InvalidInputException("an exact answer for this planar model of " + bonds.system.size
                    + " spins is past the limits of " + MAX_SPINS + " spins, and " + (long) MAX_COUPLING
                    + " for β times a coupling or a field");
        }
        this.bonds = bonds;
        matchings = PerfectMatchings.of(fisherGraph(bonds));
        allSatisfied = Arrays.stream(bonds.coupling).map(Math::abs).sum();
        besideMatchings = bonds.freeComponents() * Math.log(2)
                + Arrays.stream(bonds.coupling, bonds.onCycles, bonds.coupling.length)
                        .map(k -> LogSpace.add(0, -2 * Math.abs(k)))
                        .sum()
                - Arrays.stream(bonds.coupling, 0, bonds.onCycles)
                        .map(k -> 2 * Math.max(k, 0))
                        .sum();
    }

    /** Its first edges cross the bonds, and have their numbers. */
    private static Graph fisherGraph(PlanarBonds bonds) {
        int triangles = 0;
        for (int face = 0; face < bonds.faceCount(); face++) {
            triangles += Math.max(0, bonds.faces.size(face) - 2);
        }
        int[][] ends = new int[2][9 * triangles / 2];
        int edges = bonds.onCycles;
        int vertex = 0;
        for (int face = 0; face < bonds.faceCount(); face++) {
            int first = bonds.faces.start[face];
            int last = bonds.faces.start[face + 1] - 1;
            int firstVertex = vertex;
            for (int k = first + 1; k < last; k++) {
                for (int side = 0; side < 3; side++) {
                    ends[0][edges] = vertex + side;
                    ends[1][edges++] = vertex + (side + 1) % 3;
                }
                if (vertex > firstVertex) {
                    ends[0][edges] = vertex - 1;
                    ends[1][edges++] = vertex;
                }
                attach(ends, bonds.faces.members[k], vertex + 1);
                vertex += 3;
            }
            if (first < last) {
                attach(ends, bonds.faces.members[first], firstVertex);
                attach(ends, bonds.faces.members[last], vertex - 1);
            }
        }
        double[] logWeights = new double[edges];
        Arrays.setAll(logWeights, e -> e < bonds.onCycles ? 2 * bonds.coupling[e] : 0);
        return Graph.of(vertex, ends[0], ends[1]).withLogWeights(logWeights);
    }

    private static void attach(int[][] ends, int dart, int vertex) {
        ends[dart % 2][dart / 2] = vertex;
    }

    /** Without the system's offset. */
    public double logNormalizer() {
        return allSatisfied + (besideMatchings + matchings.logNormalizer());
    }

    public double logNormalizerError() {
        return matchings.logNormalizerError() + 4 * Math.ulp(allSatisfied + Math.abs(besideMatchings));
    }

    public double logProbability(boolean[] up) {
        return Math.min(0, -2 * bonds.broken(up) - (besideMatchings + matchings.logNormalizer()));
    }

    /** Keeps the factorization, so that a new sampler only copies it. */
    public void prepare() {
        matchings.prepare();
    }

    public Sampler sampler(long seed) {
        Sampler walls = matchings.sampler(seed);
        int[] matched = new int[walls.maxSize()];
        boolean[] equal = new boolean[bonds.coupling.length];
        boolean[] up = new boolean[bonds.system.size];
        Rng rng = new Rng(seed);
        BooleanSupplier coin = () -> rng.nextLong() < 0;
        return new Sampler(bonds.system.items(), Accuracy.EXACT) {
            @Override
            protected int draw(long index, int[] into) {
                int size = walls.seek(index).sample(matched);
                Arrays.fill(equal, false);
                for (int k = 0; k < size && matched[k] < bonds.onCycles; k++) {
                    equal[matched[k]] = true;
                }
                rng.start(index, SIGN_STREAM);
                for (int bridge = bonds.onCycles; bridge < equal.length; bridge++) {
                    equal[bridge] = rng.nextDouble() < LogSpace.probability(bonds.coupling[bridge]);
                }
                bonds.toSpins(equal, coin, up);
                return bonds.system.toDraw(up, into);
            }

            @Override
            public int batchSize() {
                return walls.batchSize();
            }
        };
    }
}
