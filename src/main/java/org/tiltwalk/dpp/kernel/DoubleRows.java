package org.tiltwalk.dpp.kernel;

import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Vectors;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.internal.Require;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.simd.Kernels;

/**
 * Reads a view as doubles. A flat {@code double[]} is read in place. Any other view is read row by row, and is widened
 * whole only when {@link #values} is first called. Both ways give the same bits.
 */
public final class DoubleRows {
    /** The most numbers that are widened whole for the sake of speed: 128 MB. */
    private static final long MOST_CACHED = 1 << 24;

    public final Vectors view;
    private final int width;
    private final double @Nullable [] inPlace;
    private final Lazy<double[]> widened;
    private final boolean isCached;

    public DoubleRows(Vectors view) {
        this.view = view;
        width = view.width();
        inPlace = view.isFlat() && view.rows() > 0 ? view.doubleArray(0) : null;
        widened = new Lazy<>(view::toDoubles);
        isCached = inPlace != null || (long) view.rows() * width <= MOST_CACHED;
    }

    /** Refuses a view that has no numbers. */
    public static Vectors requireNonEmpty(Vectors view) {
        Require.that(view.rows() != 0 && view.width() != 0, "a DPP needs at least one row and one column");
        return view;
    }

    /** Refuses a row that holds a NaN or an infinity. */
    public static void requireFinite(Vectors view, int row) {
        double[] values = new double[view.width()];
        view.copyRow(row, values, 0);
        for (int j = 0; j < values.length; j++) {
            if (!Double.isFinite(values[j])) {
                throw new InvalidInputException("row " + row + ", column " + j + " is " + values[j]);
            }
        }
    }

    public boolean isInPlace() {
        return inPlace != null;
    }

    /** The whole table, row-major. It may be the caller's array, so never write to it. */
    public double[] values() {
        return inPlace != null ? inPlace : widened.get();
    }

    /** As {@link #values}, but of a large table only these rows are widened. They begin at {@link #startOfRun}. */
    public double[] run(int from, int count) {
        if (isCached) {
            return values();
        }
        double[] copy = new double[count * width];
        for (int i = 0; i < count; i++) {
            view.copyRow(from + i, copy, i * width);
        }
        return copy;
    }

    public int startOfRun(int from) {
        return isCached ? from * width : 0;
    }

    /** An array that holds a row from {@link #start} on: the table itself, or else {@code buffer}, filled. */
    double[] read(int row, double[] buffer) {
        if (inPlace != null) {
            return inPlace;
        }
        view.copyRow(row, buffer, 0);
        return buffer;
    }

    int start(int row) {
        return inPlace != null ? row * width : 0;
    }

    double[] squaredLengths() {
        double[] squares = new double[view.rows()];
        Tiles.forEach(squares.length, Tiles.lengthFor(4.0 * width), () -> new double[width], (buffer, from, to) -> {
            for (int i = from; i < to; i++) {
                double[] row = read(i, buffer);
                squares[i] = Kernels.ACTIVE.dot(row, start(i), row, start(i), width);
            }
        });
        return squares;
    }
}
