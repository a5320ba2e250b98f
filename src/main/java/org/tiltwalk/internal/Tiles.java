package org.tiltwalk.internal;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Workers;

/**
 * Cuts a range into tiles for the {@linkplain Workers#call lent workers}. A tile's length must depend on the model alone, and
 * its results must go to places of its own, so that no bit depends on the threads.
 */
public final class Tiles {
    /** Some tens of microseconds: many times what it costs to hand a tile over. */
    private static final double LEAST_WORK = 1 << 18;

    private Tiles() {}

    /** The work on the indices from {@code from} up to, and without, {@code to}. */
    @FunctionalInterface
    public interface Task {
        void run(int from, int to);
    }

    /** As {@link Task}, with scratch memory that no other running task has. */
    @FunctionalInterface
    public interface ScratchTask<S> {
        void run(S scratch, int from, int to);
    }

    public static void forEach(int length, int tileLength, Task task) {
        Workers.runLent(Math.ceilDiv(length, tileLength), (_, tile) -> {
            int from = tile * tileLength;
            task.run(from, from + Math.min(tileLength, length - from));
        });
    }

    /** Asks for scratch memory once on each thread that takes part. */
    public static <S> void forEach(int length, int tileLength, Supplier<S> scratches, ScratchTask<S> task) {
        AtomicReferenceArray<@Nullable S> owned = new AtomicReferenceArray<>(Workers.lentThreads());
        Workers.runLent(Math.ceilDiv(length, tileLength), (worker, tile) -> {
            S scratch = owned.get(worker);
            if (scratch == null) {
                scratch = scratches.get();
                owned.set(worker, scratch);
            }
            int from = tile * tileLength;
            task.run(scratch, from, from + Math.min(tileLength, length - from));
        });
    }

    /** The length of a tile that is worth a thread's while, if each index takes about this many operations. */
    public static int lengthFor(double workEach) {
        return (int) Math.ceil(LEAST_WORK / Math.max(1, workEach));
    }
}
