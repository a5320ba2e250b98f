package org.tiltwalk.matching.eliminate;

import java.util.Arrays;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.matching.planar.Adjacency;
import org.tiltwalk.matching.planar.KasteleynMatrix;
import org.tiltwalk.matching.precision.NumberArray;

/** The symbolic factorization of K on its live edges: what is known of an elimination before it has any numbers. */
public abstract class SymbolicFactors {
    /** A gibibyte of doubles. */
    static final int MAX_SIZE = 1 << 27;

    private static final double MAX_WORK = 2e11;

    public final KasteleynMatrix matrix;

    /** A perfect matching. As pivots, its pairs are never 0: each is a ratio of two positive total weights. */
    final int[] mate;

    /** For each region, the live edges that it holds and neither half does. */
    final int[][] edges;

    /** For each vertex, the first region that holds all its live edges. */
    final int[] lastRegion;

    SymbolicFactors(KasteleynMatrix matrix, double[] logWeights, int[] mate) {
        this.matrix = matrix;
        this.mate = mate;
        edges = new int[matrix.dissection.regions.size()][];
        lastRegion = new int[mate.length];
        int[] start = matrix.dissection.edges.start;
        for (int region = 0; region < edges.length; region++) {
            int[] own = Arrays.copyOfRange(matrix.dissection.edges.members, start[region], start[region + 1]);
            int count = 0;
            for (int e : own) {
                if (Adjacency.isLive(logWeights[e])) {
                    own[count++] = e;
                    lastRegion[matrix.graph.tail[e]] = region;
                    lastRegion[matrix.graph.head[e]] = region;
                }
            }
            edges[region] = Arrays.copyOf(own, count);
        }
    }

    /** The layout whose pivots are the pairs of a perfect matching. It leaves out the edges whose log-weight is -∞. */
    public static SymbolicFactors of(KasteleynMatrix matrix, double[] logWeights, int[] mate) {
        return matrix.bipartite
                ? new FrontalLayout(matrix, logWeights, mate)
                : new SkewLayout(matrix, logWeights, mate, false);
    }

    /** The multiplications in a factorization. */
    abstract double work();

    /** The numbers that a factorization holds. */
    abstract long size();

    /** Factors K in the kind of number that the edges' weights have. */
    abstract Elimination factor(NumberArray weights);

    static void requireAffordable(long size, double work) {
        if (size > MAX_SIZE || work > MAX_WORK) {
            throw new InvalidInputException("the graph is too large for perfect matchings: eliminating it takes "
                    + size + " numbers and " + (long) work + " multiplications, and the limits are " + MAX_SIZE
                    + " and " + (long) MAX_WORK);
        }
    }
}
