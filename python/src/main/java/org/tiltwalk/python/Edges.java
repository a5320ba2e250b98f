package org.tiltwalk.python;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.graph.Graph;

/**
 * A graph as Python gave it.
 *
 * @param numbers the number on each edge, or null if there are none
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Edges(
        int vertices, int[] from, int[] to, double @Nullable [] numbers, boolean areLogs, IntFunction<String> names) {
    private static final double ROUNDING = 1e-6;

    /**
     * Which of a sparse matrix's entries, given in row-major order, are edges with no direction: all of a triangular matrix, and
     * the upper one of each mirrored pair.
     */
    public static int[] undirectedEntries(int[] rows, int[] columns, double[] values) {
        long[] places = IntStream.range(0, rows.length)
                .mapToLong(k -> place(rows[k], columns[k]))
                .toArray();
        int[] upper = IntStream.range(0, rows.length)
                .filter(k -> rows[k] <= columns[k])
                .toArray();
        if (upper.length == rows.length || Arrays.stream(upper).allMatch(k -> rows[k] == columns[k])) {
            return IntStream.range(0, rows.length).toArray();
        }
        for (int k = 0; k < rows.length; k++) {
            int mirror = Arrays.binarySearch(places, place(columns[k], rows[k]));
            if (mirror < 0 || Math.abs(values[k] - values[mirror]) > ROUNDING * Math.abs(values[k])) {
                throw new InvalidInputException("the matrix is neither symmetric nor triangular: row " + rows[k]
                        + ", column " + columns[k] + " has " + values[k] + ", and its mirror image "
                        + (mirror < 0 ? "is not stored" : "has " + values[mirror]));
            }
        }
        return upper;
    }

    private static long place(int row, int column) {
        return (long) row << Integer.SIZE | column;
    }

    Graph unweighted() {
        return Graph.of(vertices, from, to).withNames(names);
    }

    Graph graph() {
        return numbers == null
                ? unweighted()
                : areLogs ? unweighted().withLogWeights(numbers) : unweighted().withWeights(numbers);
    }
}
