package org.tiltwalk.fit;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.tiltwalk.Accuracy;
import org.tiltwalk.Sampler;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.internal.PairMatrix;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.internal.simd.Kernels;

/**
 * Independent items, given their number. The odds are first scaled so that this number is about the mean, which changes
 * nothing given it. The count's law then matters only near its mode, where nothing overflows, and a tree of convolutions
 * finds it in about O(n + k log n).
 */
final class FixedSize {
    private static final int LEAF = 16;
    private static final int TILE = 1 << 14;

    /** Odds are kept within this factor of even, so that their products are finite. Their logarithms stay exact. */
    private static final double WIDEST_ODDS = 1e150;

    /** The items that are not pinned. Every other array here goes by place in this one. */
    private final int[] free;

    private final int[] pinned;
    private final int items;
    private final int wanted;
    private final double[] logOdds;
    private final double[] odds;

    /** A binary heap, from index 1, of the laws of the counts in runs of items. */
    private final CountLaw[] tree;

    private final Lazy<Likeliest> likeliest = new Lazy<>(this::findLikeliest);

    /** The items that are more likely in than out before the size is given, and the log-probability of just that set. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Likeliest(int[] places, double logProbability) {}

    /** The size must leave a choice: more than the items pinned in, and fewer than those that are not pinned out. */
    FixedSize(double[] logWeights, int size) {
        items = logWeights.length;
        free = IntStream.range(0, items)
                .filter(i -> Double.isFinite(logWeights[i]))
                .toArray();
        pinned = IntStream.range(0, items)
                .filter(i -> logWeights[i] == Double.POSITIVE_INFINITY)
                .toArray();
        wanted = size - pinned.length;
        logOdds = new double[free.length];
        Arrays.setAll(logOdds, j -> logWeights[free[j]]);
        odds = new double[free.length];
        centre();
        int leaves = Integer.highestOneBit(2 * Math.ceilDiv(free.length, LEAF) - 1);
        tree = new CountLaw[2 * leaves];
        Tiles.forEach(leaves, TILE / LEAF, (from, to) -> {
            for (int leaf = from; leaf < to; leaf++) {
                tree[leaves + leaf] = leafLaw(leaf * LEAF);
            }
        });
        for (int width = leaves / 2; width > 0; width /= 2) {
            int level = width;
            Tiles.forEach(level, TILE / LEAF, (from, to) -> {
                for (int node = level + from; node < level + to; node++) {
                    tree[node] = tree[2 * node].plus(tree[2 * node + 1]);
                }
            });
        }
    }

    /** From the last weight that the likeliest draw holds, the shift is within ln n or so, and Newton's method finds it. */
    private void centre() {
        double pivot = largest(logOdds.clone(), wanted);
        Arrays.setAll(logOdds, j -> logOdds[j] - pivot);
        exponentiate();
        double high = Math.log(free.length) + 4;
        double low = -high;
        double shift = 0;
        while (true) {
            double scale = Math.exp(shift);
            double mean = 0;
            double variance = 0;
            for (double each : odds) {
                double out = 1 / (1 + scale * each);
                mean += 1 - out;
                variance += out * (1 - out);
            }
            if (Math.abs(mean - wanted) < 0.05) {
                break;
            }
            low = mean < wanted ? shift : low;
            high = mean < wanted ? high : shift;
            double newton = shift + Math.log(wanted / mean) * mean / variance;
            shift = newton > low && newton < high ? newton : (low + high) / 2;
        }
        for (int j = 0; j < logOdds.length; j++) {
            logOdds[j] += shift;
        }
        exponentiate();
    }

    private void exponentiate() {
        Kernels.ACTIVE.exp(1, logOdds, odds, odds.length);
        for (int j = 0; j < odds.length; j++) {
            odds[j] = Math.min(Math.max(odds[j], 1 / WIDEST_ODDS), WIDEST_ODDS);
        }
    }

    /** The value of this rank, from 1, by quickselect. It reorders the array. */
    static double largest(double[] values, int rank) {
        int place = values.length - rank;
        int from = 0;
        int to = values.length - 1;
        Rng rng = new Rng(0);
        while (from < to) {
            double pivot = values[from + rng.nextInt(to - from + 1)];
            int i = from;
            int j = to;
            while (i <= j) {
                if (values[i] < pivot) {
                    i++;
                } else if (values[j] > pivot) {
                    j--;
                } else {
                    double moved = values[i];
                    values[i++] = values[j];
                    values[j--] = moved;
                }
            }
            from = j < place ? i : from;
            to = place < i ? j : to;
        }
        return values[place];
    }

    private CountLaw leafLaw(int first) {
        int length = Math.clamp(free.length - first, 0, LEAF);
        double[] mass = new double[length + 1];
        mass[0] = 1;
        for (int j = 0; j < length; j++) {
            addItem(odds[first + j], mass, mass, j + 1);
        }
        return CountLaw.trimmed(0, mass);
    }

    /** Writes the law of a count, up to {@code most}, after one more item. The two arrays may be one. */
    private static void addItem(double odds, double[] before, double[] after, int most) {
        double out = 1 / (1 + odds);
        double in = odds * out;
        for (int count = most; count > 0; count--) {
            after[count] = out * before[count] + in * before[count - 1];
        }
        after[0] = out * before[0];
    }

    /** The factor that giving the size puts on an item's odds: P(the others hold one too few) / P(they hold enough). */
    private double oddsFactor(int place) {
        double own = odds[place];
        double total = (1 + own) * tree[1].at(wanted);
        double fewer;
        double enough;
        if (own <= 1) {
            fewer = tree[1].without(own, wanted - 1);
            enough = total - own * fewer;
        } else {
            enough = tree[1].without(own, wanted);
            fewer = (total - enough) / own;
        }
        return Math.clamp(fewer / enough, 1e-300, 1e300);
    }

    /** Writes the half log-odds of the items that are not pinned. */
    void halfLogOdds(double[] into) {
        Tiles.forEach(free.length, TILE, (from, to) -> {
            double[] factors = new double[to - from];
            Arrays.setAll(factors, j -> oddsFactor(from + j));
            Kernels.ACTIVE.log(factors, factors, factors.length);
            for (int j = from; j < to; j++) {
                into[free[j]] = (logOdds[j] + factors[j - from]) / 2;
            }
        });
    }

    /**
     * Writes the joint probability of each two items that are not pinned, above the diagonal. It is Aires's quotient (1999),
     * unless that cancels, as it does for equal weights; then both items are taken out of the count.
     */
    void pairs(double[] marginals, double[][] into) {
        double[] perOdds = new double[free.length];
        Arrays.setAll(perOdds, j -> marginals[free[j]] / odds[j]);
        Tiles.forEach(free.length, PairMatrix.ROWS, (from, to) -> {
            for (int i = from; i < to; i++) {
                CountLaw rest = tree[1].without(odds[i]);
                double share = odds[i] / (1 + odds[i]) / tree[1].at(wanted);
                double[] row = into[free[i]];
                for (int j = i + 1; j < free.length; j++) {
                    double difference = perOdds[j] - perOdds[i];
                    double joint = Math.abs(difference) > 1e-3 * (perOdds[i] + perOdds[j])
                            ? difference / (odds[i] - odds[j]) * odds[i] * odds[j]
                            : share * odds[j] / (1 + odds[j]) * rest.without(odds[j], wanted - 2);
                    row[free[j]] = wanted < 2
                            ? 0
                            : Math.max(0, Math.min(joint, Math.min(marginals[free[i]], marginals[free[j]])));
                }
            }
        });
    }

    private Likeliest findLikeliest() {
        double logRest = Arrays.stream(logOdds)
                .map(x -> Math.log1p(Math.exp(-Math.abs(x))))
                .sum();
        return new Likeliest(
                IntStream.range(0, free.length).filter(j -> logOdds[j] > 0).toArray(),
                -logRest - Math.log(tree[1].at(wanted)));
    }

    /** For a possible draw, ascending. Only its differences from the likeliest set are summed, so nothing large cancels. */
    double logProbability(int[] draw) {
        double sum = likeliest.get().logProbability;
        for (int item : draw) {
            int place = Arrays.binarySearch(free, item);
            sum += place < 0 ? 0 : Math.min(logOdds[place], 0);
        }
        for (int place : likeliest.get().places) {
            sum -= Arrays.binarySearch(draw, free[place]) < 0 ? logOdds[place] : 0;
        }
        return Math.min(sum, 0);
    }

    Sampler sampler(long seed) {
        return new SplittingSampler(seed);
    }

    /** Shares the size between the halves of the tree, from the root down, and so visits O(k log n) nodes. */
    private final class SplittingSampler extends Sampler {
        private final Rng rng;
        private final double[] weights = new double
                [Arrays.stream(tree, 1, tree.length)
                        .mapToInt(law -> law.mass().length)
                        .max()
                        .orElseThrow()];

        /** Row j is the law of the count among a leaf's items from j on. */
        private final double[][] suffixes = new double[LEAF + 1][LEAF + 1];

        private int size;

        SplittingSampler(long seed) {
            super(wanted + pinned.length, Accuracy.EXACT);
            rng = new Rng(seed);
        }

        @Override
        protected int draw(long index, int[] into) {
            rng.start(index, 0);
            size = 0;
            split(1, wanted, into);
            // Merge the pinned items in from the back.
            int drawn = size - 1;
            for (int pin = pinned.length - 1; pin >= 0; ) {
                int place = drawn + pin + 1;
                into[place] = drawn >= 0 && into[drawn] > pinned[pin] ? into[drawn--] : pinned[pin--];
            }
            return maxSize();
        }

        private void split(int node, int count, int[] into) {
            if (count == 0) {
                return;
            } else if (node >= tree.length / 2) {
                drawLeaf((node - tree.length / 2) * LEAF, count, into);
                return;
            }
            CountLaw left = tree[2 * node];
            CountLaw right = tree[2 * node + 1];
            int least = Math.max(left.least(), count - right.most());
            int choices = Math.min(left.most(), count - right.least()) - least + 1;
            double total = 0;
            for (int j = 0; j < choices; j++) {
                weights[j] = left.at(least + j) * right.at(count - least - j);
                total += weights[j];
            }
            int onLeft = least + rng.nextIndex(weights, choices, total);
            split(2 * node, onLeft, into);
            split(2 * node + 1, count - onLeft, into);
        }

        private void drawLeaf(int first, int count, int[] into) {
            int length = Math.min(free.length - first, LEAF);
            Arrays.fill(suffixes[length], 0);
            suffixes[length][0] = 1;
            for (int j = length - 1; j > 0; j--) {
                addItem(odds[first + j], suffixes[j + 1], suffixes[j], count);
            }
            int left = count;
            for (int j = 0; left > 0; j++) {
                double in = odds[first + j] * suffixes[j + 1][left - 1];
                if (left == length - j || rng.nextDouble() * (in + suffixes[j + 1][left]) < in) {
                    into[size++] = free[first + j];
                    left--;
                }
            }
        }
    }
}
