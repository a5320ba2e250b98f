package org.tiltwalk;

import org.jspecify.annotations.Nullable;

/** A draw was stopped because its result could not have been trusted. */
public final class SamplingException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public SamplingException(String message) {
        super(message);
    }

    public SamplingException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
