package org.tiltwalk.cli.graph.input.options;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.io.NumberText;

/** What the number on an edge means. */
public enum WeightMeaning {
    /** Nothing: it is not read. */
    NONE,
    /** A weight: finite and not negative. */
    PLAIN,
    /** The logarithm of a weight. */
    LOG,
    /** A coupling of either sign. */
    SIGNED,
    /** A coefficient of either sign, on variables that are 0 or 1. */
    QUBO;

    private static final Pattern NONZERO = Pattern.compile("[-+]?[0.,]*[1-9].*");

    public boolean isSigned() {
        return this == SIGNED || this == QUBO;
    }

    /** The number on an edge that has none. */
    public double neutral() {
        return this == LOG ? 0 : 1;
    }

    /** The entry of a matrix that means no edge. */
    public double absent() {
        return this == LOG ? Double.NEGATIVE_INFINITY : 0;
    }

    /** Why {@code text}, which was read as {@code value}, is refused; null if it is not. */
    public @Nullable String objection(String text, double value) {
        if (Double.isNaN(value)) {
            return Double.isNaN(NumberText.parse(text.replace(',', '.')))
                    ? "is not a number"
                    : "has the wrong decimal mark; write every number the same way, with no thousands mark, and pass"
                            + " --decimal-comma if commas are the decimal marks";
        }
        if (this == PLAIN && value < 0) {
            return "is negative; if the numbers are logarithms, pass --log-weights";
        }
        if (this == PLAIN && value < Double.MIN_NORMAL && NONZERO.matcher(text).matches()) {
            return "is too small for a double; write logarithms and pass --log-weights";
        }
        return Double.isFinite(value) || (this == LOG && value < 0) ? null : "is not finite";
    }
}
