package org.tiltwalk.cli.io;

import java.util.Locale;
import org.tiltwalk.cli.InputException;

/** Refusals of input that the heap cannot hold. */
public final class Memory {
    /** The longest array that every JVM can allocate. */
    public static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

    private static final double MEBIBYTE = 1 << 20;
    private static final double GIBIBYTE = 1 << 30;

    private Memory() {}

    /** The most that the heap can grow to, in bytes. */
    public static long limit() {
        return Runtime.getRuntime().maxMemory();
    }

    /** Says that {@code subject} needs {@code bytes}, and how to get them. */
    public static InputException refusal(String subject, double bytes) {
        return new InputException(subject + " needs about " + describe(bytes) + " of memory" + remedy(1.25 * bytes));
    }

    /** Says that {@code subject} has filled the heap. */
    public static InputException exhausted(String subject) {
        return new InputException(subject + " needs more memory" + remedy(2.0 * limit()));
    }

    private static String remedy(double bytes) {
        return ", and Java's heap is limited to " + describe((double) limit()) + "; raise the limit with JAVA_OPTS=-Xmx"
                + (long) Math.ceil(bytes / GIBIBYTE) + "g";
    }

    /** A size in MiB or GiB. */
    public static String describe(double bytes) {
        return bytes < GIBIBYTE
                ? (long) Math.ceil(bytes / MEBIBYTE) + " MiB"
                : String.format(Locale.ROOT, "%.1f GiB", bytes / GIBIBYTE);
    }
}
