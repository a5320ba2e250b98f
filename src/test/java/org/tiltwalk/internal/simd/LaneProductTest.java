package org.tiltwalk.internal.simd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class LaneProductTest {
    @Test
    void bothImplementationsGiveTheBitsOfTheDefinition() {
        Random random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            int rows = random.nextInt(11);
            int inner = random.nextInt(7);
            int width = 1 + random.nextInt(41);
            int rowStride = trial % 2 == 0 ? inner : 1;
            int innerStride = trial % 2 == 0 ? 1 : rows;
            double[] a = random.doubles(3 + rows * inner).toArray();
            double[] b = random.doubles(inner * width).toArray();
            double[] start = random.doubles(rows * width + 2).toArray();
            double[] expected = start.clone();
            for (int at = 0; at < rows * width; at++) {
                for (int k = 0; k < inner; k++) {
                    expected[at] = Math.fma(
                            a[3 + at / width * rowStride + k * innerStride], b[k * width + at % width], expected[at]);
                }
            }
            for (LaneProduct product : new LaneProduct[] {new ScalarLaneProduct(), new VectorLaneProduct()}) {
                double[] c = start.clone();
                product.add(a, 3, rowStride, innerStride, rows, inner, b, c, width);
                assertThat(c).isEqualTo(expected);
            }
        }
    }
}
