package org.tiltwalk.check;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.tiltwalk.Distribution;
import org.tiltwalk.Sampler;
import org.tiltwalk.internal.LogSpace;

/** Each item's probability, alone and together with each of a few anchors: the least certain items. */
final class PairStatistics implements Reference {
    private static final int MOST_ANCHORS = 8;

    private final int n;
    private final int[] anchors;

    /** The marginals, then a row of n for each anchor. The counter after theirs is for impossible draws. */
    private final double[] probabilities;

    PairStatistics(Distribution distribution) {
        n = distribution.items();
        double[] marginals = distribution.marginals();
        anchors = IntStream.range(0, n)
                .filter(i -> marginals[i] > 1e-6)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> Math.abs(marginals[i] - 0.5)))
                .limit(MOST_ANCHORS)
                .mapToInt(Integer::intValue)
                .toArray();
        double[][] pins = new double[anchors.length][n];
        double[][] given = new double[anchors.length][n];
        for (int a = 0; a < anchors.length; a++) {
            pins[a][anchors[a]] = Double.POSITIVE_INFINITY;
        }
        distribution.oracle().evaluate(pins, given, anchors.length);
        probabilities = Arrays.copyOf(marginals, (anchors.length + 1) * n);
        for (int a = 0; a < anchors.length; a++) {
            for (int i = 0; i < n; i++) {
                probabilities[(a + 1) * n + i] = marginals[anchors[a]] * LogSpace.probability(given[a][i]);
            }
        }
    }

    @Override
    public int counters() {
        return probabilities.length + 1;
    }

    @Override
    public void count(int[] draw, int size, long[] counts) {
        boolean impossible = false;
        for (int row = 0; row <= anchors.length; row++) {
            if (row == 0 || Arrays.binarySearch(draw, 0, size, anchors[row - 1]) >= 0) {
                for (int k = 0; k < size; k++) {
                    counts[row * n + draw[k]]++;
                    impossible |= probabilities[row * n + draw[k]] == 0;
                }
            }
        }
        counts[probabilities.length] += impossible ? 1 : 0;
    }

    /** Reports the event that is furthest beyond its margin, from Bernstein's inequality over all the events. */
    @Override
    public Check.Result judge(long[] counts, int draws, Sampler.Cost cost) {
        double surprise = Math.log(2 * probabilities.length / FALSE_ALARM) / draws;
        double error = 0;
        double floor = 0;
        double margin = 1;
        double widest = 0;
        for (int event = 0; event < probabilities.length; event++) {
            double exact = probabilities[event];
            double seen = (double) counts[event] / draws;
            double variance = Math.max(exact * (1 - exact), seen * (1 - seen));
            double allowed = Math.sqrt(2 * variance * surprise) + 2 * surprise / 3;
            double gap = Math.abs(seen - exact);
            widest = Math.max(widest, allowed);
            // Until an event passes its margin, the largest gap says most.
            if (Math.max(gap - allowed, error - margin) > 0 ? gap - allowed > error - margin : gap > error + floor) {
                floor = Math.min(gap, Reference.noise(exact, draws));
                error = gap - floor;
                margin = allowed - floor;
            }
        }
        return new Check.Result(
                Check.Statistic.MARGINALS_AND_PAIRS,
                probabilities.length,
                draws,
                error,
                floor,
                margin,
                2 * widest,
                counts[probabilities.length],
                cost);
    }
}
