package org.tiltwalk;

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
    private final AtomicInteger unclaimed = new AtomicInteger();
    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicInteger sleepers = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private volatile @Nullable Thread sleepingCaller;
    private volatile boolean closed;

    // Published by the write to unclaimed, and fixed until every claimed task has finished.
    private @Nullable Job job;
    private int tasks;
    private int started;

    /** The work that {@link #run} shares out. */
    @FunctionalInterface
    public interface Job {
        /** Does one task. No two tasks run at once with the same {@code worker}, so it can index scratch memory. */
        void run(int worker, int task);
    }

    private Workers(int threads) {
        helpers = new Thread[threads - 1];
    }

    /** Workers on {@code threads} threads in all, the caller's included. Each starts when a job first needs it. */
    public static Workers platformThreads(int threads) {
        Require.between("threads", threads, 1, MAX_THREADS);
        Workers workers = new Workers(threads);
        for (int i = 1; i < threads; i++) {
            int worker = i;
            workers.helpers[i - 1] =
                    Thread.ofPlatform().daemon().name("tiltwalk-worker-" + i).unstarted(() -> workers.serve(worker));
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
     * As {@link #run}, on the workers of the {@link #call} that this thread is in. If there are none, or they are busy, this
     * thread runs the tasks in order, as worker 0. It never waits for them, since their job may need a lock that it holds.
     */
    public static void runLent(int tasks, Job job) {
        Workers workers = tasks > 1 && LENT.isBound() ? LENT.get() : null;
        if (workers == null
                || workers.helpers.length == 0
                || workers.currentWorker() >= 0
                || !workers.oneJob.tryLock()) {
            runInOrder(0, tasks, job);
            return;
        }
        try {
            workers.share(tasks, job);
        } finally {
            workers.job = null;
            workers.oneJob.unlock();
        }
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
                share(tasks, job);
            }
        } finally {
            this.job = null;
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
        try {
            for (Thread helper : helpers) {
                if (!helper.equals(Thread.currentThread())) {
                    helper.join();
                }
            }
        } catch (InterruptedException e) {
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

    private void share(int tasks, Job job) {
        while (started < Math.min(helpers.length, tasks - 1)) {
            helpers[started++].start();
        }
        this.job = job;
        this.tasks = tasks;
        unfinished.set(tasks);
        unclaimed.set(tasks);
        if (sleepers.get() > 0) {
            for (int i = 0; i < Math.min(helpers.length, tasks - 1); i++) {
                LockSupport.unpark(helpers[i]);
            }
        }
        work(0);
        awaitTasks();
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

    /** Waits even when interrupted, because running tasks still write to the caller's memory. */
    private void awaitTasks() {
        boolean interrupted = false;
        long start = System.nanoTime();
        while (unfinished.get() > 0) {
            if (Thread.interrupted()) {
                interrupted = true;
                for (Thread helper : helpers) {
                    helper.interrupt();
                }
            } else if (System.nanoTime() - start < SPIN_NANOS) {
                Thread.onSpinWait();
            } else {
                sleepingCaller = Thread.currentThread();
                if (unfinished.get() > 0) {
                    LockSupport.park(this);
                }
                sleepingCaller = null;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void serve(int worker) {
        long idleSince = System.nanoTime();
        while (!closed) {
            if (unclaimed.get() > 0) {
                work(worker);
                idleSince = System.nanoTime();
            } else if (System.nanoTime() - idleSince < SPIN_NANOS) {
                Thread.onSpinWait();
            } else {
                sleepers.incrementAndGet();
                if (!Thread.interrupted() && unclaimed.get() == 0 && !closed) {
                    LockSupport.park(this);
                }
                sleepers.decrementAndGet();
                idleSince = System.nanoTime();
            }
        }
    }

    private void work(int worker) {
        for (int left = unclaimed.get(); left > 0; left = unclaimed.get()) {
            if (unclaimed.compareAndSet(left, left - 1)) {
                runTask(worker, tasks - left);
                if (unfinished.decrementAndGet() == 0) {
                    LockSupport.unpark(sleepingCaller);
                }
            }
        }
    }

    private void runTask(int worker, int task) {
        if (worker > 0) {
            Thread.interrupted(); // an interrupt meant for a cancelled job must not reach this one
        }
        try {
            if (job != null && failure.get() == null) {
                stopIfInterrupted();
                job.run(worker, task);
            }
        } catch (Throwable thrown) {
            failure.compareAndSet(null, thrown);
        }
    }
}
