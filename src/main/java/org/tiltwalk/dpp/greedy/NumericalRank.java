package org.tiltwalk.dpp.greedy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tiltwalk.dpp.kernel.LikelihoodKernel;
import org.tiltwalk.dpp.kernel.PartialCholesky;
import org.tiltwalk.dpp.kernel.RowKernel;
import org.tiltwalk.internal.linalg.IncrementalCholesky;
import org.tiltwalk.internal.simd.SplitMix;

/**
 * The one judge of whether a kernel has some number of independent items. It looks at as few items as will do. An item's
 * <i>residual</i> is the share of its squared length outside the span of the earlier picks.
 */
public final class NumericalRank {
    /** A residual above this is clear of rounding error, even for a method that works on squared lengths, as the walk does. */
    public static final double CLEAR = 1e-7;

    /** Each quick pick is the best of this many items, whatever the SIMD width. */
    private static final int CANDIDATES = 16;

    private static final int MOST_IN_ORDER = 128;

    /** The multiplications of an LQ factorization that takes about a second. */
    private static final double AFFORDABLE_ELIMINATION = 4e9;

    private final LikelihoodKernel kernel;
    private final int[] pins;

    /** Every search starts from the pins. The kernel must have entries. */
    public NumericalRank(LikelihoodKernel kernel, int... pins) {
        this.kernel = kernel;
        this.pins = pins;
    }

    /**
     * How many independent items the greedy finds, up to {@code size}, among the pins and those with finite log-qualities.
     */
    public int upTo(int size, double[] logQuality) {
        if (size > kernel.rankBound() || reachesInOrder(size, logQuality)) {
            return Math.min(size, kernel.rankBound());
        }
        int[] candidates = IntStream.range(0, kernel.items)
                .filter(i -> Double.isFinite(logQuality[i]) && kernel.diagonal(i) > 0)
                .toArray();
        if (reachesQuickly(candidates, size, CLEAR)) {
            return size;
        }
        // Each search takes sixteen times the items of the one before, and the last takes them all.
        for (long most = 16L * size; ; most *= 16) {
            int found = greedy(spread(candidates, most), size, leastTrusted());
            if (found == size || most >= candidates.length) {
                return found;
            }
        }
    }

    /** Whether the LQ factorization, which sees smaller residuals than the greedy does, takes too long to be asked. */
    public boolean isLeftToGreedy() {
        return kernel.features().isPresent()
                ? (double) kernel.items * kernel.entryCost() * kernel.rankBound() > AFFORDABLE_ELIMINATION
                : kernel.byRows().isPresent() && kernel.items > GreedyPicks.FEW_POINTS;
    }

    /** The residual at which the greedy stops, and leaves the rest to the LQ factorization. */
    public double leastTrusted() {
        if (kernel.features().isPresent()) {
            return Math.max(CLEAR, 16 * kernel.tolerance());
        }
        return isLeftToGreedy() ? 0 : 16 * kernel.tolerance();
    }

    /** Whether the pins and the first few plainly independent items are enough. It spares a small job any set-up. */
    private boolean reachesInOrder(int size, double[] logQuality) {
        if (size > MOST_IN_ORDER) {
            return false;
        }
        int[] set = new int[size];
        // Copies of a few rows spare widening a whole table of floats.
        boolean inPlace =
                kernel.features().filter(features -> features.rows.isInPlace()).isPresent();
        RowKernel rows = inPlace ? null : kernel.byRows().orElse(null);
        double[][] copies = new double[size + 1][rows == null ? 0 : rows.width()];
        IncrementalCholesky cholesky = new IncrementalCholesky(size);
        double minPivot = Math.max(1e-3, 10 * Math.sqrt(kernel.tolerance()));
        int count = 0;
        int end = pins.length + Math.min(kernel.items, 4 * size);
        for (int c = 0; c < end && count < size; c++) {
            boolean pin = c < pins.length;
            int item = pin ? pins[c] : c - pins.length;
            double diagonal = rows == null ? kernel.diagonal(item) : Math.signum(kernel.diagonal(item));
            if (rows != null) {
                rows.normalizedRow(item, copies[count]);
            }
            double[] row = cholesky.nextRow();
            for (int u = 0; u < count; u++) {
                row[u] = rows == null ? kernel.entry(item, set[u]) : rows.entry(copies[count], copies[u], copies[size]);
            }
            double pivot = cholesky.pivot(diagonal);
            if (pivot > minPivot * Math.abs(diagonal) && (pin || Double.isFinite(logQuality[item]))) {
                cholesky.append(pivot);
                set[count++] = item;
            } else if (pin) {
                return false;
            }
        }
        return count == size;
    }

    /**
     * Whether some {@code size} items clearly have residuals above {@code leastResidual}. It takes O(size³) whatever n is, and
     * may miss a few unusual rows among many alike. False for a kernel that is not {@linkplain LikelihoodKernel#byRows by rows}.
     */
    public boolean reachesQuickly(int size, double leastResidual) {
        return reachesQuickly(IntStream.range(0, kernel.items).toArray(), size, leastResidual);
    }

    private boolean reachesQuickly(int[] candidates, int size, double leastResidual) {
        if (kernel.byRows().isEmpty()) {
            return false;
        }
        RowSpan span = new RowSpan(kernel.byRows().get());
        for (int pin : pins) {
            KernelPoint point = span.points(new int[] {pin}).getFirst();
            if (point.residual() <= leastResidual) {
                return false;
            }
            span.add(point);
        }
        int[] batch = new int[CANDIDATES];
        int misses = 0;
        for (long round = 0; span.size() < size && misses < 8 && candidates.length > 0; round++) {
            for (int k = 0; k < CANDIDATES; k++) {
                batch[k] = candidates[(int) Math.unsignedMultiplyHigh(SplitMix.at(round, k), candidates.length)];
            }
            misses = pickAmong(span, new ArrayList<>(span.points(batch)), leastResidual) ? 0 : misses + 1;
        }
        return span.size() >= size;
    }

    /** Threshold pivoting: picks the best point, and then others while they have half its residual. False if it picks none. */
    private static boolean pickAmong(RowSpan span, List<KernelPoint> points, double leastResidual) {
        double least = leastResidual;
        boolean any = false;
        while (!points.isEmpty()) {
            KernelPoint best = Collections.max(points, Comparator.comparingDouble(KernelPoint::residual));
            if (best.residual() <= least) {
                break;
            }
            least = Math.max(least, best.residual() / 2);
            any = true;
            points.remove(best);
            span.add(best);
            for (KernelPoint other : points) {
                span.project(other, List.of(best), 0);
            }
        }
        return any;
    }

    /** How many items the greedy picks, pins included, before it has {@code size} or a residual is too small. */
    public int greedy(int[] candidates, int size, double leastResidual) {
        double[] logQuality = new double[kernel.items];
        Arrays.fill(logQuality, Double.NEGATIVE_INFINITY);
        for (int item : candidates) {
            logQuality[item] = -Math.log(kernel.diagonal(item)) / 2;
        }
        return GreedyPicks.of(kernel, logQuality, pins, size, leastResidual).length;
    }

    /** Some of the given items, in no order, whose span holds the others but for residuals that are not {@link #CLEAR}. */
    public int[] basisOf(int[] items) {
        RowKernel rows = kernel.byRows().orElse(null);
        int[] kept = Arrays.stream(items).filter(i -> kernel.diagonal(i) > 0).toArray();
        double[][] copies = new double[kept.length + 1][rows == null ? 0 : rows.width()];
        for (int k = 0; k < kept.length && rows != null; k++) {
            rows.normalizedRow(kept[k], copies[k]);
        }
        PartialCholesky cholesky = new PartialCholesky(new LikelihoodKernel(kept.length) {
            @Override
            public double entry(int i, int j) {
                return rows == null
                        ? kernel.similarity(kept[i], kept[j])
                        : rows.entry(copies[i], copies[j], copies[kept.length]);
            }

            @Override
            public double tolerance() {
                return Math.max(CLEAR, 16 * kernel.tolerance());
            }
        });
        double[] equalQualities = new double[kept.length];
        IntStream.Builder basis = IntStream.builder();
        for (int pivot = cholesky.best(equalQualities); pivot >= 0; pivot = cholesky.best(equalQualities)) {
            cholesky.add(pivot);
            basis.add(kept[pivot]);
        }
        return basis.build().toArray();
    }

    /** At most {@code most} of some items, evenly spaced. */
    public static int[] spread(int[] items, long most) {
        return items.length <= most
                ? items
                : IntStream.range(0, (int) most)
                        .map(k -> items[(int) ((long) k * items.length / most)])
                        .toArray();
    }
}
