package org.tiltwalk.internal.simd.cover;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CoverKernelsTest {
    @Test
    void bothImplementationsAgreeAndNeitherOverflows() {
        Random random = new Random(1);
        for (int length = 0; length < 70; length++) {
            int[] offered = random.ints(length, 0, Integer.MAX_VALUE).toArray();
            int[] held = random.ints(length, 0, Integer.MAX_VALUE).toArray();
            assertThat(CoverKernels.ACTIVE.excess(offered, held)).isEqualTo(new ScalarCoverKernels().excess(offered, held));
        }
        int[] largest = new int[CoverKernels.LONGEST];
        Arrays.fill(largest, Integer.MAX_VALUE);
        assertThat(CoverKernels.ACTIVE.excess(largest, new int[largest.length])).isEqualTo((long) Integer.MAX_VALUE * largest.length);
    }
}
