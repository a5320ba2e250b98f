package org.tiltwalk.fit;

import java.util.Arrays;
import org.tiltwalk.Distribution;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Model;
import org.tiltwalk.internal.Fields;
import org.tiltwalk.internal.Require;

/** How often each item was seen, which is all that {@link Fit#toCounts} needs of the draws. It belongs to one thread. */
public final class DrawCounts {
    final Distribution law;
    private final long[] counts;
    private long draws;

    /** No draws yet of a tilt of this law. */
    public DrawCounts(Distribution law) {
        this.law = law;
        counts = new long[law.items()];
    }

    /**
     * Counts a draw, whose items may come in any order.
     *
     * @throws InvalidInputException if it repeats an item, or the law is a {@link Model} under which it is impossible
     */
    public void add(int[] draw) {
        int[] items = draw.clone();
        Arrays.sort(items);
        for (int k = 0; k < items.length; k++) {
            Fields.checkItem(items[k], counts.length);
            Require.that(k == 0 || items[k] != items[k - 1], "the draw repeats an item");
        }
        if (law instanceof Model model && model.logProbability(items) == Double.NEGATIVE_INFINITY) {
            throw new InvalidInputException("this draw of " + items.length + (items.length == 1 ? " item" : " items")
                    + " is impossible under the model, whatever the field");
        }
        for (int item : items) {
            counts[item]++;
        }
        draws++;
    }

    /** The number of draws counted. */
    public long draws() {
        return draws;
    }

    /** The items' frequencies, if there were one more draw that held these shares of them. */
    double[] frequenciesWith(double[] shares) {
        double[] frequencies = new double[counts.length];
        Arrays.setAll(frequencies, i -> (counts[i] + shares[i]) / (draws + 1.0));
        return frequencies;
    }
}
