package org.tiltwalk.internal;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import org.tiltwalk.Distribution;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.Oracle;

/** The matrix of the probabilities that two items are both in a draw. */
public final class PairMatrix {
    /** The rows in a tile of such a matrix. */
    public static final int ROWS = 32;

    /** A marginal under this may be the rounding error of an impossible item's. */
    private static final double MAY_BE_ZERO = 1e-9;

    private PairMatrix() {}

    /** A square matrix of zeros, or a refusal if the heap cannot hold it. */
    public static double[][] allocate(int items) {
        requireRoom(items);
        return new double[items][items];
    }

    /** Refuses a matrix that the heap cannot hold. */
    public static void requireRoom(int items) {
        double gibibytes = 1.25 * Double.BYTES * items * items / (1 << 30);
        double limit = (double) Runtime.getRuntime().maxMemory() / (1 << 30);
        if (gibibytes > limit) {
            throw new InvalidInputException(String.format(
                    Locale.ROOT,
                    "the pairs of %d items need about %.1f GiB of memory, and Java's heap is limited to %.1f GiB",
                    items,
                    gibibytes,
                    limit));
        }
    }

    /** Copies the entries above the diagonal to below it, and returns the matrix. */
    public static double[][] mirror(double[][] pairs) {
        Tiles.forEach(pairs.length, ROWS, (from, to) -> {
            for (int j = 0; j < to; j++) {
                for (int i = Math.max(from, j + 1); i < to; i++) {
                    pairs[i][j] = pairs[j][i];
                }
            }
        });
        return pairs;
    }

    /** The pairs of any law, from one oracle call for each item that is neither certain nor impossible. */
    public static double[][] byPinning(Distribution law) {
        int n = law.items();
        double[][] pairs = allocate(n);
        int batch = law.oracle().batchSize();
        double[] marginals = law.marginals();
        int[] open = IntStream.range(0, n)
                .filter(i -> marginals[i] > 0 && marginals[i] < 1)
                .toArray();
        Tiles.forEach(
                open.length,
                batch,
                law::oracle,
                (oracle, from, to) -> pin(oracle, Arrays.copyOfRange(open, from, to), marginals, pairs));
        for (int i = 0; i < n; i++) {
            for (int j = i + 1; j < n; j++) {
                // Given the rarer item, the oracle's error is multiplied by the smaller number.
                double rarer = Math.min(marginals[i], marginals[j]);
                double given = marginals[i] == rarer ? pairs[i][j] : pairs[j][i];
                pairs[i][j] = rarer == 1 ? 1 : rarer * LogSpace.probability(given);
            }
            pairs[i][i] = marginals[i];
        }
        return mirror(pairs);
    }

    /** Writes to each item's row the half log-odds given that item. */
    private static void pin(Oracle oracle, int[] items, double[] marginals, double[][] pairs) {
        double[][] fields = new double[items.length][pairs.length];
        double[][] rows = new double[items.length][];
        for (int f = 0; f < items.length; f++) {
            fields[f][items[f]] = Double.POSITIVE_INFINITY;
            rows[f] = pairs[items[f]];
        }
        try {
            oracle.evaluate(fields, rows, items.length);
        } catch (NoDrawException e) {
            if (items.length > 1) {
                Arrays.stream(items).forEach(item -> pin(oracle, new int[] {item}, marginals, pairs));
            } else if (marginals[items[0]] < MAY_BE_ZERO) {
                Arrays.fill(rows[0], Double.NEGATIVE_INFINITY);
            } else {
                throw e;
            }
        }
    }
}
