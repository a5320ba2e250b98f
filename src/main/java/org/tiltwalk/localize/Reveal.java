package org.tiltwalk.localize;

import java.util.ArrayList;
import java.util.List;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.internal.simd.Kernels;

/**
 * Draws exactly from a tilt, in oracle calls that grow with the number of uncertain items and not with n. Let the guess g
 * be each item's likelier sign, q_i the chance that item i differs from it, and Q = Σ q_i.
 *
 * <p><b>While Q ≥ 0.9</b>, every item that differs from g has an exponential clock that reveals it. Surviving a time t is
 * a tilt of t/2 towards g, under which Q only falls, so the next reveal can be found by thinning. An item that is nearly a
 * coin toss is cheaper to pin by its own marginal.
 *
 * <p><b>Below that</b>, g is in the support. Picking i with probability q_i, and drawing given that it differs, reaches
 * each y with d times its probability, where d counts its differences from g. So keeping y with probability 1/d, and g
 * otherwise, is exact.
 */
final class Reveal {
    private static final double MOST_DOUBT = 0.9;

    /** Pinning an item takes one call and finds q_i differences on average. Thinning takes a little over two calls for one. */
    private static final double WORTH_PINNING = 0.45;

    private final int n;
    private final double[] doubts;
    private final double[] clocks;
    private final boolean[] guess;
    private final List<double[]> earlierAnswers = new ArrayList<>();

    private final double[] field;
    private final double[] halfLogOdds;
    private int depth;
    /** Q before the wait whose answer is due, or else 0. */
    private double doubtBeforeWait;

    /** Works in place on a field and the oracle's answer for it. */
    Reveal(double[] field, double[] halfLogOdds) {
        this.field = field;
        this.halfLogOdds = halfLogOdds;
        n = field.length;
        doubts = new double[n];
        clocks = new double[n + 1];
        guess = new boolean[n];
    }

    /** Drops any draw that is unfinished. */
    void restart() {
        depth = 0;
        doubtBeforeWait = 0;
    }

    /**
     * Changes the field and returns true, after which the caller must bring the answer up to date and call again. Or it
     * returns false, and leaves the draw as the answer's signs.
     */
    boolean request(Rng rng) {
        if (doubtBeforeWait > 0) {
            // Rounding, or an approximate oracle, can make the rate rise. The reveal is then certain.
            int item = pick(Math.max(0, doubtBeforeWait - findDoubts()), rng);
            doubtBeforeWait = 0;
            if (item >= 0) {
                pin(item, !guess[item]);
                return true;
            }
        }
        for (int i = 0; i < n; i++) {
            guess[i] = halfLogOdds[i] > 0;
        }
        double total = findDoubts();
        if (total >= MOST_DOUBT) {
            reduceDoubt(total, rng);
            return true;
        }
        int item = pick(1 - total, rng);
        if (item < 0) {
            keepOrUndoPins(rng);
            return false;
        }
        if (depth == earlierAnswers.size()) {
            earlierAnswers.add(new double[n]);
        }
        System.arraycopy(halfLogOdds, 0, earlierAnswers.get(depth++), 0, n);
        pin(item, !guess[item]);
        return true;
    }

    private void keepOrUndoPins(Rng rng) {
        while (depth > 0) {
            double[] earlier = earlierAnswers.get(--depth);
            if (rng.nextInt(differences(earlier, halfLogOdds)) > 0) {
                System.arraycopy(earlier, 0, halfLogOdds, 0, n);
            }
        }
    }

    private void reduceDoubt(double total, Rng rng) {
        int leastCertain = 0;
        for (int i = 1; i < n; i++) {
            leastCertain = doubts[i] > doubts[leastCertain] ? i : leastCertain;
        }
        if (doubts[leastCertain] >= WORTH_PINNING) {
            pin(leastCertain, guess[leastCertain] != (rng.nextDouble() < doubts[leastCertain]));
            return;
        }
        double wait = -StrictMath.log1p(-rng.nextDouble()) / total;
        for (int i = 0; i < n; i++) {
            field[i] += guess[i] ? wait / 2 : -wait / 2;
        }
        doubtBeforeWait = total;
    }

    /** Sets each item's chance of differing from the guess, and returns their sum. */
    private double findDoubts() {
        for (int i = 0; i < n; i++) {
            doubts[i] = guess[i] ? halfLogOdds[i] : -halfLogOdds[i];
        }
        Kernels.ACTIVE.exp(2, doubts, doubts, n);
        double total = 0;
        for (int i = 0; i < n; i++) {
            doubts[i] = 1 / (1 + doubts[i]);
            total += doubts[i];
        }
        return total;
    }

    /**
     * An item in proportion to its doubt, or -1 in proportion to {@code none}. It is a race of exponential clocks, so
     * that two runs on the same noise with nearly equal doubts nearly always pick alike.
     */
    private int pick(double none, Rng rng) {
        rng.uniforms(clocks, n + 1);
        Kernels.ACTIVE.log(clocks, clocks, n + 1);
        int winner = -1;
        double fastest = none / -clocks[n];
        for (int i = 0; i < n; i++) {
            if (doubts[i] > fastest * -clocks[i]) {
                fastest = doubts[i] / -clocks[i];
                winner = i;
            }
        }
        return winner;
    }

    private void pin(int item, boolean in) {
        field[item] = in ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
    }

    private int differences(double[] first, double[] second) {
        int count = 0;
        for (int i = 0; i < n; i++) {
            count += (first[i] > 0) != (second[i] > 0) ? 1 : 0;
        }
        return count;
    }
}
