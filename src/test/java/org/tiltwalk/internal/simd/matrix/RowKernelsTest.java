package org.tiltwalk.internal.simd.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.foreign.MemorySegment;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The kernels along one row, against their scalar forms. */
class RowKernelsTest {
    private final Random random = new Random(1);

    @Test
    void productsOfBytesAreExact() {
        for (int trial = 0; trial < 600; trial++) {
            int length = trial / 2;
            byte[] all = new byte[length + 9];
            random.nextBytes(all);
            for (int i = 0; i < all.length && trial % 2 == 0; i++) {
                all[i] = all[i] < 0 ? Byte.MIN_VALUE : Byte.MAX_VALUE;
            }
            for (byte[] shared : new byte[][] {all, null}) {
                float[] expected = new float[4];
                float[] actual = new float[4];
                new ScalarByteDots().four(shared, 3, all, 0, all, 3, all, 4, all, 9, length, expected);
                ByteDots.ACTIVE.four(shared, 3, all, 0, all, 3, all, 4, all, 9, length, actual);
                assertThat(actual).isEqualTo(expected);
            }
        }
    }

    @Test
    void aSquareOfFloatsHasTheBitsOfAProduct() {
        for (int length = 0; length < 70; length++) {
            float[] all = new float[length + 3];
            for (int i = 0; i < all.length; i++) {
                all[i] = (float) random.nextGaussian();
            }
            float[] squares = new float[4];
            float[] products = new float[4];
            FloatDots.ACTIVE.four(null, 0, all, 0, all, 1, all, 2, all, 3, length, squares);
            FloatDots.ACTIVE.four(MemorySegment.ofArray(all), -1, 0, 1, 2, 3, length, products);
            assertThat(products).isEqualTo(squares);
            for (int j = 0; j < 4; j++) {
                FloatDots.ACTIVE.four(all, j, all, j, all, 0, all, 0, all, 0, length, products);
                assertThat(squares[j])
                        .isEqualTo(products[0])
                        .isCloseTo(ScalarFloatDots.dot(all, j, all, j, length), within(1e-4f));
            }
        }
    }

    @Test
    void theScanIsTheScalarOne() {
        for (int length = 0; length < 40; length++) {
            double[][] numbers = new double[5][];
            for (int k = 0; k < numbers.length; k++) {
                numbers[k] = random.doubles(length + 1, -1, 1).toArray();
            }
            double[] row = numbers[0].clone();
            double sum = new ScalarGivensScan().apply(row, length, numbers[1], numbers[2], numbers[3], numbers[4]);
            assertThat(GivensScan.ACTIVE.apply(numbers[0], length, numbers[1], numbers[2], numbers[3], numbers[4]))
                    .isCloseTo(sum, within(1e-14));
            assertThat(numbers[0]).containsExactly(row, within(1e-14));
        }
    }
}
