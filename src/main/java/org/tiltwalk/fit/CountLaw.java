package org.tiltwalk.fit;

import java.util.Arrays;

/**
 * The law of a count, on the window outside which it is negligible.
 *
 * @param least the count whose probability is {@code mass[0]}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record CountLaw(int least, double[] mass) {
    private static final double NEGLIGIBLE = 1e-24;

    /** The odds of nearly certain items rest on the counts beside the mode, however unlikely those are. */
    private static final int BESIDE_MODE = 3;

    static CountLaw trimmed(int least, double[] mass) {
        int mode = 0;
        for (int j = 1; j < mass.length; j++) {
            mode = mass[j] > mass[mode] ? j : mode;
        }
        int from = 0;
        int to = mass.length;
        while (from < mode - BESIDE_MODE && mass[from] < NEGLIGIBLE) {
            from++;
        }
        while (to - 1 > mode + BESIDE_MODE && mass[to - 1] < NEGLIGIBLE) {
            to--;
        }
        return new CountLaw(least + from, to - from == mass.length ? mass : Arrays.copyOfRange(mass, from, to));
    }

    int most() {
        return least + mass.length - 1;
    }

    double at(int count) {
        return count < least || count > most() ? 0 : mass[count - least];
    }

    /** The law of the sum of two independent counts. */
    CountLaw plus(CountLaw other) {
        double[] sum = new double[mass.length + other.mass.length - 1];
        for (int i = 0; i < mass.length; i++) {
            for (int j = 0; j < other.mass.length; j++) {
                sum[i + j] += mass[i] * other.mass[j];
            }
        }
        return trimmed(least + other.least, sum);
    }

    /**
     * The probability of a count near the mode once an item with these odds is taken out. It is an alternating series, taken
     * in the direction in which its terms shrink.
     */
    double without(double odds, int count) {
        boolean rare = odds <= 1;
        double ratio = rare ? odds : 1 / odds;
        int direction = rare ? -1 : 1;
        double sum = 0;
        double power = 1 + ratio;
        for (int j = count - least + (rare ? 0 : 1); j >= 0 && j < mass.length; j += direction) {
            double term = power * mass[j];
            sum += term;
            if (Math.abs(term) < 1e-17 * sum) {
                break;
            }
            power *= -ratio;
        }
        return Math.max(sum, 0);
    }

    /** The whole law once such an item is taken out, by the same series as a recurrence. */
    CountLaw without(double odds) {
        double[] rest = new double[mass.length];
        boolean rare = odds <= 1;
        double ratio = rare ? odds : 1 / odds;
        double previous = 0;
        for (int step = 0; step < rest.length; step++) {
            int j = rare ? step : rest.length - 1 - step;
            previous = (1 + ratio) * mass[j] - ratio * previous;
            rest[j] = previous;
        }
        return new CountLaw(rare ? least : least - 1, rest);
    }
}
