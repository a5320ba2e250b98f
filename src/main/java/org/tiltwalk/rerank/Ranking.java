package org.tiltwalk.rerank;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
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

    /** Kept from the second time that they are needed: for a new round, a window, a cap on runs or a random pick. */
    private double @Nullable [] logQualities;

    private boolean weighed;

    private final CosineSpan span;
    private final LazyGreedy greedy;

    private final Caps caps;

    // What has changed since the greedy last searched.
    private boolean weightsChanged;
    private boolean spanShrank;

    private int[] order = {};
    private int count;

    /** The place of the present round's first pick. A round ends when its picks span every hit that is allowed. */
    private int roundStart;

    Ranking(Reranker.Settings settings, Vectors vectors, int scoreCount, IntToDoubleFunction scores) {
        hits = vectors.rows();
        Require.oneEach(scoreCount, "scores", hits, "vectors");
        caps = new Caps(settings.caps(), hits);
        this.settings = settings;
        this.scores = scores;
        span = new CosineSpan(vectors);
        greedy = new LazyGreedy(span, hits, this::weigh);
    }

    int[] top(int size) {
        Require.atLeast("the size", size, 0);
        takeShown(size);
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

    double logProbability(int[] list) {
        for (int hit : list) {
            Fields.checkItem(hit, hits);
        }
        takeShown(list.length);
        double[] residuals = new double[hits];
        double[] weights = new double[hits];
        double sum = 0;
        for (int place = 0; place < list.length; place++) {
            sum += logChance(list[place], residuals, weights);
            if (sum == Double.NEGATIVE_INFINITY) {
                break;
            }
            take(list[place], place + 1 == list.length);
        }
        return sum;
    }

    /** The log-probability that a hit takes the next place. The arrays are scratch. */
    private double logChance(int hit, double[] residuals, double[] weights) {
        // This starts a round if one is due, whatever the noise.
        int next = next();
        if (settings.seed().isEmpty() || settings.diversity() == 0 || next < 0 || !span.wouldGrow(next)) {
            return hit == next ? 0 : Double.NEGATIVE_INFINITY;
        }
        span.residuals(this::isAllowed, residuals);
        double[] logs = logQualities();
        double heaviest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < hits; i++) {
            weights[i] = residuals[i] > 0 ? logs[i] : Double.NEGATIVE_INFINITY;
            heaviest = Math.max(heaviest, weights[i]);
        }
        for (int i = 0; i < hits; i++) {
            weights[i] -= heaviest;
        }
        Kernels.ACTIVE.exp(1, weights, weights, hits);
        return logs[hit]
                - heaviest
                + StrictMath.log(residuals[hit] / Kernels.ACTIVE.dot(weights, 0, residuals, 0, hits));
    }

    /** Fills the places of earlier pages, and makes room for {@code size} more. */
    private void takeShown(int size) {
        int[] shown = settings.shown();
        order = new int[(int) Math.min(hits, (long) shown.length + size)];
        BitSet taken = new BitSet();
        for (int hit : shown) {
            if (!taken.get(Fields.checkItem(hit, hits))) {
                taken.set(hit);
                // Only a hit with nothing new can have begun a round.
                if (settings.diversity() > 0 && !span.wouldGrow(hit) && best() < 0) {
                    startRound();
                }
                take(hit, false);
            }
        }
    }

    private int next() {
        if (settings.diversity() == 0) {
            return highestScore();
        }
        int hit = best();
        if (hit < 0) {
            startRound();
            hit = best();
        }
        return hit >= 0 ? hit : highestScore();
    }

    private int best() {
        if (spanShrank) {
            greedy.forgetResiduals();
        } else if (weightsChanged) {
            greedy.reweigh();
        }
        spanShrank = false;
        weightsChanged = false;
        return greedy.best();
    }

    private void startRound() {
        roundStart = count;
        span.clear();
        spanShrank = true;
    }

    private void weigh(double[] logWeights) {
        if (settings.seed().isPresent()) {
            addNoise(logQualities(), logWeights);
        } else if (weighed) {
            System.arraycopy(logQualities(), 0, logWeights, 0, hits);
        } else {
            weighed = true;
            writeLogQualities(logWeights);
        }
        caps.mask(logWeights);
    }

    private double[] logQualities() {
        if (logQualities == null) {
            logQualities = new double[hits];
            writeLogQualities(logQualities);
        }
        return logQualities;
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
            if (score > highest && isAllowed(hit)) {
                highest = score;
                best = hit;
            }
        }
        return best;
    }

    private boolean isAllowed(int hit) {
        return !greedy.isRemoved(hit) && !caps.mustWait(hit);
    }

    private void take(int hit, boolean last) {
        order[count++] = hit;
        greedy.remove(hit);
        if (last) {
            return;
        }
        weightsChanged |=
                caps.countLast(order, count, greedy) || settings.seed().isPresent();
        if (settings.diversity() > 0 && settings.window() > 0) {
            slideWindow();
            span.add(hit);
        }
    }

    /** Leaves the span that of the picks before the last one that are within both the round and the window. */
    private void slideWindow() {
        int oldest = count - 1 - settings.window();
        if (oldest < roundStart) {
            return;
        }
        spanShrank = true;
        if (!span.removeOldest(order[oldest])) {
            span.clear();
            for (int k = oldest + 1; k < count - 1; k++) {
                span.add(order[k]);
            }
        }
    }
}
