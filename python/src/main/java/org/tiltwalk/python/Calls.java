package org.tiltwalk.python;

import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.SamplingException;
import org.tiltwalk.Workers;

/** Runs Python's calls on workers, and lets Ctrl-C stop those of its main thread. */
public final class Calls {
    private static final Workers EVERY_CORE =
            Workers.platformThreads(Runtime.getRuntime().availableProcessors());

    private static volatile @Nullable Thread watched;
    private static volatile Consumer<String> notes = _ -> {};

    /** How many calls the watched thread is in. A user's function may make a call of its own. */
    private static int depth;

    private Calls() {}

    /** Makes this the thread that {@link #interrupt} stops. */
    public static void watchThisThread() {
        watched = Thread.currentThread();
    }

    /** Stops the watched thread's call. If it is in none, nothing is left to stop the next. */
    public static synchronized void interrupt() {
        Thread thread = watched;
        if (thread != null && depth > 0) {
            thread.interrupt();
        }
    }

    /** Sets who is told what the command line would say on standard error. */
    public static void sendNotesTo(Consumer<String> listener) {
        notes = listener;
    }

    static void note(String note) {
        notes.accept(note);
    }

    /** The user's seed, or else one that is chosen and noted. */
    static long seed(@Nullable Long given) {
        if (given != null) {
            return given;
        }
        long seed = ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);
        note("seed " + seed + "; pass it as --seed to repeat this run");
        return seed;
    }

    static Workers workers() {
        return Workers.lent().orElseThrow();
    }

    static <T> T on(@Nullable Integer threads, Supplier<T> call) {
        boolean isWatched = Thread.currentThread().equals(watched);
        if (isWatched) {
            enter();
        }
        try {
            if (threads == null || threads == EVERY_CORE.threads()) {
                return EVERY_CORE.call(call);
            }
            try (Workers own = Workers.platformThreads(threads)) {
                return own.call(call);
            }
        } catch (SamplingException failure) {
            // JPype raises the exception of a user's function again only if nothing wraps it.
            if (failure.getCause() instanceof RuntimeException cause
                    && cause.getClass().getName().equals("org.jpype.PyExceptionProxy")) {
                throw cause;
            }
            throw failure;
        } finally {
            if (isWatched) {
                leave();
            }
        }
    }

    private static synchronized void enter() {
        depth++;
    }

    private static synchronized void leave() {
        if (--depth == 0) {
            Thread.interrupted(); // so that the next call is not stopped too
        }
    }
}
