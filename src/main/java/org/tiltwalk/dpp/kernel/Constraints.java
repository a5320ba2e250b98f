package org.tiltwalk.dpp.kernel;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.NoDrawException.Reason;

/** Checks of a size and of pins, which are the log-qualities +∞ (included) and -∞ (excluded). */
public final class Constraints {
    /** Stands for the size of a model that fixes none. */
    public static final int ANY_SIZE = -1;

    private static final int PINS_NAMED = 12;

    private Constraints() {}

    public static NoDrawException impossiblePins(double[] logQuality) {
        int[] pins = pinsOf(logQuality);
        if (pins.length == 0) {
            return new NoDrawException(
                    Reason.CONDITIONS,
                    "the condition is impossible: every draw holds at least one of the excluded items",
                    excluded(logQuality).toArray());
        }
        String named = pins.length > PINS_NAMED ? "the " + pins.length + " included items" : Arrays.toString(pins);
        return new NoDrawException(
                Reason.CONDITIONS,
                "the condition is impossible: no draw holds " + named
                        + (excludesAny(logQuality) ? " without an excluded item" : "")
                        + "; equal or linearly dependent rows are never drawn together",
                pins);
    }

    public static void requireSize(int size, int least, int most, double[] logQuality) {
        if (size > most) {
            throw new NoDrawException(
                    Reason.RANK,
                    size > logQuality.length
                            ? "size " + size + " is too large: there are only " + logQuality.length + " items"
                            : "size " + size + " is more than the numerical rank " + most + " of the kernel"
                                    + (excludesAny(logQuality) ? " on the items that are not excluded" : ""),
                    most);
        }
        if (size < least) {
            throw new NoDrawException(
                    Reason.CONDITIONS,
                    "size " + size + " is too small: every draw holds at least " + least
                            + (pinsOf(logQuality).length > 0 ? " items, the included ones among them" : " items"),
                    pinsOf(logQuality));
        }
    }

    /** The check of a size where the kernel's rank sets no limit. */
    public static void requireEnoughItems(int size, double[] logQuality) {
        if (size != ANY_SIZE) {
            int allowed = logQuality.length - (int) excluded(logQuality).count();
            if (size > allowed) {
                throw new NoDrawException(
                        Reason.CONDITIONS,
                        "size " + size + " is too large: there are only " + allowed + " items that are not excluded");
            }
            requireSize(size, pinsOf(logQuality).length, allowed, logQuality);
        }
    }

    public static void requireExpectedSize(double expectedSize, long least, long most) {
        if (expectedSize <= least || expectedSize >= most) {
            throw new InvalidInputException("an expected size must be above " + least
                    + " and below the numerical rank " + most + ", and " + expectedSize
                    + " is not: a fixed size can be either");
        }
    }

    private static boolean excludesAny(double[] logQuality) {
        return excluded(logQuality).findAny().isPresent();
    }

    private static IntStream excluded(double[] logQuality) {
        return IntStream.range(0, logQuality.length).filter(i -> logQuality[i] == Double.NEGATIVE_INFINITY);
    }

    public static int[] pinsOf(double[] logQuality) {
        return IntStream.range(0, logQuality.length)
                .filter(i -> logQuality[i] == Double.POSITIVE_INFINITY)
                .toArray();
    }
}
