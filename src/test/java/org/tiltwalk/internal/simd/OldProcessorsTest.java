package org.tiltwalk.internal.simd;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.internal.simd.matrix.LaneCholesky;
import org.tiltwalk.internal.simd.matrix.LaneProduct;
import org.tiltwalk.internal.simd.matrix.RidgeCholesky;
import org.tiltwalk.internal.simd.spin.SpinKernels;
import org.tiltwalk.internal.simd.tree.TreeLanes;
import org.tiltwalk.testing.ChildJvm;

/** An operation that the processor lacks is emulated on the heap, so allocation reveals it without a clock. */
class OldProcessorsTest {
    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"-XX:UseAVX=0", "-XX:-UseFMA", "-XX:UseAVX=1", "-XX:+UseFMA"})
    void compiledKernelsAllocateNothingAndProductErrorsAreExact(String flag) throws Exception {
        ChildJvm jvm = new ChildJvm(
                Map.of(), ChildJvm.VECTORS, "-XX:+IgnoreUnrecognizedVMOptions", flag, "-Xbatch", Probe.class.getName());
        assertThat(jvm.output()).contains("allocating: {}", "inexact: 0");
    }

    static final class Probe {
        public static void main(String[] arguments) {
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            Map<String, Long> allocating = new LinkedHashMap<>();
            kernels().forEach((name, kernel) -> {
                long bytes = 1;
                for (int round = 0; round < 300 && bytes > 0; round++) {
                    long before = threads.getCurrentThreadAllocatedBytes();
                    for (int call = 0; call < 100; call++) {
                        kernel.run();
                    }
                    bytes = threads.getCurrentThreadAllocatedBytes() - before;
                }
                if (bytes > 0) {
                    allocating.put(name, bytes / 100);
                }
            });
            System.out.println("allocating: " + allocating + "\ninexact: " + inexactProductErrors());
        }

        private static int inexactProductErrors() {
            Random random = new Random(1);
            int inexact = 0;
            for (int trial = 0; trial < 1000; trial++) {
                double a = Math.scalb(random.nextGaussian(), random.nextInt(1020));
                double b = Math.scalb(random.nextGaussian(), -random.nextInt(4, 900));
                BigDecimal error = new BigDecimal(a).multiply(new BigDecimal(b)).subtract(new BigDecimal(a * b));
                inexact += error.compareTo(new BigDecimal(Fma.cancelling(a, b, -(a * b)))) == 0 ? 0 : 1;
            }
            return inexact;
        }

        private static Map<String, Runnable> kernels() {
            double[] x = new Random(2).doubles(4096, 0.1, 0.9).toArray();
            double[] out = x.clone();
            int lanes = Simd.LANES;
            int n = 2 * lanes + 1;
            Map<String, Runnable> all = new LinkedHashMap<>();
            Kernels kernels = Kernels.ACTIVE;
            all.put("exp", () -> kernels.exp(2, x, out, n));
            all.put("log", () -> kernels.log(x, out, n));
            all.put("tanh", () -> kernels.tanh(x, out, n));
            all.put("addScaled", () -> kernels.addScaled(2, x, x, out, n));
            all.put("addScaledWithin", () -> kernels.addScaledWithin(out, 0, 2, n, n));
            all.put("combine", () -> kernels.combine(2, x, 3, x, out, n));
            all.put("eulerStep", () -> kernels.eulerStep(2, x, 3, x, out, n));
            all.put("dot", () -> out[0] = kernels.dot(x, 0, x, 1, n));
            all.put("gaussians", () -> kernels.gaussians(1, out, n));

            LaneProduct product = LaneProduct.ACTIVE;
            all.put("add", () -> product.add(x, 0, 1, 8, 7, 2, x, 0, out, 0, 3 * lanes + 1));
            all.put("substitute", () -> product.substitute(x, 0, 2, x, 0, out, 0));
            all.put("subtractSquares", () -> product.subtractSquares(x, x, 0, 2, out, lanes));

            TreeLanes trees = TreeLanes.ACTIVE;
            int step = 4 * lanes;
            all.put("tile", () -> trees.multiplyAdd(out, 0, 4, 4, step, 1024, lanes, step, 2048, lanes, step, 2));
            all.put("entry", () -> trees.multiplyAdd(out, 0, 1, 1, step, 1024, lanes, step, 2048, lanes, step, 2));
            all.put("normalize", () -> trees.normalize(out, 0, lanes, 2, 1024));
            all.put("differentiate", () -> trees.differentiate(out, 0, lanes, 2, 2048, 1024));

            SpinKernels spins = SpinKernels.ACTIVE;
            long[] keys = new long[SpinKernels.WIDTH];
            double[][] couplings = new double[SpinKernels.PANEL][2];
            SpinKernels.Rows rows = new SpinKernels.Rows(new int[1], x, new int[] {0, 1}, new int[1], x);
            SpinKernels.Lanes replicas = new SpinKernels.Lanes(1);
            all.put("thresholds", () -> spins.thresholds(keys, 0, out, 1));
            all.put("multiply", () -> spins.multiply(couplings, 0, x, out, 0));
            all.put("heatBath", () -> spins.heatBath(rows, 0, 1, replicas));

            if (Simd.AVAILABLE) {
                double[] ones = new double[64];
                Arrays.fill(ones, 1);
                RidgeCholesky cholesky = new LaneCholesky(8, LaneCholesky.pack(8, ones));
                all.put("cholesky", () -> cholesky.factor(x, out, out));
            }
            return all;
        }
    }
}
