package org.tiltwalk.internal.concurrent;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.SamplingException;

/**
 * Set-up that the first thread to need it does for all. A {@link SamplingException} is remembered, since it can take
 * as long to find as a value. After any other failure, such as an interruption, the next caller tries again.
 */
public final class Lazy<T> {
    private final Supplier<T> maker;
    private volatile @Nullable T made;
    private @Nullable SamplingException refusal;

    public Lazy(Supplier<T> maker) {
        this.maker = maker;
    }

    public T get() {
        T value = made;
        return value == null ? make() : value;
    }

    private synchronized T make() {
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
