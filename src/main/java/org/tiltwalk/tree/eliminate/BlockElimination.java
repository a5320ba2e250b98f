package org.tiltwalk.tree.eliminate;

import static org.tiltwalk.blas.Blas.Form.PLAIN;
import static org.tiltwalk.blas.Blas.Form.TRANSPOSED;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.tiltwalk.Workers;
import org.tiltwalk.blas.Matrix;
import org.tiltwalk.blas.Scratch;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.linalg.TiledBlas;

/**
 * Both passes of {@link GthElimination} over the last vertices of a pattern, where the fill is nearly dense. It halves
 * the range of pivots recursively, so that nearly all of its work is matrix products, which subtract nothing either.
 * Column i of a matrix belongs to vertex i, and row j to its choice of the parent j. The root is the last row.
 */
final class BlockElimination {
    /** For fewer vertices, the time saved would not pay for loading OpenBLAS. */
    private static final int LEAST_VERTICES = 512;

    /** A sparse update takes about as long as this many multiply-adds in a matrix product. */
    private static final double SPARSE_UPDATE_COST = 120;

    private static final int STRIP = 24;

    private final int size;
    private final Matrix weights;
    private final Matrix derivatives;
    private final double[] inversePivots;
    private final double[] shares;
    private final double[] sums;

    private BlockElimination(int size, Scratch scratch) {
        this.size = size;
        weights = scratch.zeros(size + 1, size);
        derivatives = scratch.zeros(size + 1, size);
        inversePivots = new double[size];
        shares = new double[size];
        sums = new double[size];
    }

    /** The vertex from which on blocks save the most work, or the root if they save too little. */
    static int firstVertex(FillPattern pattern) {
        int best = pattern.root;
        double mostSaved = 0;
        double sparseCost = 0;
        for (int k = pattern.root - 1; k >= 0; k--) {
            sparseCost += SPARSE_UPDATE_COST * pattern.size(k) * pattern.size(k) / 2;
            double saved = sparseCost - Math.pow(pattern.root - k, 3);
            if (saved > mostSaved) {
                mostSaved = saved;
                best = k;
            }
        }
        return mostSaved > SPARSE_UPDATE_COST * Math.pow(LEAST_VERTICES, 3) / 6 ? best : pattern.root;
    }

    /** Replaces the weights in the cells of the vertices from {@code first} on by the derivatives of ln Z. */
    static void solve(FillPattern pattern, int first, double[] cells) {
        int size = pattern.root - first;
        try (Scratch scratch = TiledBlas.scratch()) {
            BlockElimination blocks = new BlockElimination(size, scratch);
            blocks.scatter(pattern, first, cells);
            blocks.forward(0, size);
            blocks.reverse(0, size);
            blocks.gather(pattern, first, cells);
        }
    }

    /** A matrix's rows are far apart in memory, so a strip of them is transposed on the heap, and written at once. */
    private void scatter(FillPattern pattern, int first, double[] cells) {
        Tiles.forEach(size, STRIP, this::newStrip, (strip, top, end) -> {
            Arrays.fill(strip, top * STRIP, strip.length, 0);
            for (int k = top; k < end; k++) {
                for (int s = pattern.start[first + k]; s < pattern.start[first + k + 1]; s++) {
                    strip[(pattern.neighbour[s] - first) * STRIP + k - top] = cells[2 * s + 1];
                }
            }
            for (int later = top; later < size; later++) {
                weights.write(top, later, strip, later * STRIP, end - top);
            }
            for (int k = top; k < end; k++) {
                Arrays.fill(strip, k, size + 1, 0);
                for (int s = pattern.start[first + k]; s < pattern.start[first + k + 1]; s++) {
                    strip[pattern.neighbour[s] - first] = cells[2 * s];
                }
                weights.write(k, k, strip, k, size + 1 - k);
            }
        });
    }

    private double[] newStrip() {
        return new double[(size + 1) * STRIP];
    }

    private void gather(FillPattern pattern, int first, double[] cells) {
        Tiles.forEach(size, STRIP, this::newStrip, (strip, top, end) -> {
            double[] column = new double[size + 1];
            for (int later = top; later < size; later++) {
                derivatives.read(top, later, strip, later * STRIP, end - top);
            }
            for (int k = top; k < end; k++) {
                derivatives.read(k, k, column, k, size + 1 - k);
                for (int s = pattern.start[first + k]; s < pattern.start[first + k + 1]; s++) {
                    int later = pattern.neighbour[s] - first;
                    cells[2 * s] = column[later];
                    cells[2 * s + 1] = strip[later * STRIP + k - top];
                }
            }
        });
    }

    /** Eliminates a range of vertices, whose rows and columns are up to date. The diagonal collects loops, and is unused. */
    private void forward(int from, int to) {
        Workers.stopIfInterrupted();
        if (to - from == 1) {
            pivot(from);
            return;
        }
        int middle = (from + to) >>> 1;
        forward(from, middle);
        Update[] updates = updates(from, middle, to);
        inPairs(
                from,
                to,
                half -> TiledBlas.gemm(
                        1,
                        updates[half].left(weights),
                        PLAIN,
                        updates[half].right(weights),
                        PLAIN,
                        1,
                        updates[half].target(weights)));
        forward(middle, to);
    }

    /** Undoes {@link #forward} step by step. For C += A·B, the derivatives of A gain C̄·Bᵀ, and those of B gain Aᵀ·C̄. */
    private void reverse(int from, int to) {
        Workers.stopIfInterrupted();
        if (to - from == 1) {
            differentiatePivot(from);
            return;
        }
        int middle = (from + to) >>> 1;
        reverse(middle, to);
        Update[] updates = updates(from, middle, to);
        inPairs(from, to, half -> {
            for (Update update : updates) {
                Matrix target = update.target(derivatives);
                if (half == 0) {
                    TiledBlas.gemm(1, target, PLAIN, update.right(weights), TRANSPOSED, 1, update.left(derivatives));
                } else {
                    TiledBlas.gemm(1, update.left(weights), TRANSPOSED, target, PLAIN, 1, update.right(derivatives));
                }
            }
        });
        reverse(from, middle);
    }

    /** Runs two products at once, one in the pivots' columns and one in their rows. Narrow ones have no tiles of their own. */
    private void inPairs(int from, int to, IntConsumer product) {
        Tiles.forEach(
                2,
                Tiles.lengthFor(128.0 * (to - from) * (size - from)),
                (first, end) -> IntStream.range(first, end).forEach(product));
    }

    /** What the pivots before {@code middle} add to the columns, and to the rows, of the vertices from there to {@code to}. */
    private Update[] updates(int from, int middle, int to) {
        return new Update[] {
            new Update(from, middle - from, middle, size + 1 - middle, middle, to - middle),
            new Update(from, middle - from, middle, to - middle, to, size - to)
        };
    }

    private void pivot(int k) {
        int later = size - k;
        weights.read(k + 1, k, shares, 0, later);
        double sum = 0;
        for (int j = 0; j < later; j++) {
            sum += shares[j];
        }
        inversePivots[k] = 1 / sum;
        for (int j = 0; j < later; j++) {
            shares[j] *= inversePivots[k];
        }
        weights.write(k + 1, k, shares, 0, later);
    }

    private void differentiatePivot(int k) {
        int later = size - k;
        weights.read(k + 1, k, shares, 0, later);
        derivatives.read(k + 1, k, sums, 0, later);
        double mean = 0;
        for (int j = 0; j < later; j++) {
            mean += shares[j] * sums[j];
        }
        for (int j = 0; j < later; j++) {
            sums[j] = (1 + (sums[j] - mean)) * inversePivots[k];
        }
        derivatives.write(k + 1, k, sums, 0, later);
    }

    /** The Schur update of one block by a range of pivots: target += left·right. */
    private record Update(int pivot, int pivots, int row, int rows, int column, int columns) {
        Matrix left(Matrix matrix) {
            return matrix.block(row, pivot, rows, pivots);
        }

        Matrix right(Matrix matrix) {
            return matrix.block(pivot, column, pivots, columns);
        }

        Matrix target(Matrix matrix) {
            return matrix.block(row, column, rows, columns);
        }
    }
}
