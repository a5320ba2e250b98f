package org.tiltwalk.dpp;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.tiltwalk.Oracle;
import org.tiltwalk.internal.linalg.BlasCholesky;
import org.tiltwalk.testing.Gram;

class NativeMemoryTest {
    /** The JDK counts here the native memory that waits for the garbage collector. */
    private static long awaitingCollection() {
        return ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .filter(pool -> pool.getName().equals("direct"))
                .mapToLong(BufferPoolMXBean::getMemoryUsed)
                .sum();
    }

    private static void assertLeavesNothing(Runnable work) {
        work.run(); // Loading OpenBLAS may take buffers.
        long before = awaitingCollection();
        work.run();
        assertThat(awaitingCollection()).isLessThanOrEqualTo(before);
    }

    private static void evaluate(Oracle oracle) {
        oracle.evaluate(new double[1][oracle.items()], new double[1][oracle.items()], 1);
    }

    @Test
    void setUpAndOraclesLeaveNoNativeMemoryToTheCollector() {
        double[][] rows = Example.normals(60, 20, 0.5, 9);
        double[] kernel = Gram.gaussian(37, 4, 0.8, 1);
        assertLeavesNothing(() -> Dpp.fromEmbeddings(rows).ofSize(5).marginals());
        assertLeavesNothing(() -> Dpp.fromLikelihood(kernel, 37).marginals());
        assertLeavesNothing(() -> Dpp.fromLikelihood(kernel, 37).sampler(1).sample());
        assertLeavesNothing(() ->
                Dpp.fromMarginalKernel(new double[] {0.5, 0.1, 0.1, 0.5}, 2).marginals());
        assertLeavesNothing(() ->
                Dpp.fromMarginalKernel(new double[] {0.5, 0.1, -0.1, 0.5}, 2).marginals());
        assertLeavesNothing(() -> evaluate(Dpp.fromEmbeddings(rows).ofSize(5).oracle()));
        assertLeavesNothing(() ->
                new BlasCholesky(new double[][] {{1, 0.5}, {1}}).factor(new double[2], new double[2], new double[2]));
    }
}
