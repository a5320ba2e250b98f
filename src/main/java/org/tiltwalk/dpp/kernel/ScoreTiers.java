package org.tiltwalk.dpp.kernel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tiltwalk.internal.linalg.VectorOps;

/**
 * Standardizes scores that have outliers. They are cut into <i>tiers</i> at the gaps that dwarf the others, so pinned hits
 * form one tier and padding another. The mean and the standard deviation are then those of the main tier alone.
 *
 * <p>Ties say nothing about a scale, so the cuts are made among the distinct scores.
 */
final class ScoreTiers {
    /** A gap between tiers counts for at most this many standard deviations, which is already decisive. */
    private static final double WIDEST_GAP = 100;

    /** A gap ends a run of scores only if it is over this share of their range. */
    private static final double SHARE_OF_RANGE = 0.25;

    /** It must also be this unlikely among uniformly random scores, since a few can lie close together by chance. */
    private static final double CHANCE = 0.005;

    /** Halves of the distinct scores, ascending. Halving keeps every difference finite. */
    private final double[] values;

    private final int[] ties;
    private final List<Tier> tiers = new ArrayList<>();

    /** The distinct scores numbered {@code first} to {@code last}, which {@code hits} items have. */
    private record Tier(int first, int last, int hits, double meanAboveFirst, double deviation) {}

    private ScoreTiers(double[] scores) {
        double[] sorted = scores.clone();
        Arrays.sort(sorted);
        ties = new int[sorted.length];
        int distinct = 0;
        for (double score : sorted) {
            if (distinct == 0 || half(score) != sorted[distinct - 1]) {
                sorted[distinct++] = half(score);
            }
            ties[distinct - 1]++;
        }
        values = Arrays.copyOf(sorted, distinct);
    }

    /** Replaces each of some finite scores by {@code scale} times its z-score. */
    static void standardize(double[] scores, double scale) {
        ScoreTiers ladder = new ScoreTiers(scores);
        if (ladder.values.length < 2) {
            Arrays.fill(scores, 0);
        } else {
            ladder.cut(0, ladder.values.length - 1);
            ladder.writeZScores(scores, scale);
        }
    }

    /** Adding 0 turns -0, which sorts apart from it, into 0. */
    private static double half(double score) {
        return score / 2 + 0.0;
    }

    private void writeZScores(double[] scores, double scale) {
        Tier main = tiers.getFirst();
        for (Tier tier : tiers) {
            main = main.first == main.last || (tier.first < tier.last && tier.hits >= main.hits) ? tier : main;
        }
        // Each tier's lowest score, its z-score, and the tier's unit.
        double[] floors = new double[tiers.size()];
        double[] bases = new double[floors.length];
        double[] units = new double[floors.length];
        double top = 0;
        for (int t = 0; t < floors.length; t++) {
            Tier tier = tiers.get(t);
            floors[t] = values[tier.first];
            bases[t] = t == 0 ? 0 : top + Math.min(WIDEST_GAP, (floors[t] - values[tier.first - 1]) / main.deviation);
            // A tier that was scaled up, and not only shifted, is measured in its own deviations.
            units[t] = Math.max(tier.deviation, main.deviation);
            top = bases[t] + (values[tier.last] - floors[t]) / units[t];
        }
        double mean = bases[tiers.indexOf(main)] + main.meanAboveFirst / main.deviation;
        for (int i = 0; i < scores.length; i++) {
            double value = half(scores[i]);
            int t = VectorOps.firstAbove(floors, floors.length, value) - 1;
            scores[i] = scale * (bases[t] - mean + (value - floors[t]) / units[t]);
        }
    }

    /**
     * Grows a run from the median, always over the narrower gap, until it holds half the scores and a wide gap ends it on
     * both sides. Growing outwards keeps one outlier from masking another.
     */
    private void cut(int first, int last) {
        int low = (first + last + 1) / 2;
        int high = low;
        while (low > first || high < last) {
            double below = low > first ? values[low] - values[low - 1] : Double.POSITIVE_INFINITY;
            double above = high < last ? values[high + 1] - values[high] : Double.POSITIVE_INFINITY;
            if (high > low && 2 * (high - low + 1) > last - first && ends(low, high, Math.min(below, above))) {
                break;
            } else if (below <= above) {
                low--;
            } else {
                high++;
            }
        }
        cutOutliers(first, low - 1);
        tiers.add(measure(low, high));
        cutOutliers(high + 1, last);
    }

    /** Among random scores, one of m gaps is over t times the sum of m others with probability about m(1 + t)^-m. */
    private boolean ends(int low, int high, double gap) {
        double share = gap / (values[high] - values[low]);
        return share > SHARE_OF_RANGE && (high - low) * StrictMath.pow(1 + share, low - high) < CHANCE;
    }

    /** Two outliers have no other gap to compare theirs with, so each is a tier. */
    private void cutOutliers(int first, int last) {
        if (last - first > 1) {
            cut(first, last);
            return;
        }
        for (int i = first; i <= last; i++) {
            tiers.add(measure(i, i));
        }
    }

    /** Works in units of the range, so that no square overflows or underflows. */
    private Tier measure(int first, int last) {
        double range = last > first ? values[last] - values[first] : 1;
        int hits = 0;
        double sum = 0;
        double squares = 0;
        for (int i = first; i <= last; i++) {
            double share = (values[i] - values[first]) / range;
            hits += ties[i];
            sum += ties[i] * share;
            squares += ties[i] * share * share;
        }
        double mean = sum / hits;
        double deviation = range * Math.sqrt(squares / hits - mean * mean);
        return new Tier(first, last, hits, range * mean, Math.max(deviation, Double.MIN_VALUE));
    }
}
