package org.tiltwalk.cli;

import org.jspecify.annotations.Nullable;

/** Bad usage or input: the command prints the message and exits 2. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** A fault at a line of a file, counted from 1. */
    public static InputException at(String file, long line, String cause) {
        return new InputException(file + ", line " + line + ": " + cause);
    }
}
