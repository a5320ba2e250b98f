package org.tiltwalk.dpp;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Set-up that the first thread to need it does for all. If it throws, the next caller tries again. */
final class Lazy<T> {
    private final Supplier<T> maker;
    private volatile @Nullable T made;

    Lazy(Supplier<T> maker) {
        this.maker = maker;
    }

    T get() {
        T value = made;
        return value == null ? make() : value;
    }

    private synchronized T make() {
        T value = made;
        if (value == null) {
            value = maker.get();
            made = value;
        }
        return value;
    }
}
