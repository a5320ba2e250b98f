package org.tiltwalk.internal;

import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.Lock;

/** Waiting that an interrupt ends, which {@code synchronized} does not offer. */
public final class Locks {
    private Locks() {}

    /**
     * Takes the lock, which the caller must release.
     *
     * @throws CancellationException if this thread has to wait and is interrupted; it stays interrupted
     */
    @SuppressWarnings("LockNotBeforeTry")
    public static void acquire(Lock lock) {
        try {
            if (!lock.tryLock()) {
                lock.lockInterruptibly();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the thread was interrupted");
        }
    }
}
