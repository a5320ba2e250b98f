package org.tiltwalk;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A numbered sequence of independent draws. Draw i depends only on the model, the options, the seed and i, so samplers
 * on several threads or machines can share out one sequence with {@link #seek}.
 *
 * <p>A sampler owns its scratch memory and belongs to one thread. After warm-up, {@link #sample(int[])} allocates
 * nothing.
 */
public abstract class Sampler {
    private final int maxSize;
    private long next;
    private int @Nullable [] buffer;

    protected Sampler(int maxSize) {
        this.maxSize = maxSize;
    }

    /** Writes draw number {@code index} to {@code into}, which holds {@link #maxSize} items, and returns its size. */
    protected abstract int draw(long index, int[] into);

    /** The most items that a draw can hold. */
    public final int maxSize() {
        return maxSize;
    }

    /** Makes draw number {@code index} the next one. */
    public final Sampler seek(long index) {
        if (index < 0) {
            throw new IllegalArgumentException("draws are numbered from 0, and " + index + " was asked for");
        }
        next = index;
        return this;
    }

    /**
     * Writes the next draw's items to the start of {@code into}, and returns how many there are. They ascend, except
     * in a tour.
     *
     * @throws SamplingException if the draw could not have been trusted
     */
    public final int sample(int[] into) {
        if (into.length < maxSize) {
            throw new IllegalArgumentException(
                    "the buffer holds " + into.length + " items, and a draw needs " + maxSize);
        }
        int size = draw(next, into);
        next++;
        return size;
    }

    /** The next draw, in a new array. */
    public final int[] sample() {
        if (buffer == null) {
            buffer = new int[maxSize];
        }
        return Arrays.copyOf(buffer, sample(buffer));
    }

    /** What the draws so far have asked of an oracle. */
    public Cost cost() {
        return new Cost(0, 0, 0);
    }

    /**
     * Totals over a sampler's draws.
     *
     * @param oracleCalls the fields evaluated
     * @param rounds the batches that had to wait for one another
     * @param finishCalls those of the calls that turned a localized path into a draw
     */
    public record Cost(long oracleCalls, long rounds, long finishCalls) {
        public Cost plus(Cost other) {
            return new Cost(oracleCalls + other.oracleCalls, rounds + other.rounds, finishCalls + other.finishCalls);
        }
    }
}
