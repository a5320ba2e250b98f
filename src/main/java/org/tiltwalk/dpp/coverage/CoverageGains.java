package org.tiltwalk.dpp.coverage;

import static org.tiltwalk.internal.simd.matrix.LaneProduct.PANEL;

import java.util.Arrays;
import org.tiltwalk.dpp.greedy.DiminishingGains;
import org.tiltwalk.dpp.kernel.RowKernel;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.simd.subset.SubsetKernels;

/**
 * What each of some candidates would add to the weighted cover of some clients. The offers are integers, so sums are exact: two
 * items that cover only each other tie, as they should.
 */
final class CoverageGains implements DiminishingGains {
    /** The largest offer. */
    private static final double UNITS = 1 << 30;

    /** What each candidate would add to each client's cover, before any is picked. */
    private final int[][] offers;

    /** Each client's best offer from a pick. */
    private final int[] held;

    private final double[] weights;

    /**
     * The candidates are the first {@code candidates} clients, and are numbered by their place among those.
     *
     * @param weights how many items each client stands for
     * @param cover each item's similarity to the nearest earlier pick, which is under 1 for every client
     * @param rows an array for each candidate, to overwrite, or to replace if it is too short
     */
    CoverageGains(RowKernel kernel, int[] clients, int candidates, double[] weights, double[] cover, int[][] rows) {
        this.weights = weights;
        held = new int[clients.length];
        double[] floors =
                Arrays.stream(clients).mapToDouble(item -> cover[item]).toArray();
        double largest = 0;
        for (int j = 0; j < clients.length; j++) {
            largest = Math.max(largest, weights[j] * (1 - floors[j]));
        }
        double unit = largest / UNITS;
        double[] scales = Arrays.stream(weights).map(weight -> weight / unit).toArray();

        Tiles.forEach(candidates, 256, (from, to) -> {
            for (int i = from; i < to; i++) {
                rows[i] = rows[i].length < clients.length ? new int[clients.length] : rows[i];
            }
        });
        offers = rows;
        new Similarities(kernel, clients)
                .forEachBlock(Arrays.copyOf(clients, candidates), true, (block, top, height, left, width) -> {
                    for (int i = top; i < top + height; i++) {
                        int[] row = rows[i];
                        int at = (i - top) * PANEL - left;
                        for (int j = Math.max(left, i); j < left + width; j++) {
                            row[j] = offer(block[at + j], floors[j], scales[j]);
                        }
                    }
                    // The similarities are symmetric, so the block serves its mirror image too.
                    for (int j = left; j < Math.min(candidates, left + width); j++) {
                        int[] row = rows[j];
                        int at = j - left - top * PANEL;
                        for (int i = top; i < Math.min(j, top + height); i++) {
                            row[i] = offer(block[at + i * PANEL], floors[i], scales[i]);
                        }
                    }
                });
    }

    /** Adding 1.5 × 2⁵² rounds a double to an integer, and leaves that in the low bits. */
    private static int offer(double similarity, double floor, double scale) {
        long bits = Double.doubleToRawLongBits((similarity - floor) * scale + 0x1.8p52);
        return (int) Math.min(Integer.MAX_VALUE, Math.max(0, bits - Double.doubleToRawLongBits(0x1.8p52)));
    }

    @Override
    public int batchSize() {
        return 1;
    }

    @Override
    public void bound(int[] items, int count, double[] bounds) {
        for (int k = 0; k < count; k++) {
            int item = items[k];
            // A candidate covers itself perfectly, and not the others that it stands for as a client.
            double overstated = Math.max(0, offers[item][item] - held[item]) * (1 - 1 / weights[item]);
            bounds[k] = (SubsetKernels.ACTIVE.excess(offers[item], held) - overstated)
                    / (2 * UNITS * SubsetKernels.LONGEST);
        }
    }

    @Override
    public void add(int item) {
        int[] offer = offers[item];
        for (int j = 0; j < held.length; j++) {
            held[j] = Math.max(held[j], offer[j]);
        }
    }
}
