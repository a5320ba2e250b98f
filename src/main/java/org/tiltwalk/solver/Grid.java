package org.tiltwalk.solver;

import java.util.function.LongToDoubleFunction;

/**
 * The steps of a path, numbered from {@code first} up to, and without, {@code end}. Step j runs from {@code time(j)}
 * to {@code time(j + 1)}, and its number keys its noise, so a path may be solved in several stretches.
 */
public record Grid(long first, long end, LongToDoubleFunction time) {
    public static Grid uniform(double step, long first, long end) {
        return new Grid(first, end, index -> index * step);
    }

    public long steps() {
        return end - first;
    }
}
