package org.tiltwalk.dpp.greedy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.Vectors;
import org.tiltwalk.Workers;
import org.tiltwalk.dpp.kernel.GaussianKernel;
import org.tiltwalk.dpp.kernel.PartialCholesky;

/** The blocked factorizations of a large walk, against one pivot at a time. */
class RowSpanTest {
    private static final int ITEMS = 260;
    private static final int BASE = 150;
    private static final GaussianKernel KERNEL =
            GaussianKernel.of(Vectors.view(new Random(1).doubles(ITEMS * 12).toArray(), 12), 0.8);

    private static double residualGiven(IntStream picks, int item) {
        PartialCholesky plain = new PartialCholesky(KERNEL);
        picks.forEach(plain::add);
        return plain.diagonal(item);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void residualsSurviveBlocksAndRemovals(int threads) {
        try (Workers workers = Workers.platformThreads(threads)) {
            List<KernelPoint> open = workers.call(RowSpanTest::openPicks);
            for (int k : new int[] {0, 17, open.size() - 1}) {
                IntStream earlier = IntStream.concat(
                        IntStream.range(0, BASE), open.stream().limit(k).mapToInt(point -> point.item));
                KernelPoint pick = open.get(k);
                assertThat(Math.pow(pick.coordinates[BASE + k], 2))
                        .isCloseTo(residualGiven(earlier, pick.item), within(1e-12));
            }
        }
    }

    /** Adds the items past the base in two prepared batches, and removes an earlier one after every other. */
    private static List<KernelPoint> openPicks() {
        RowSpan span = new RowSpan(KERNEL);
        span.addAll(IntStream.range(0, 7).toArray(), 7);
        span.addAll(IntStream.range(7, BASE).toArray(), BASE - 7);
        SchurBlock schur = new SchurBlock(KERNEL);
        Random random = new Random(2);
        List<KernelPoint> open = new ArrayList<>();
        for (int from = BASE; from < ITEMS; from += 55) {
            List<KernelPoint> fresh =
                    span.points(IntStream.range(from, from + 55).toArray());
            List<KernelPoint> all = new ArrayList<>(open);
            all.addAll(fresh);
            schur.prepare(all, open.size(), BASE);
            for (KernelPoint point : fresh) {
                span.project(point, open, 0);
                point.becomePick(0);
                open.add(point);
                if (point.item % 2 == 1) {
                    KernelPoint.remove(open, random.nextInt(open.size()));
                }
            }
        }
        return open;
    }
}
