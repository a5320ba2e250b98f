package org.tiltwalk.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SharedModelTest {
    private static final int THREADS = 16;
    private static final int DRAWS_EACH = 6;

    @ParameterizedTest
    @MethodSource("org.tiltwalk.load.Job#all")
    void manyThreadsGetTheDrawsOfOne(Job job) throws Exception {
        List<String> alone = LongStream.range(0, THREADS * DRAWS_EACH)
                .mapToObj(job.build().get())
                .toList();
        assertThat(alone.stream().distinct()).hasSizeGreaterThan(THREADS);

        // The model is new, so that the threads race for its lazy set-up.
        LongFunction<String> shared = job.build().get();
        CyclicBarrier start = new CyclicBarrier(THREADS);
        List<Future<List<String>>> shares = new ArrayList<>();
        try (ExecutorService pool = Executors.newFixedThreadPool(THREADS)) {
            for (int thread = 0; thread < THREADS; thread++) {
                long first = thread * DRAWS_EACH;
                shares.add(pool.submit(() -> {
                    start.await();
                    return LongStream.range(first, first + DRAWS_EACH)
                            .mapToObj(shared)
                            .toList();
                }));
            }
        }
        List<String> together = new ArrayList<>();
        for (Future<List<String>> share : shares) {
            together.addAll(share.get());
        }
        assertThat(together).isEqualTo(alone);
    }
}
