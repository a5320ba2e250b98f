package org.tiltwalk.dpp.coverage;

import static org.tiltwalk.internal.simd.matrix.LaneProduct.PANEL;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.tiltwalk.dpp.greedy.LazyGreedy;
import org.tiltwalk.dpp.kernel.Constraints;
import org.tiltwalk.dpp.kernel.LikelihoodKernel;
import org.tiltwalk.dpp.kernel.RowKernel;
import org.tiltwalk.dpp.ondemand.OnDemandKernel;
import org.tiltwalk.internal.simd.Kernels;
import org.tiltwalk.internal.simd.SplitMix;

/**
 * Greedy facility location. An item's <i>cover</i> is its similarity to the nearest pick, or 0 if that is more, and its
 * <i>gap</i> is 1 less that. Each pick is the item that raises the sum of the covers most, times its squared quality.
 *
 * <p>Of many items, the picks come in stages. A stage measures every gap, and draws by the gaps both its candidates (as in
 * Mirzasoleiman et al. 2015) and the clients over which their gains are summed. So a small group that is far from every pick is
 * not missed, and no stage inherits another's sampling error.
 */
public final class FacilityLocation {
    /** Up to this many items, all are candidates and clients, and the greedy is exact. Their offers take 144 MB. */
    private static final int EXACT_LIMIT = 6000;

    private static final int LEAST_STAGES = 4;
    private static final int MOST_PICKS_A_STAGE = 128;
    private static final int CANDIDATES = 3072;
    private static final int LEAST_CLIENTS = 4096;
    private static final int CLIENTS_A_PICK = 64;

    private final RowKernel rows;
    private final double[] logQuality;
    private final double[] cover;

    /** A smaller gap is rounding error. */
    private final double leastGap;

    /** The stages share this room for their offers, which would otherwise be most of the garbage. */
    private final int[][] offers;

    private final int[] picks;
    private final BitSet picked = new BitSet();
    private int count;

    private FacilityLocation(LikelihoodKernel kernel, double[] logQuality, int size) {
        this.logQuality = logQuality;
        rows = OnDemandKernel.rowsOf(kernel);
        leastGap = 16 * kernel.tolerance();
        picks = new int[size];
        offers = new int[Math.min(kernel.items, EXACT_LIMIT)][0];
        cover = new double[kernel.items];
        // An item of length 0 is like no other, and needs no cover.
        Arrays.setAll(cover, i -> kernel.diagonal(i) > 0 ? 0 : 1);
    }

    /**
     * The pins, and then the picks in order, {@code size} in all. Excluded items are covered but never picked. The avoided ones
     * cover others from the start.
     */
    public static int[] of(LikelihoodKernel kernel, double[] logQuality, int[] avoided, int size) {
        FacilityLocation search = new FacilityLocation(kernel, logQuality, size);
        Arrays.stream(Constraints.pinsOf(logQuality)).forEach(search::take);
        search.pickInStages(avoided);
        search.fillByQuality();
        return search.picks;
    }

    private void take(int item) {
        picks[count++] = item;
        picked.set(item);
    }

    private void pickInStages(int[] avoided) {
        int perStage = cover.length <= EXACT_LIMIT
                ? picks.length
                : Math.min(MOST_PICKS_A_STAGE, Math.ceilDiv(picks.length - count, LEAST_STAGES));
        int[] unapplied = IntStream.concat(Arrays.stream(avoided), Arrays.stream(picks, 0, count))
                .toArray();
        while (count < picks.length) {
            raiseCover(unapplied);
            int before = count;
            stage(Math.min(perStage, picks.length - count));
            if (count == before) {
                return;
            }
            unapplied = Arrays.copyOfRange(picks, before, count);
        }
    }

    private void raiseCover(int[] centres) {
        if (centres.length == 0) {
            return;
        }
        Arrays.stream(centres).forEach(item -> cover[item] = 1);
        int[] open = uncovered();
        new Similarities(rows, centres).forEachBlock(open, false, (block, top, height, _, width) -> {
            for (int r = 0; r < height; r++) {
                double best = cover[open[top + r]];
                for (int c = r * PANEL; c < r * PANEL + width; c++) {
                    best = block[c] > best ? block[c] : best;
                }
                cover[open[top + r]] = best;
            }
        });
    }

    /** Counted first, since a stream of unknown length would leave several times as much garbage. */
    private int[] uncovered() {
        int[] open = new int
                [(int) Arrays.stream(cover)
                        .filter(value -> 1 - value > leastGap)
                        .count()];
        for (int i = 0, k = 0; k < open.length; i++) {
            if (1 - cover[i] > leastGap) {
                open[k++] = i;
            }
        }
        return open;
    }

    /** Makes up to so many picks, and fewer if no candidate gains anything. */
    private void stage(int wanted) {
        boolean exact = cover.length <= EXACT_LIMIT;
        int[] open = uncovered();
        double[] priorities = logPriorities(open);
        PrioritySample sample = PrioritySample.of(
                open, priorities, exact ? open.length : Math.max(LEAST_CLIENTS, CLIENTS_A_PICK * wanted));
        // The candidates are drawn with the same random numbers, so that most are clients too, and the matrix stays
        // narrow.
        Arrays.setAll(priorities, k -> priorities[k] + 2 * logQuality[open[k]]);
        int[] candidates = PrioritySample.of(open, priorities, exact ? open.length : CANDIDATES).items;
        if (candidates.length == 0) {
            return;
        }

        int[] clients = IntStream.concat(
                        Arrays.stream(candidates),
                        Arrays.stream(sample.items).filter(i -> Arrays.binarySearch(candidates, i) < 0))
                .toArray();
        double[] weights = Arrays.stream(clients)
                .mapToDouble(i -> sample.weight(i, 1 - cover[i]))
                .toArray();

        LazyGreedy greedy = new LazyGreedy(
                new CoverageGains(rows, clients, candidates.length, weights, cover, offers),
                candidates.length,
                into -> Arrays.setAll(into, k -> 2 * logQuality[candidates[k]]));
        for (int made = 0; made < wanted; made++) {
            int best = greedy.best();
            if (best < 0) {
                return;
            }
            greedy.add(best);
            take(candidates[best]);
        }
    }

    /** ln(gap / u), where u is uniform, and a function of the stage. */
    private double[] logPriorities(int[] items) {
        double[] logs = new double[items.length];
        Kernels.ACTIVE.uniforms(SplitMix.at(count, 0), logs, logs.length);
        Arrays.setAll(logs, k -> (1 - cover[items[k]]) / logs[k]);
        Kernels.ACTIVE.log(logs, logs, logs.length);
        return logs;
    }

    /** Once every item that is left repeats a pick, only the qualities tell them apart. */
    private void fillByQuality() {
        if (count < picks.length) {
            IntStream.range(0, cover.length)
                    .filter(i -> Double.isFinite(logQuality[i]) && !picked.get(i))
                    .boxed()
                    .sorted(Comparator.comparingDouble(i -> 0 - logQuality[i]))
                    .limit(picks.length - count)
                    .toList()
                    .forEach(this::take);
        }
    }
}
