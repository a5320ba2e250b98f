package org.tiltwalk.internal.simd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PanelsTest {
    @Test
    void vectorAndScalarGiveTheSameBits() {
        for (int width = 1; width < 35; width++) {
            for (int rows : new int[] {0, 1, 2, 7, 10}) {
                assertThat(updateAndCombine(new VectorPanels(), rows, width))
                        .containsExactly(updateAndCombine(new ScalarPanels(), rows, width));
            }
        }
    }

    private static double[] updateAndCombine(Panels panels, int rows, int width) {
        Random random = new Random(width);
        int stride = Math.ceilDiv(width, Species.DOUBLES.length()) * Species.DOUBLES.length();
        double[] matrix = random.doubles((long) rows * stride).toArray();
        double[] x = random.doubles(stride).toArray();
        panels.addOuter(matrix, stride, -0.3, random.doubles(rows).toArray(), rows, x, width);
        panels.combineRows(matrix, stride, random.doubles(rows).toArray(), rows, x, width);
        return Arrays.copyOf(x, width);
    }
}
