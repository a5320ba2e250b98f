package org.tiltwalk.jmh.catalogue;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import org.tiltwalk.jmh.measure.Jmh;
import org.tiltwalk.jmh.measure.Probe;

/** Memory, and growth with size. */
final class ScaleJobs {
    private static final int FOUR_GB = 4000;

    /** JMH's own garbage is spread over the draws, and the least that a draw could allocate is an object of 16 bytes. */
    private static final double NO_OBJECT = 15;

    private ScaleJobs() {}

    static List<Group> groups() {
        return List.of(allocation(), growth(), memory());
    }

    private static Group allocation() {
        return Group.of(
                "Allocation",
                "The bytes that a warm draw into the caller's buffer allocates, by JMH's gc profiler. A figure under 16"
                        + " is less than one object a draw: it is JMH's own garbage, shared among the draws.",
                garbage("k-DPP, 500 items", Draw.exact("k-dpp:500")),
                garbage("Localized DPP, 32 items", Draw.of("dpp:32", "sequential", 1)),
                garbage("The same by Picard", Draw.of("dpp:32", "picard", 2)),
                garbage("Spanning tree, 10 × 10 grid", Draw.exact("tree:10")),
                garbage("Matching, Aztec diamond of order 10", Draw.exact("aztec:10")));
    }

    private static Group growth() {
        return Group.of(
                "Growth with size",
                "The rate of work on a large input, against that on a small one, where work is the algorithm's order."
                        + " The target allows a factor of 2 for leaving the caches.",
                growth("DPP set-up, 100,000 to a million rows: n", ScaleJobs::features, 100_000, 1_000_000, n -> n)
                        .notInQuickRuns(),
                growth(
                        "DPP marginals, 256 to 2048 items: n³",
                        DppJobs::marginalsOfOneField,
                        256,
                        2048,
                        n -> Math.pow(n, 3)),
                growth(
                                "Tree, grid of side 100 to 1000: n log n",
                                GraphJobs::gridTree,
                                100,
                                1000,
                                side -> side * side * Math.log(side))
                        .notInQuickRuns(),
                growth(
                        "Matching, order 10 to 30: n^1.5",
                        order -> Draw.exact("aztec:" + order),
                        10,
                        30,
                        order -> Math.pow(order * (order + 1), 1.5)),
                growth(
                        "Shuffle, 100,000 to 10 million bases: n",
                        n -> GraphJobs.shuffle(n, 2),
                        100_000,
                        10_000_000,
                        n -> n),
                Job.of("Bytes a row of the DPP set-up, at the same sizes", bytesARow(1_000_000))
                        .against(bytesARow(100_000).named("Small"))
                        .atLeast(0.9)
                        .notInQuickRuns());
    }

    private static Group memory() {
        return Group.of(
                "Peak memory",
                "The most resident memory of a fresh JVM that makes the input and does the job once, with a heap of at"
                        + " most 80% of the target.",
                peak("DPP, a million rows of 64 features", features(1_000_000), 3 * 512),
                peak(
                        "Logistic regression, a million rows of 25",
                        Jmh.of("LangevinBenchmark.briefLogistic").param("table", 1_000_000),
                        3 * 200),
                peak("Tree, 10 million edges", Draw.exact("tree:2237"), FOUR_GB),
                peak(
                        "Eulerian tour, 10 million edges",
                        Jmh.of("GraphBenchmark.tour").param("vertices", 2_500_000),
                        FOUR_GB),
                peak("Shuffle, 250 million bases", GraphJobs.shuffle(250_000_000, 2), FOUR_GB),
                peak(
                        "Tree marginals, 300 × 300 grid",
                        Jmh.of("GraphBenchmark.treeMarginals").param("graph", 300),
                        FOUR_GB),
                peak("Matching, Aztec diamond of order 80", Draw.exact("aztec:80"), FOUR_GB),
                peak("Gaussian k-DPP, 20 of 100,000 points", rows("points", 100_000, 8), FOUR_GB));
    }

    private static Job garbage(String name, Jmh draw) {
        return Job.of(name, draw.allocatedBytes()).atMost(NO_OBJECT);
    }

    private static Job growth(String name, IntFunction<Probe> timed, int small, int large, DoubleUnaryOperator work) {
        double share = work.applyAsDouble(large) / work.applyAsDouble(small);
        return Job.of(name, timed.apply(large).rate(share, "small jobs/s"))
                .against(timed.apply(small).rate(1, "small jobs/s").named("Small"))
                .atLeast(0.5);
    }

    private static Job peak(String name, Jmh job, int megabytes) {
        Jmh capped = job.cold().jvmFlags("-Xmx" + (long) (0.8e6 * megabytes / 1024) + "k");
        return Job.of(name, capped.peakMemory()).atMost(megabytes).notInQuickRuns();
    }

    private static Probe bytesARow(int n) {
        return features(n).allocatedBytes().map("B", bytes -> bytes / n);
    }

    private static Jmh features(int n) {
        Jmh setUp = rows("features", n, 64);
        return n > 100_000 ? setUp.slow() : setUp;
    }

    private static Jmh rows(String method, int n, int dimensions) {
        return Jmh.of("NewDppBenchmark." + method).param("n", n).param("dimensions", dimensions);
    }
}
