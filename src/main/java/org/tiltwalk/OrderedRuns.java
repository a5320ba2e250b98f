package org.tiltwalk;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/**
 * Delivers numbered results in order while several threads make them. Threads claim runs of numbers and fill a ring of
 * blocks, so memory is bounded, and nobody waits unless one run falls a whole ring behind.
 *
 * @param <B> what holds the results of one run
 */
public final class OrderedRuns<B> {
    private static final int BLOCKS_A_THREAD = 4;
    /** A run grows until it takes this long or is this large, which makes the lock and the delivery negligible. */
    private static final long RUN_NANOS = 5_000_000;

    private static final int RUN_BYTES = 1 << 17;

    private final ObjLongConsumer<B> receiver;
    private final long end;
    private final int grain;
    private final int threads;
    private final List<B> ring = new ArrayList<>();
    /** For each block, how many results it holds once it is complete; else 0. */
    private final long[] completed;

    private long next;
    private long claimedRuns;
    private long writtenRuns;
    private boolean failed;

    /** One thread's maker of results. A result must depend only on its number. */
    @FunctionalInterface
    public interface Maker<B> {
        /** Adds the results from {@code from} up to, and without, {@code to} to a block, and returns its size in bytes. */
        long make(long from, long to, B block);
    }

    private record Run(int slot, long from, long to) {}

    private OrderedRuns(long first, long end, int grain, int threads, Supplier<B> blocks, ObjLongConsumer<B> receiver) {
        this.receiver = receiver;
        this.next = first;
        this.end = end;
        this.grain = grain;
        this.threads = threads;
        completed = new long[BLOCKS_A_THREAD * threads];
        while (ring.size() < completed.length) {
            ring.add(blocks.get());
        }
    }

    /**
     * Makes the results from {@code first} up to, and without, {@code end}.
     *
     * @param grain runs break only at multiples of this, for makers that compute that many results at once
     * @param makers called at most once on each thread
     * @param receiver given each block in turn, with the number of its results, on any thread. It must empty the block.
     */
    public static <B> void run(
            Workers workers,
            long first,
            long end,
            int grain,
            Supplier<B> blocks,
            Supplier<Maker<B>> makers,
            ObjLongConsumer<B> receiver) {
        if (first < 0 || end < first || grain < 1) {
            throw new InvalidInputException("no results run from " + first + " to " + end + " in steps of " + grain);
        }
        OrderedRuns<B> job = new OrderedRuns<>(first, end, grain, workers.threads(), blocks, receiver);
        if (end - first <= grain - first % grain) {
            job.work(makers); // outside any task, so that the one run can share its own work out
        } else {
            workers.run(Math.clamp(end - first, 1, workers.threads()), (_, _) -> job.work(makers));
        }
    }

    /** Gives a receiver the draws from {@code first} up to {@code end}, in order. Each thread takes one of the samplers. */
    public static void draws(
            Workers workers, long first, long end, Supplier<Sampler> samplers, Consumer<int[]> receiver) {
        Queue<Sampler> spare = new ConcurrentLinkedQueue<>(List.of(samplers.get()));
        Supplier<Maker<List<int[]>>> makers = () -> {
            Sampler sampler = Objects.requireNonNullElseGet(spare.poll(), samplers);
            return (from, to, block) -> {
                sampler.seek(from).expect(from, to);
                LongStream.range(from, to).forEach(_ -> block.add(sampler.sample()));
                return block.stream()
                        .mapToLong(draw -> (long) Integer.BYTES * draw.length)
                        .sum();
            };
        };
        run(workers, first, end, spare.element().batchSize(), ArrayList::new, makers, (block, _) -> {
            block.forEach(receiver);
            block.clear();
        });
    }

    private void work(Supplier<Maker<B>> makers) {
        try {
            Maker<B> maker = null;
            long grains = 1;
            for (Run run = claim(grains); run.from < run.to; run = claim(grains)) {
                if (maker == null) {
                    maker = makers.get();
                }
                long start = System.nanoTime();
                long bytes = maker.make(run.from, run.to, ring.get(run.slot));
                boolean small = System.nanoTime() - start < RUN_NANOS && bytes < RUN_BYTES;
                grains = small ? Math.min(2 * grains, RUN_BYTES) : Math.max(grains - grains / 4, 1);
                complete(run);
            }
        } catch (RuntimeException | Error e) {
            fail();
            throw e;
        }
    }

    /** An empty run means that there is nothing left to do. */
    private synchronized Run claim(long grains) {
        while (!failed && next < end && claimedRuns - writtenRuns == ring.size()) {
            try {
                wait();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("the thread was interrupted");
            }
        }
        if (failed || next == end) {
            return new Run(0, end, end);
        }
        long from = next;
        // Runs shrink towards the end, so that the threads finish together.
        long length = Math.clamp((end - from) / grain / threads, 1, grains) * grain - from % grain;
        next = from + Math.min(length, end - from);
        return new Run((int) (claimedRuns++ % ring.size()), from, next);
    }

    private synchronized void complete(Run run) {
        completed[run.slot] = run.to - run.from;
        int slot = (int) (writtenRuns % ring.size());
        while (!failed && completed[slot] > 0) {
            receiver.accept(ring.get(slot), completed[slot]);
            completed[slot] = 0;
            slot = (int) (++writtenRuns % ring.size());
        }
        notifyAll();
    }

    private synchronized void fail() {
        failed = true;
        notifyAll();
    }
}
