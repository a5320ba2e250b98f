package org.tiltwalk.python;

import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.OrderedRuns;
import org.tiltwalk.cli.io.Memory;
import org.tiltwalk.euler.Shuffler;
import org.tiltwalk.euler.SoftMask;
import org.tiltwalk.method.Options;

/** Shuffles sequences. */
public final class Shuffles {
    private Shuffles() {}

    /**
     * Each record's shuffles in turn, with nothing between them.
     *
     * @param letters the records, one after another
     * @param ends where each record ends
     */
    public static byte[] of(
            byte[] letters,
            int[] ends,
            int draws,
            @Nullable Integer k,
            String fixed,
            boolean keepsCase,
            boolean fixesMasked,
            @Nullable Long givenSeed,
            @Nullable Integer threads) {
        Options.atLeast("--draws", draws, 0);
        if ((long) Math.max(letters.length, ends.length) * draws > Memory.MAX_ARRAY_LENGTH) {
            throw new InvalidInputException(
                    "these shuffles hold too many letters for one call; shuffle fewer at a time");
        }
        SoftMask mask = SoftMask.of(keepsCase, fixesMasked);
        byte[] fixedLetters = mask.fixedLetters(fixed);
        long seed = Calls.seed(givenSeed);
        byte[] all = new byte[letters.length * draws];
        Supplier<OrderedRuns.Maker<byte[]>> makers = () -> {
            Shuffler shuffler = Shuffler.of(k == null ? Shuffler.DEFAULT_K : k, seed, fixedLetters);
            return (from, to, _) -> {
                for (int task = (int) from; task < to; task++) {
                    int record = task / draws;
                    int start = record == 0 ? 0 : ends[record - 1];
                    byte[] own = Arrays.copyOfRange(letters, start, ends[record]);
                    byte[] shuffled = mask.worksInPlace() ? own : new byte[own.length];
                    mask.shuffle(shuffler, own, record, task % draws, shuffled);
                    System.arraycopy(shuffled, 0, all, start * draws + task % draws * own.length, own.length);
                }
                return 0;
            };
        };
        return Calls.on(threads, () -> {
            OrderedRuns.run(Calls.workers(), 0, (long) ends.length * draws, 1, () -> all, makers, (_, _) -> {});
            return all;
        });
    }
}
