package org.tiltwalk.matching.eliminate;

import org.tiltwalk.internal.graph.Buckets;
import org.tiltwalk.matching.planar.KasteleynMatrix;
import org.tiltwalk.matching.planar.NestedDissection.Region;
import org.tiltwalk.matching.precision.NumberArray;

/**
 * The layout of a graph that is not bipartite. The fronts' shapes depend on the pivots, so its costs are
 * estimates.
 */
final class SkewLayout extends SymbolicFactors {
    /** Whether pivots are chosen by size, and not from the matching. */
    final boolean bySize;

    /** The regions by their height in the dissection. Those of one height are independent. */
    final Buckets byHeight;

    private final double work;
    private final long size;

    SkewLayout(KasteleynMatrix matrix, double[] logWeights, int[] mate, boolean bySize) {
        super(matrix, logWeights, mate);
        this.bySize = bySize;
        int[] leaving = new int[edges.length];
        for (int region : lastRegion) {
            leaving[region]++;
        }
        int[] kept = new int[edges.length];
        int[] height = new int[edges.length];
        double multiplications = 0;
        long numbers = 0;
        for (int number = 0; number < edges.length; number++) {
            Region region = matrix.dissection.regions.get(number);
            boolean leaf = region.left() < 0;
            int order = leaf ? region.to() - region.from() : kept[region.left()] + kept[region.right()];
            height[number] = leaf ? 0 : 1 + Math.max(height[region.left()], height[region.right()]);
            kept[number] = order - leaving[number];
            double mean = order - leaving[number] / 2.0;
            multiplications += mean * mean * leaving[number] / 2;
            numbers += (long) order * leaving[number];
        }
        // Delayed pivots about double both.
        work = 2 * multiplications;
        size = 2 * numbers;
        requireAffordable(size, work);
        byHeight = new Buckets(height[edges.length - 1] + 1, edges.length, number -> height[number]);
    }

    @Override
    double work() {
        return work;
    }

    @Override
    long size() {
        return size;
    }

    @Override
    Elimination factor(NumberArray weights) {
        return new SkewElimination(new SkewFactors(this, weights));
    }
}
