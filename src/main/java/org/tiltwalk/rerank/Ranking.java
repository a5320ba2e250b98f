package org.tiltwalk.rerank;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Vectors;
import org.tiltwalk.dpp.greedy.LazyGreedy;
import org.tiltwalk.dpp.kernel.Relevance;
import org.tiltwalk.internal.Fields;
import org.tiltwalk.internal.Require;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.internal.simd.Kernels;

/** The state of one request. A hit's quality q has ln q = sharpness · z · (1 - diversity) / diversity, for its z-score. */
final class Ranking {
    /** Chosen on real search results, to cover the most meanings of a query at no loss of α-nDCG. */
    private static final double GREEDY_SHARPNESS = 0.5;

    /** A random draw needs sharper qualities, since the many poor hits together outweigh the few good ones. */
    private static final double RANDOM_SHARPNESS = 1.25;

    private final Reranker.Settings settings;
    private final IntToDoubleFunction scores;
    private final int hits;

    /** Kept from the second time that they are needed: for a new round, a window's move or a random pick. */
    private double @Nullable [] logQualities;

    private boolean weighed;

    private final CosineSpan span;
    private final LazyGreedy greedy;

    /** Keyed by a cap's number and a label. */
    private final Map<Long, Integer> picksByGroup = new HashMap<>();

    private int[] order = {};
    private int count;

    /** The place of the present round's first pick. A round ends when its picks span every hit that is left. */
    private int roundStart;

    Ranking(Reranker.Settings settings, Vectors vectors, int scoreCount, IntToDoubleFunction scores) {
        hits = vectors.rows();
        Require.oneEach(scoreCount, "scores", hits, "vectors");
        for (Reranker.Cap cap : settings.caps()) {
            if (cap.groups().length != hits) {
                throw new InvalidInputException(
                        "there are " + cap.groups().length + " group labels for " + hits + " vectors");
            }
        }
        this.settings = settings;
        this.scores = scores;
        span = new CosineSpan(vectors);
        greedy = new LazyGreedy(span, hits, this::weigh);
    }

    int[] top(int size) {
        Require.atLeast("the size", size, 0);
        int[] shown = settings.shown();
        order = new int[(int) Math.min(hits, (long) shown.length + size)];
        BitSet taken = new BitSet();
        for (int hit : shown) {
            if (!taken.get(Fields.checkItem(hit, hits))) {
                taken.set(hit);
                // Only a hit with nothing new can have begun a round.
                if (settings.diversity() > 0 && !span.wouldGrow(hit) && greedy.best() < 0) {
                    startRound();
                }
                take(hit, false);
            }
        }
        int first = count;
        int end = (int) Math.min(order.length, (long) first + size);
        while (count < end) {
            int hit = next();
            if (hit < 0) {
                break;
            }
            take(hit, count + 1 == end);
        }
        return Arrays.copyOfRange(order, first, count);
    }

    private int next() {
        if (settings.diversity() == 0) {
            return highestScore();
        }
        if (settings.seed().isPresent()) {
            greedy.reweigh();
        }
        int hit = greedy.best();
        if (hit < 0) {
            startRound();
            hit = greedy.best();
        }
        return hit >= 0 ? hit : highestScore();
    }

    private void startRound() {
        roundStart = count;
        respan();
    }

    /** Makes the span that of the picks within both the round and the window. */
    private void respan() {
        span.clear();
        for (int k = Math.max(roundStart, count - settings.window()); k < count; k++) {
            span.add(order[k]);
        }
        greedy.forgetResiduals();
    }

    private void weigh(double[] logWeights) {
        if (!weighed && settings.seed().isEmpty()) {
            weighed = true;
            writeLogQualities(logWeights);
            return;
        }
        if (logQualities == null) {
            logQualities = new double[hits];
            writeLogQualities(logQualities);
        }
        if (settings.seed().isPresent()) {
            addNoise(logQualities, logWeights);
        } else {
            System.arraycopy(logQualities, 0, logWeights, 0, hits);
        }
    }

    /** Writes each hit's ln q². */
    private void writeLogQualities(double[] logWeights) {
        for (int hit = 0; hit < hits; hit++) {
            logWeights[hit] = scores.applyAsDouble(hit);
        }
        double sharpness = settings.seed().isPresent() ? RANDOM_SHARPNESS : GREEDY_SHARPNESS;
        Relevance.standardize(logWeights, 2 * sharpness * Relevance.odds(settings.diversity()));
    }

    /** The largest log-gain plus Gumbel noise is a draw in proportion to the gains. The noise is keyed by the position. */
    private void addNoise(double[] logQualities, double[] logWeights) {
        new Rng(settings.seed().getAsLong()).start(count, 0).uniforms(logWeights, hits);
        Kernels.ACTIVE.log(logWeights, logWeights, hits);
        Kernels.ACTIVE.combine(-1, logWeights, 0, logWeights, logWeights, hits);
        Kernels.ACTIVE.log(logWeights, logWeights, hits);
        Kernels.ACTIVE.addScaled(-1, logWeights, logQualities, logWeights, hits);
    }

    private int highestScore() {
        int best = -1;
        double highest = Double.NEGATIVE_INFINITY;
        for (int hit = 0; hit < hits; hit++) {
            double score = scores.applyAsDouble(hit);
            if (score > highest && !greedy.isRemoved(hit)) {
                highest = score;
                best = hit;
            }
        }
        return best;
    }

    private void take(int hit, boolean last) {
        order[count++] = hit;
        greedy.remove(hit);
        if (last) {
            return;
        }
        for (int cap = 0; cap < settings.caps().size(); cap++) {
            applyCap(cap, hit);
        }
        if (settings.diversity() > 0 && count - roundStart <= settings.window()) {
            span.add(hit);
        } else if (settings.diversity() > 0) {
            respan();
        }
    }

    private void applyCap(int number, int hit) {
        Reranker.Cap cap = settings.caps().get(number);
        int[] groups = cap.groups();
        if (picksByGroup.merge(((long) number << 32) + groups[hit], 1, Integer::sum) == cap.mostPerGroup()) {
            for (int other = 0; other < groups.length; other++) {
                if (groups[other] == groups[hit]) {
                    greedy.remove(other);
                }
            }
        }
    }
}
