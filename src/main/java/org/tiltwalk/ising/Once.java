package org.tiltwalk.ising;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.SamplingException;

/** A costly value that the first thread to need it computes for all. A refusal is remembered too. */
final class Once<T> {
    private final Supplier<T> compute;
    private @Nullable T value;
    private @Nullable SamplingException refusal;

    Once(Supplier<T> compute) {
        this.compute = compute;
    }

    synchronized T get() {
        if (refusal != null) {
            throw refusal;
        }
        if (value == null) {
            try {
                value = compute.get();
            } catch (SamplingException e) {
                refusal = e;
                throw e;
            }
        }
        return value;
    }
}
