package org.tiltwalk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OrderedRunsTest {
    @ParameterizedTest
    @CsvSource({"1,0,0,1", "1,5,900,1", "4,0,3,1", "4,3,50000,1", "3,5,1001,8"})
    void drawsComeInOrderAndNoBatchIsSplit(int threads, int first, int end, int batch) {
        List<Integer> received = new ArrayList<>();
        try (Workers workers = Workers.platformThreads(threads)) {
            OrderedRuns.draws(workers, first, end, () -> new Numbers(first, batch, -1), draw -> received.add(draw[0]));
        }
        assertThat(received).isEqualTo(IntStream.range(first, end).boxed().toList());
    }

    @Test
    void oneFailureStopsEveryThread() {
        try (Workers workers = Workers.platformThreads(4)) {
            assertThatThrownBy(
                            () -> OrderedRuns.draws(workers, 0, Long.MAX_VALUE, () -> new Numbers(0, 1, 100), _ -> {}))
                    .hasMessage("at 100");
        }
    }

    /** Draw i is the item i. */
    private static final class Numbers extends Sampler {
        private final int batch;
        private final long failing;
        private long expected;

        Numbers(long first, int batch, long failing) {
            super(1);
            this.batch = batch;
            this.failing = failing;
            expected = first;
        }

        @Override
        protected int draw(long index, int[] into) {
            if (index == failing) {
                throw new SamplingException("at " + index);
            }
            assertThat(index == expected || index % batch == 0)
                    .as("a run starts at %d", index)
                    .isTrue();
            expected = index + 1;
            into[0] = (int) index;
            return 1;
        }

        @Override
        public int batchSize() {
            return batch;
        }
    }
}
