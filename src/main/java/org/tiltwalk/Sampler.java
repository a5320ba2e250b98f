package org.tiltwalk;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A numbered sequence of independent draws. Draw i depends only on the model, the options, the seed and i, so samplers
 * on several threads or machines can share out one sequence with {@link #seek}.
 *
 * <p>A sampler owns its scratch memory and belongs to one thread. After warm-up, {@link #sample(int[])} allocates
 * nothing, unless it is the down-up walk, or draws through an oracle that does: that of perfect matchings or of conditional Poisson sampling, or one of your own.
 *
 * <p>Interrupting the thread stops a long draw with a {@link java.util.concurrent.CancellationException}. Once the
 * interrupt is cleared the sampler works as before, and its next draw is the one that was stopped.
 */
public abstract class Sampler {
    private final int maxSize;
    private final Accuracy accuracy;
    private long next;
    private int @Nullable [] buffer;

    /** For a sampler that claims no more than {@link Accuracy#APPROXIMATE}. */
    protected Sampler(int maxSize) {
        this(maxSize, Accuracy.APPROXIMATE);
    }

    protected Sampler(int maxSize, Accuracy accuracy) {
        this.maxSize = maxSize;
        this.accuracy = accuracy;
    }

    /** Writes draw number {@code index} to {@code into}, which holds {@link #maxSize} items, and returns its size. */
    protected abstract int draw(long index, int[] into);

    /** The most items that a draw can hold. */
    public final int maxSize() {
        return maxSize;
    }

    /** How close the draws are to the model's law. */
    public final Accuracy accuracy() {
        return accuracy;
    }

    /** Makes draw number {@code index} the next one. */
    public final Sampler seek(long index) {
        if (index < 0) {
            throw new InvalidInputException("draws are numbered from 0, and " + index + " was asked for");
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
            throw new InvalidInputException("the buffer holds " + into.length + " items, and a draw needs " + maxSize);
        }
        int size = draw(next, into);
        next++;
        return size;
    }

    /** The next draw, in a new array. */
    public final int[] sample() {
        int[] draw = buffer();
        return Arrays.copyOf(draw, sample(draw));
    }

    /**
     * Writes up to {@code count} draws one after another, and returns how many it wrote. Draw j is {@code
     * items[offsets[j]]} up to, and without, {@code items[offsets[j + 1]]}. It stops early only if the next draw does
     * not fit in {@code items}, and the next call then begins with that draw. If it throws, the sampler stays where it
     * was before the call.
     *
     * @param offsets holds at least {@code count + 1} numbers
     * @param items holds at least {@link #maxSize} numbers, so that one draw always fits
     */
    public final int sample(int count, int[] offsets, int[] items) {
        if (count < 0 || offsets.length <= count || items.length < maxSize) {
            throw new InvalidInputException(count + " draws need " + (count + 1L) + " offsets and at least " + maxSize
                    + " places for items, not " + offsets.length + " and " + items.length);
        }
        int[] draw = buffer();
        offsets[0] = 0;
        expect(next, next + count);
        int done = 0;
        while (done < count) {
            Workers.stopIfInterrupted();
            int size = draw(next + done, draw);
            if (size > items.length - offsets[done]) {
                break;
            }
            System.arraycopy(draw, 0, items, offsets[done], size);
            offsets[done + 1] = offsets[done] + size;
            done++;
        }
        next += done;
        return done;
    }

    private int[] buffer() {
        if (buffer == null) {
            buffer = new int[maxSize];
        }
        return buffer;
    }

    /**
     * Says that the draws from number {@code from} up to {@code to} will be taken next, in order, so that they may share their
     * work. It changes no draw. {@link #sample(int, int[], int[])} calls it for you.
     */
    public void expect(long from, long to) {}

    /** How many consecutive draws cost little more than one. Threads should split the draws at multiples of it. */
    public int batchSize() {
        return 1;
    }

    /** A sampler that takes this one over, and passes each of its draws through {@code edit}. */
    public final Sampler map(Edit edit) {
        Sampler source = this;
        return new Sampler(maxSize, accuracy) {
            @Override
            protected int draw(long index, int[] into) {
                return edit.apply(into, source.draw(index, into));
            }

            @Override
            public void expect(long from, long to) {
                source.expect(from, to);
            }

            @Override
            public int batchSize() {
                return source.batchSize();
            }

            @Override
            public Cost cost() {
                return source.cost();
            }
        }.seek(next);
    }

    /** Reads a draw, or changes it in place. */
    @FunctionalInterface
    public interface Edit {
        /** Returns the draw's new size. */
        int apply(int[] draw, int size);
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
