package org.tiltwalk.internal.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.tiltwalk.Workers;
import org.tiltwalk.blas.Blas;
import org.tiltwalk.blas.Blas.Form;
import org.tiltwalk.blas.Blas.Side;
import org.tiltwalk.blas.Matrix;
import org.tiltwalk.blas.PositiveDefinite;
import org.tiltwalk.blas.Scratch;

class TiledBlasTest {
    private static Matrix random(int rows, int columns) {
        Matrix matrix = Matrix.zeros(rows, columns);
        Random random = new Random(rows + 31L * columns);
        for (int j = 0; j < columns; j++) {
            matrix.write(0, j, random.doubles(rows, -1, 1).toArray(), 0, rows);
        }
        return matrix;
    }

    private static double[] entries(Matrix matrix) {
        double[] entries = new double[matrix.rows() * matrix.columns()];
        for (int j = 0; j < matrix.columns(); j++) {
            matrix.read(0, j, entries, j * matrix.rows(), matrix.rows());
        }
        return entries;
    }

    private static double[] after(Supplier<Matrix> start, Consumer<Matrix> change) {
        Matrix matrix = start.get();
        change.accept(matrix);
        return entries(matrix);
    }

    private static void assertSame(Supplier<Matrix> start, Consumer<Matrix> whole, Consumer<Matrix> tiled) {
        double[] alone = after(start, tiled);
        // AssertJ's containsExactly takes quadratic time.
        assertArrayEquals(after(start, whole), alone, 1e-9);
        try (Workers workers = Workers.platformThreads(3)) {
            assertThat(alone).isEqualTo(workers.call(() -> after(start, tiled)));
        }
    }

    @Test
    void productsAgreeWithOneCallAndOnAnyThreads() {
        for (Form form : Form.values()) {
            Matrix a = form == Form.PLAIN ? random(1100, 9) : random(9, 1100);
            Matrix b = form == Form.PLAIN ? random(9, 530) : random(530, 9);
            assertSame(
                    () -> random(1100, 530),
                    c -> Blas.gemm(2, a, form, b, form, 3, c),
                    c -> TiledBlas.gemm(2, a, form, b, form, 3, c));
            assertSame(
                    () -> random(1100, 1100), c -> Blas.syrk(2, a, form, 3, c), c -> TiledBlas.syrk(2, a, form, 3, c));
            Matrix triangle = random(130, 130);
            for (Side side : Side.values()) {
                assertSame(
                        () -> side == Side.LEFT ? random(130, 701) : random(701, 130),
                        c -> Blas.trmm(2, side, triangle, form, c),
                        c -> TiledBlas.trmm(2, side, triangle, form, c));
            }
        }
    }

    @Test
    void soDoesACholeskyFactor() {
        Supplier<Matrix> positive = () -> {
            Matrix matrix = random(700, 700);
            for (int i = 0; i < 700; i++) {
                matrix.set(i, i, 700);
            }
            return matrix;
        };
        assertSame(positive, PositiveDefinite::factor, TiledBlas::factor);
        Matrix indefinite = positive.get();
        indefinite.set(699, 699, -1);
        assertThat(TiledBlas.factor(indefinite)).isFalse();
    }

    @Test
    void andAGramMatrixInParts() {
        Matrix vectors = random(5, 20_001);
        double[] flat = entries(vectors);
        assertSame(() -> Matrix.zeros(5, 5), c -> Blas.syrk(1, vectors, Form.PLAIN, 0, c), c -> {
            try (Scratch scratch = TiledBlas.scratch()) {
                double[] gram = entries(TiledBlas.gram(scratch, 20_001, 5, (from, block) -> {
                    for (int j = 0; j < block.columns(); j++) {
                        block.write(0, j, flat, 5 * (from + j), 5);
                    }
                }));
                for (int j = 0; j < 5; j++) {
                    c.write(0, j, gram, 5 * j, 5);
                }
            }
        });
    }
}
