package org.tiltwalk.internal;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.SamplingException;

/**
 * Set-up that the first thread to need it does for all. A {@link SamplingException} is remembered, since it can take
 * as long to find as a value. After any other failure, such as an interruption, the next caller tries again. An
 * interrupt also ends the wait for another thread's set-up.
 */
public final class Lazy<T> {
    private final Supplier<T> maker;
    private final Lock making = new ReentrantLock();
    private volatile @Nullable T made;
    private @Nullable SamplingException refusal;

    public Lazy(Supplier<T> maker) {
        this.maker = maker;
    }

    public T get() {
        T value = made;
        if (value != null) {
            return value;
        }
        Locks.acquire(making);
        try {
            return make();
        } finally {
            making.unlock();
        }
    }

    public boolean isMade() {
        return made != null;
    }

    private T make() {
        if (refusal != null) {
            throw refusal;
        }
        T value = made;
        if (value == null) {
            try {
                value = maker.get();
            } catch (SamplingException e) {
                refusal = e;
                throw e;
            }
            made = value;
        }
        return value;
    }
}
