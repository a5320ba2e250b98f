package org.tiltwalk.internal.simd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class BlockKernelsTest {
    @Test
    void vectorsGiveTheBitsOfScalarsAtEveryLength() {
        for (int length = 0; length < 40; length++) {
            double[] scalar = new Random(length).doubles(100).toArray();
            double[] vector = scalar.clone();
            new ScalarBlockKernels().addScaled(scalar, 3, -0.7, 51, length);
            new VectorBlockKernels().addScaled(vector, 3, -0.7, 51, length);
            assertThat(vector).isEqualTo(scalar);
        }
    }
}
