package org.tiltwalk;

import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.internal.Require;

/**
 * Platform threads that share out the tasks of one job at a time. The thread that calls {@link #run} is one of them.
 * Whoever creates the workers closes them.
 *
 * <p>To put any long call on them, wrap it: {@code workers.call(model::best)}. The answer is the same to the last bit on any
 * number of threads. A call that is not wrapped runs on its own thread, and starts no other.
 */
public final class Workers implements AutoCloseable {
    private static final int MAX_THREADS = 4096;

    /** Waking a thread costs more than a small sweep, so an idle one spins this long before it sleeps. */
    private static final long SPIN_NANOS = 100_000;

    private static final ScopedValue<Workers> LENT = ScopedValue.newInstance();

    private final Thread[] helpers;
    private final ReentrantLock oneJob = new ReentrantLock();
    /** The job of {@link #run}, and then, for each worker, the one that its task has shared out in turn. */
    private final Share[] shares;

    private final AtomicInteger openShares = new AtomicInteger();
    private final AtomicInteger sleepers = new AtomicInteger();
    private final AtomicInteger started = new AtomicInteger();
    private volatile boolean closed;

    /** The work that {@link #run} shares out. */
    @FunctionalInterface
    public interface Job {
        /** Does one task. No two tasks run at once with the same {@code worker}, so it can index scratch memory. */
        void run(int worker, int task);
    }

    private Workers(int threads) {
        helpers = new Thread[threads - 1];
        shares = new Share[threads + 1];
        Arrays.setAll(shares, _ -> new Share());
    }

    /** Workers on {@code threads} threads in all, the caller's included. Each starts when a job first needs it. */
    public static Workers platformThreads(int threads) {
        Require.between("threads", threads, 1, MAX_THREADS);
        Workers workers = new Workers(threads);
        for (int i = 1; i < threads; i++) {
            int worker = i;
            workers.helpers[i - 1] = Thread.ofPlatform()
                    .daemon()
                    .name("tiltwalk-worker-" + i)
                    .unstarted(() -> ScopedValue.where(LENT, workers).run(() -> workers.serve(worker)));
        }
        return workers;
    }

    public int threads() {
        return helpers.length + 1;
    }

    /**
     * Makes a call on this thread, and lends these workers to whatever long work the library does within it. While they are
     * busy with another thread's job, the call works alone.
     *
     * @throws CancellationException if this thread is interrupted; it stays interrupted
     */
    public <T> T call(Supplier<T> call) {
        requireOpen();
        return ScopedValue.where(LENT, this).call(call::get);
    }

    /** The workers of the {@link #call} that this thread is in. */
    public static Optional<Workers> lent() {
        return LENT.isBound() ? Optional.of(LENT.get()) : Optional.empty();
    }

    /** How many threads {@link #runLent} may use. Its workers are numbered below this. */
    public static int lentThreads() {
        return LENT.isBound() ? LENT.get().threads() : 1;
    }

    /**
     * As {@link #run}, on the workers of the {@link #call} that this thread is in. From inside a task, it takes the help of
     * those that are idle. If there are none, or they serve another thread, this thread runs the tasks in order. It never
     * waits for them, since their job may need a lock that it holds.
     */
    public static void runLent(int tasks, Job job) {
        if (tasks <= 1 || lentThreads() == 1 || !LENT.get().tryToShare(tasks, job)) {
            runInOrder(0, tasks, job);
        }
    }

    private boolean tryToShare(int tasks, Job job) {
        int worker = currentWorker();
        if (worker >= 0) {
            if (shares[0].failure.get() != null) {
                throw new CancellationException("another task failed");
            } else if (shares[1 + worker].job != null) {
                return false;
            }
            shares[1 + worker].run(worker, tasks, job);
        } else if (oneJob.tryLock()) {
            try {
                shares[0].run(0, tasks, job);
            } finally {
                oneJob.unlock();
            }
        } else {
            return false;
        }
        return true;
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("these workers are closed");
        }
    }

    /**
     * Runs the tasks numbered from 0 to {@code tasks - 1}, and returns when all have ended. The first exception from a
     * task cancels those that have not started, and is thrown here. Calls from several threads take turns, and a call
     * from inside a task runs on that task's thread, as the same worker.
     *
     * @throws CancellationException if the calling thread is interrupted; it stays interrupted
     */
    public void run(int tasks, Job job) {
        requireOpen();
        int enclosing = currentWorker();
        if (enclosing >= 0) {
            runInOrder(enclosing, tasks, job);
            return;
        }
        try {
            oneJob.lockInterruptibly();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw interrupted();
        }
        try {
            if (tasks <= 1 || helpers.length == 0) {
                runInOrder(0, tasks, job);
            } else {
                shares[0].run(0, tasks, job);
            }
        } finally {
            oneJob.unlock();
        }
    }

    /**
     * The check that long loops make between steps.
     *
     * @throws CancellationException if this thread is interrupted; it stays interrupted
     */
    public static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw interrupted();
        }
    }

    /** Ends the threads, after the job that is running, if any. */
    @Override
    public void close() {
        closed = true;
        for (Thread helper : helpers) {
            LockSupport.unpark(helper);
        }
        // A job that was just cancelled leaves its interrupt set, which must not cut this wait short.
        boolean interrupted = Thread.interrupted();
        try {
            for (Thread helper : helpers) {
                if (!helper.equals(Thread.currentThread())) {
                    helper.join();
                }
            }
        } catch (InterruptedException e) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static CancellationException interrupted() {
        return new CancellationException("the thread was interrupted");
    }

    /** The worker whose task this thread is in, or -1. */
    private int currentWorker() {
        Thread current = Thread.currentThread();
        for (int i = 0; i < helpers.length; i++) {
            if (helpers[i].equals(current)) {
                return i + 1;
            }
        }
        return oneJob.isHeldByCurrentThread() ? 0 : -1;
    }

    private static void runInOrder(int worker, int tasks, Job job) {
        for (int task = 0; task < tasks; task++) {
            stopIfInterrupted();
            job.run(worker, task);
        }
    }

    private void wakeHelpers(int wanted) {
        for (int next = started.get(); next < wanted; next = started.get()) {
            if (started.compareAndSet(next, next + 1)) {
                helpers[next].start();
            }
        }
        for (int i = 0; i < wanted && sleepers.get() > 0; i++) {
            LockSupport.unpark(helpers[i]);
        }
    }

    private void serve(int worker) {
        long idleSince = System.nanoTime();
        while (!closed) {
            if (help(worker)) {
                idleSince = System.nanoTime();
            } else if (System.nanoTime() - idleSince < SPIN_NANOS) {
                Thread.onSpinWait();
            } else {
                sleepers.incrementAndGet();
                if (!Thread.interrupted() && openShares.get() == 0 && !closed) {
                    LockSupport.park(this);
                }
                sleepers.decrementAndGet();
                idleSince = System.nanoTime();
            }
        }
    }

    /** Runs one task of any job, on a worker that is in none, and says whether there was one. */
    private boolean help(int worker) {
        for (int i = 0; i < shares.length && openShares.get() > 0; i++) {
            int task = shares[i].claim();
            if (task >= 0) {
                if (worker > 0) {
                    Thread.interrupted(); // an interrupt meant for a cancelled job must not reach this one
                }
                shares[i].runTask(worker, task);
                return true;
            }
        }
        return false;
    }

    /** A job whose tasks any idle worker may claim. */
    private final class Share {
        final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        private final AtomicInteger unclaimed = new AtomicInteger();
        private final AtomicInteger unfinished = new AtomicInteger();
        private volatile @Nullable Thread sleepingOwner;

        // Published by the write to unclaimed, and fixed until every claimed task has finished.
        @Nullable
        Job job;

        private int tasks;

        void run(int owner, int tasks, Job job) {
            boolean outermost = equals(shares[0]);
            this.job = job;
            this.tasks = tasks;
            unfinished.set(tasks);
            openShares.incrementAndGet();
            unclaimed.set(tasks);
            try {
                wakeHelpers(outermost ? Math.min(helpers.length, tasks - 1) : helpers.length);
                LockSupport.unpark(shares[0].sleepingOwner);
            } catch (OutOfMemoryError noThread) {
                failure.compareAndSet(null, noThread);
            }
            for (int task = claim(); task >= 0; task = claim()) {
                runTask(owner, task);
            }
            await(outermost);
            this.job = null;
            Throwable thrown = failure.getAndSet(null);
            stopIfInterrupted();
            if (thrown instanceof RuntimeException exception) {
                throw exception;
            } else if (thrown instanceof Error error) {
                throw error;
            } else if (thrown != null) {
                throw new SamplingException("a task threw " + thrown, thrown);
            }
        }

        /** A task's number, or -1. */
        int claim() {
            for (int left = unclaimed.get(); left > 0; left = unclaimed.get()) {
                if (unclaimed.compareAndSet(left, left - 1)) {
                    if (left == 1) {
                        openShares.decrementAndGet();
                    }
                    return tasks - left;
                }
            }
            return -1;
        }

        void runTask(int worker, int task) {
            try {
                if (job != null && failure.get() == null) {
                    stopIfInterrupted();
                    job.run(worker, task);
                }
            } catch (Throwable thrown) {
                failure.compareAndSet(null, thrown);
            }
            if (unfinished.decrementAndGet() == 0) {
                LockSupport.unpark(sleepingOwner);
            }
        }

        /** Waits even when interrupted, because running tasks still write to the owner's memory. */
        private void await(boolean outermost) {
            boolean interrupted = false;
            long idleSince = System.nanoTime();
            while (unfinished.get() > 0) {
                if (Thread.interrupted()) {
                    interrupted = true;
                    for (Thread helper : helpers) {
                        helper.interrupt();
                    }
                } else if (outermost && !interrupted && help(0)) {
                    idleSince = System.nanoTime();
                } else if (System.nanoTime() - idleSince < SPIN_NANOS) {
                    Thread.onSpinWait();
                } else {
                    sleepingOwner = Thread.currentThread();
                    if (unfinished.get() > 0 && (!outermost || interrupted || openShares.get() == 0)) {
                        LockSupport.park(this);
                    }
                    sleepingOwner = null;
                }
            }
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
