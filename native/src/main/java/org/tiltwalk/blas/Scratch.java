package org.tiltwalk.blas;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * Native memory for one piece of work. Closing frees its matrices and their routines' workspaces at once.
 * The garbage collector would be late, since native memory puts no pressure on the heap.
 */
public final class Scratch implements AutoCloseable {
    private final Arena arena;

    /** For the calling thread alone. */
    public Scratch() {
        this(Arena.ofConfined());
    }

    private Scratch(Arena arena) {
        this.arena = arena;
    }

    /** For any thread. Closing it takes some microseconds. */
    public static Scratch shared() {
        return new Scratch(Arena.ofShared());
    }

    /** A matrix of zeros. Making one does not load OpenBLAS. */
    public Matrix zeros(int rows, int columns) {
        return Matrix.zeros(this::allocate, rows, columns);
    }

    private MemorySegment allocate(long bytes, long alignment) {
        return HugePages.suit(bytes) ? HugePages.allocate(arena, bytes) : arena.allocate(bytes, alignment);
    }

    /** A copy of a square matrix that is given column after column. */
    public Matrix ofColumns(double[] values, int order) {
        Matrix matrix = zeros(order, order);
        for (int j = 0; j < order; j++) {
            matrix.write(0, j, values, j * order, order);
        }
        return matrix;
    }

    @Override
    public void close() {
        arena.close();
    }
}
