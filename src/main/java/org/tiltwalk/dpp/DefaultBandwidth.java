package org.tiltwalk.dpp;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.tiltwalk.dpp.greedy.RankProbe;
import org.tiltwalk.dpp.kernel.GaussianKernel;

/**
 * The bandwidth of points that were given none. It is the median distance, unless that kernel's numerical rank is under the
 * size asked for, as happens in few dimensions. It then narrows until the size is well within the rank.
 */
final class DefaultBandwidth {
    private static final int[] NO_PINS = {};

    /** A narrowed kernel leaves its last greedy pick this residual, so that the walk's proposals often succeed. */
    private static final double AMPLE_RESIDUAL = 1e-2;

    /**
     * The median's kernel must leave this much. Nearer to rounding error, whether a size is reached would depend on the
     * qualities, which change the order of the picks.
     */
    private static final double LEAST_RESIDUAL = 1e-7;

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
        int[] all = IntStream.range(0, median.items).toArray();
        if (size > all.length || RankProbe.reachesQuickly(median, NO_PINS, all, size, LEAST_RESIDUAL)) {
            return median;
        }

        int[] probed = RankProbe.spread(all, Math.max(MOST_PROBED, 4L * size));
        if (RankProbe.greedyRank(median, NO_PINS, probed, size, LEAST_RESIDUAL) == size) {
            return median;
        }
        int[] distinct = median.distinctRows(4L * size);
        GaussianKernel kernel = median;
        // Distinct points become independent as the bandwidth goes to 0.
        while (distinct.length >= size
                && kernel.bandwidth > 1e-150
                && RankProbe.greedyRank(kernel, NO_PINS, distinct, size, AMPLE_RESIDUAL) < size) {
            kernel = kernel.withBandwidth(kernel.bandwidth / Math.sqrt(2));
        }
        return kernel;
    }
}
