package org.tiltwalk.internal.simd.subset;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SubsetKernelsTest {
    @Test
    void bothImplementationsAgreeAndNeitherOverflows() {
        Random random = new Random(1);
        for (int length = 0; length < 70; length++) {
            int[] offered = random.ints(length, 0, Integer.MAX_VALUE).toArray();
            int[] held = random.ints(length, 0, Integer.MAX_VALUE).toArray();
            assertThat(SubsetKernels.ACTIVE.excess(offered, held))
                    .isEqualTo(new ScalarSubsetKernels().excess(offered, held));
        }
        int[] largest = new int[SubsetKernels.LONGEST];
        Arrays.fill(largest, Integer.MAX_VALUE);
        assertThat(SubsetKernels.ACTIVE.excess(largest, new int[largest.length]))
                .isEqualTo((long) Integer.MAX_VALUE * largest.length);
    }

    @Test
    void bitsAndCombinationsAgreeAtEveryLength() {
        Random random = new Random(2);
        SubsetKernels scalar = new ScalarSubsetKernels();
        double[] weights = random.doubles(40).toArray();
        double[] panel = random.doubles(40L * SubsetKernels.WIDTH).toArray();
        double[][] sums = new double[2][SubsetKernels.WIDTH];
        for (int length = 0; length <= 40; length++) {
            long[] first = random.longs(length).toArray();
            long[] second = random.longs(length).toArray();
            assertThat(SubsetKernels.ACTIVE.sharedBits(first, second)).isEqualTo(scalar.sharedBits(first, second));
            SubsetKernels.ACTIVE.combine(weights, length, panel, sums[0]);
            scalar.combine(weights, length, panel, sums[1]);
            assertThat(sums[0]).containsExactly(sums[1]);
        }
    }
}
