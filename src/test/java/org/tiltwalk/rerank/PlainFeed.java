package org.tiltwalk.rerank;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tiltwalk.rerank.Caps.Cap;

/** The manual's rules for a feed, worked out afresh at every place. */
final class PlainFeed {
    private static final double NOTHING_NEW = 4e-6;

    private final float[][] vectors;
    private final float[] scores;
    private final double sharpness;
    private final int window;
    private final List<Cap> caps;
    private final List<Integer> order = new ArrayList<>();
    private int roundStart;

    PlainFeed(float[][] vectors, float[] scores, double sharpness, int window, List<Cap> caps) {
        this.vectors = vectors;
        this.scores = scores;
        this.sharpness = sharpness;
        this.window = window;
        this.caps = caps;
    }

    /** Each hit's gain at the next place, or 0 if it may not take it. */
    double[] gains() {
        double[] gains = gainsInRound();
        if (Arrays.stream(gains).sum() > 0) {
            return gains;
        }
        roundStart = order.size();
        return gainsInRound();
    }

    /** Returns the hit's share of the gains. */
    double take(int hit) {
        double[] gains = gains();
        order.add(hit);
        return gains[hit] == 0 ? 0 : gains[hit] / Arrays.stream(gains).sum();
    }

    private double[] gainsInRound() {
        PlainGreedy greedy = new PlainGreedy(vectors, scores, sharpness);
        for (int hit : order.subList(Math.max(roundStart, order.size() - window), order.size())) {
            if (greedy.residual(hit) > NOTHING_NEW) {
                greedy.pick(hit);
            }
        }
        return IntStream.range(0, scores.length)
                .mapToDouble(hit -> allows(hit) && greedy.residual(hit) > NOTHING_NEW ? greedy.gain(hit, 0) : 0)
                .toArray();
    }

    boolean allows(int hit) {
        return !order.contains(hit)
                && caps.stream()
                        .allMatch(cap -> order.reversed().stream()
                                        .limit(cap.per() - 1)
                                        .filter(other -> cap.groups()[other] == cap.groups()[hit])
                                        .count()
                                < cap.most());
    }
}
