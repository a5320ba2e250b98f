package org.tiltwalk.check;

import org.tiltwalk.Sampler;

/** The exact probabilities of some events, and a way to count those events in draws. */
interface Reference {
    /** The chance that a check blames a sampler which is within its tolerance. */
    double FALSE_ALARM = 1e-4;

    int counters();

    /** Counts the events of a draw, whose items ascend. */
    void count(int[] draw, int size, long[] counts);

    Check.Result judge(long[] counts, int draws, Sampler.Cost cost);

    /** About the mean absolute error of a frequency. */
    static double noise(double probability, int draws) {
        double variance = Math.max(0, probability * (1 - probability));
        return Math.min(2 * variance, Math.sqrt(2 / Math.PI * variance / draws));
    }
}
