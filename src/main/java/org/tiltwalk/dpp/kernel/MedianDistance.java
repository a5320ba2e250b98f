package org.tiltwalk.dpp.kernel;

import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.random.Rng;

/**
 * The median distance between points. A sample of pairs brackets it, so that only the few distances inside the bracket
 * are kept and searched.
 */
final class MedianDistance implements LikelihoodKernel.LowerColumns {
    /** The median is over all pairs up to this many points, and over a fixed sample of pairs beyond. */
    private static final int EXACT_LIMIT = 5000;

    private static final int SAMPLED_PAIRS = 1 << 20;
    private static final int BRACKETING_PAIRS = 1 << 14;

    private final int items;

    /** Squared distances under this do not count. */
    private final double least;

    private final double low;
    private final double high;
    private double[] inside = {};
    private int kept;
    private int below;
    private int counted;

    private MedianDistance(int items, double least, double low, double high) {
        this.items = items;
        this.least = least;
        this.low = low;
        this.high = high;
    }

    /** If most points are equal, the median of the pairs that are not; and 1 if there is no such pair. */
    static double of(PairDistances distances) {
        if (distances.items == 1) {
            return 1;
        }
        double median = from(0, distances);
        median = median > 0 ? median : from(Double.MIN_VALUE, distances);
        return median > 0 ? median : 1;
    }

    /** The median of the pairs whose squared distance is at least {@code least}, or NaN if there is none. */
    private static double from(double least, PairDistances distances) {
        int n = distances.items;
        double[] sample =
                sample(distances, n > EXACT_LIMIT ? SAMPLED_PAIRS : Math.min(BRACKETING_PAIRS, n * n / 64), least);
        if (n > EXACT_LIMIT) {
            return middle(sample, sample.length, 0, sample.length);
        }
        // The median's rank in a sample of m has standard deviation √m / 2. A bracket that misses it is widened.
        for (int margin = 1 + 3 * (int) Math.sqrt(sample.length); ; margin = sample.length) {
            int half = sample.length / 2;
            boolean open = margin >= half;
            double low = open ? least : select(sample, sample.length, half - margin);
            double high = open ? Double.POSITIVE_INFINITY : select(sample, sample.length, half + margin);
            Queue<MedianDistance> parts = new ConcurrentLinkedQueue<>();
            distances.forEachColumn(() -> {
                MedianDistance part = new MedianDistance(n, least, low, high);
                parts.add(part);
                return part;
            });
            MedianDistance bracket = parts.remove();
            parts.forEach(bracket::absorb);
            double median = middle(bracket.inside, bracket.kept, bracket.below, bracket.counted);
            if (open || !Double.isNaN(median)) {
                return median;
            }
        }
    }

    private void absorb(MedianDistance other) {
        inside = Arrays.copyOf(inside, kept + other.kept);
        System.arraycopy(other.inside, 0, inside, kept, other.kept);
        kept += other.kept;
        below += other.below;
        counted += other.counted;
    }

    /** It has no branch that depends on a distance, since half of those would be mispredicted. */
    @Override
    public void accept(int j, double[] squares) {
        if (inside.length - kept < items) {
            inside = Arrays.copyOf(inside, 2 * kept + items);
        }
        // Doubles that are not negative order as their bits do, and the sign of a difference is a comparison.
        long leastBits = Double.doubleToRawLongBits(least);
        long lowBits = Double.doubleToRawLongBits(low);
        long highBits = Double.doubleToRawLongBits(high);
        int next = kept;
        long under = 0;
        long skipped = 0;
        for (int i = 1; i < items - j; i++) {
            long bits = Double.doubleToRawLongBits(squares[i]);
            inside[next] = squares[i];
            next += (int) (~((bits - lowBits) | (highBits - bits)) >>> 63);
            under += (bits - lowBits) >>> 63;
            skipped += (bits - leastBits) >>> 63;
        }
        kept = next;
        counted += items - j - 1 - (int) skipped;
        below += (int) (under - skipped);
    }

    private static double[] sample(PairDistances distances, int pairs, double least) {
        DoubleRows rows = distances.rows;
        Rng rng = new Rng(0);
        double[] first = new double[rows.view.width()];
        double[] second = new double[first.length];
        double[] squares = new double[pairs];
        int count = 0;
        for (int pair = 0; pair < pairs; pair++) {
            if (pair % 4096 == 0) {
                Workers.stopIfInterrupted();
            }
            int i = rng.nextInt(distances.items);
            int j = (i + 1 + rng.nextInt(distances.items - 1)) % distances.items;
            squares[count] =
                    distances.between(i, rows.read(i, first), rows.start(i), j, rows.read(j, second), rows.start(j));
            count += squares[count] >= least ? 1 : 0;
        }
        return count == pairs ? squares : Arrays.copyOf(squares, count);
    }

    /** The median root of {@code total} squares, given those that follow the least {@code below}. NaN if it is not among them. */
    private static double middle(double[] squares, int count, int below, int total) {
        int lower = (total - 1) / 2 - below;
        int upper = total / 2 - below;
        if (lower < 0 || upper >= count) {
            return Double.NaN;
        }
        double larger = select(squares, count, upper);
        double smaller = lower == upper ? larger : 0;
        for (int i = 0; lower < upper && i < upper; i++) {
            smaller = Math.max(smaller, squares[i]);
        }
        return (Math.sqrt(smaller) + Math.sqrt(larger)) / 2;
    }

    /** Hoare's selection: puts the value of that rank in its sorted place, with no larger one before it. */
    private static double select(double[] values, int count, int rank) {
        Rng rng = new Rng(0);
        int low = 0;
        int high = count - 1;
        while (low < high) {
            double pivot = values[low + rng.nextInt(high - low + 1)];
            int left = low;
            int right = high;
            while (left <= right) {
                while (values[left] < pivot) {
                    left++;
                }
                while (values[right] > pivot) {
                    right--;
                }
                if (left <= right) {
                    double moved = values[left];
                    values[left++] = values[right];
                    values[right--] = moved;
                }
            }
            low = rank > right ? left : low;
            high = rank < left ? right : high;
        }
        return values[rank];
    }
}
