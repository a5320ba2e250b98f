package org.tiltwalk.dpp;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.tiltwalk.dpp.greedy.NumericalRank;
import org.tiltwalk.dpp.kernel.GaussianKernel;

/**
 * The bandwidth of points that were given none. It is the median distance, unless the size asked for is past that kernel's
 * numerical rank, as happens in few dimensions, or is near it and is drawn by the walk. It then narrows until the size is well
 * within the rank.
 */
final class DefaultBandwidth {

    /** A narrowed kernel leaves its last greedy pick this residual, so that the walk's proposals often succeed. */
    private static final double AMPLE_RESIDUAL = 1e-2;

    private static final int MOST_PROBED = 1 << 15;

    final GaussianKernel median;
    private final Map<Integer, GaussianKernel> bySize = new ConcurrentHashMap<>();

    DefaultBandwidth(GaussianKernel median) {
        this.median = median;
    }

    /** The median's kernel also if no bandwidth could allow the size, since the points are too few. */
    GaussianKernel allowing(int size) {
        GaussianKernel known = bySize.get(size);
        if (known == null) {
            known = choose(size);
            bySize.put(size, known);
        }
        return known;
    }

    private GaussianKernel choose(int size) {
        if (size > median.items
                || reaches(size, AMPLE_RESIDUAL)
                || (reaches(size, NumericalRank.CLEAR) && new MethodChoice(median, 0, size).seemsExact())) {
            return median;
        }
        int[] distinct = median.distinctRows(4L * size);
        GaussianKernel kernel = median;
        // Distinct points become independent as the bandwidth goes to 0.
        while (distinct.length >= size
                && kernel.bandwidth().orElseThrow() > 1e-150
                && new NumericalRank(kernel).greedy(distinct, size, AMPLE_RESIDUAL) < size) {
            kernel = kernel.narrowed(Math.sqrt(2));
        }
        return kernel;
    }

    private boolean reaches(int size, double leastResidual) {
        NumericalRank rank = new NumericalRank(median);
        if (rank.reachesQuickly(size, leastResidual)) {
            return true;
        }
        int[] probed =
                NumericalRank.spread(IntStream.range(0, median.items).toArray(), Math.max(MOST_PROBED, 4L * size));
        return rank.greedy(probed, size, leastResidual) == size;
    }
}
