package org.tiltwalk.cli.io;

import java.io.IOException;

/** Whoever read the output has stopped, as {@code head} does. The command should end without a message. */
public final class ClosedPipeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    ClosedPipeException(IOException cause) {
        super(cause);
    }
}
