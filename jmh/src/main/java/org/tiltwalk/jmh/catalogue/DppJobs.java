package org.tiltwalk.jmh.catalogue;

import static org.tiltwalk.jmh.workload.Matrices.DRAW_SIZE;
import static org.tiltwalk.jmh.workload.Matrices.FEATURE_DRAW_SIZE;
import static org.tiltwalk.jmh.workload.Matrices.GREEDY_DIMENSIONS;
import static org.tiltwalk.jmh.workload.Matrices.GREEDY_ITEMS;
import static org.tiltwalk.jmh.workload.Matrices.GREEDY_SIZE;
import static org.tiltwalk.jmh.workload.Matrices.RERANK_DIMENSIONS;
import static org.tiltwalk.jmh.workload.Matrices.RERANK_ITEMS;

import java.util.List;
import java.util.Locale;
import org.tiltwalk.jmh.LargeSubsetBenchmark;
import org.tiltwalk.jmh.OracleBenchmark;
import org.tiltwalk.jmh.measure.Input;
import org.tiltwalk.jmh.measure.Jmh;
import org.tiltwalk.jmh.measure.Peer;
import org.tiltwalk.jmh.measure.Probe;
import org.tiltwalk.jmh.measure.result.ProbeResult;
import org.tiltwalk.jmh.workload.Matrices;

/** Determinantal point processes against their peers. */
final class DppJobs {
    private static final Peer NUMPY = Peer.python("NumPy and SciPy (ours)", "dpp_numpy");
    static final Peer DPPY = Peer.python("DPPy", "dpp_dppy");
    private static final Peer DETERMINANTAL = Peer.julia("Determinantal.jl", "dpp_determinantal.jl");
    private static final Peer CATAMARI = Peer.compiled("Catamari", "dpp_catamari", "TILTWALK_CATAMARI");

    private DppJobs() {}

    static List<Group> groups() {
        return List.of(
                Group.race(
                                "DPP tilted marginals",
                                "The time for all marginals under one standard normal field, with a Gaussian kernel on normal"
                                        + " points in 8 dimensions. Both sides take fields in batches.",
                                marginals(16).atLeast(5),
                                marginals(32).atLeast(5),
                                marginals(64).atLeast(5),
                                marginals(128).atLeast(2),
                                marginals(256).atLeast(2),
                                marginals(1024).atLeast(2),
                                marginals(2048).atLeast(1.4))
                        .unfavourable("n = 2048", "both sides spend their time in OpenBLAS")
                        .along("Items"),
                Group.of(
                                "Share of the machine's peak",
                                "The tilted marginals again, counted as 2n³/3 operations a field, against the"
                                        + " fused-multiply-add peak; at the largest size, against dgemm.",
                                share(16, MachineJobs.PEAK),
                                share(32, MachineJobs.PEAK).atLeast(0.5),
                                share(64, MachineJobs.PEAK).atLeast(0.5),
                                share(128, MachineJobs.PEAK),
                                share(256, MachineJobs.PEAK),
                                share(1024, MachineJobs.PEAK),
                                share(2048, MachineJobs.DGEMM).atLeast(0.6))
                        .along("Items"),
                Group.of(
                        "Crossovers of the oracle",
                        "The time a field, in batches of 8. The library puts a field in each lane up to 128 items, a"
                                + " panel of rows in the lanes up to 1,024, and calls OpenBLAS past that.",
                        crossover(128, "Lanes", "Panels"),
                        crossover(256, "Lanes", "Panels"),
                        crossover(1024, "Panels", "OpenBLAS"),
                        crossover(2048, "Panels", "OpenBLAS")),
                Group.race(
                                "DPP rerank",
                                "From 200 unit embeddings of 384 dimensions to a new model and its first draw of 10.",
                                rerank(0, DRAW_SIZE).atLeast(10),
                                rerank(0.6, DRAW_SIZE).atLeast(10),
                                rerank(0.85, DRAW_SIZE).atLeast(2),
                                rerank(0.6, 70))
                        .unfavourable("Mean cosine 0.6, 70 items", "rejection fails, so we decompose the kernel too"),
                Group.of(
                        "DPP rerank latency",
                        "Single reranks at mean cosine 0.6, with two threads calling at once.",
                        latency(50),
                        latency(99)),
                Group.race(
                                "DPP dense kernel to first draw",
                                "From a stored Gaussian kernel on normal points, at the median distance as bandwidth, to a"
                                        + " first draw of 10. Ours includes the factorization that proves the matrix a kernel."
                                        + " DPPy's alpha mode checks nothing and reads few entries, so its decomposing modes are shown too.",
                                denseFirstDraw(500, 8).atLeast(5),
                                denseFirstDraw(500, 64).atLeast(5),
                                denseFirstDraw(2000, 8).atLeast(1),
                                denseFirstDraw(2000, 64).atLeast(1))
                        .unfavourable("n = 2000, 64 dimensions", "the check takes O(n³), and the draw almost nothing"),
                Group.race(
                                "DPP points to first draw",
                                "From 2,000 normal points and a bandwidth, about their median distance, to a first draw. Neither"
                                        + " side has a matrix to check.",
                                pointsFirstDraw(8, DRAW_SIZE).atLeast(5),
                                pointsFirstDraw(64, DRAW_SIZE).atLeast(5),
                                pointsFirstDraw(8, 100).notInQuickRuns())
                        .unfavourable("100 in 8 dimensions", "rejection fails, so we factor the whole kernel"),
                Group.race(
                                "DPP later draws",
                                "One more draw after set-up: 10 items from a Gaussian kernel in 8 dimensions, or 20 from normal"
                                        + " features. Ours is a whole draw; the peer's is its projection step alone, on the"
                                        + " leading eigenvectors.",
                                laterDenseDraw(20),
                                laterDenseDraw(100).atLeast(3),
                                laterDenseDraw(500).atLeast(3),
                                laterDenseDraw(2000).atLeast(10),
                                laterFeatureDraw(10_000).atLeast(30),
                                laterFeatureDraw(100_000).atLeast(100))
                        .unfavourable("Dense, n = 20", "the peer's cost grows with n, and ours does not"),
                Group.race(
                                "DPP greedy best",
                                "From normal features to the greedy best subset by incremental Cholesky, kernel included.",
                                greedy(GREEDY_SIZE).atLeast(3),
                                greedy(120))
                        .unfavourable("1000 × 128, k = 120", "near the rank, few rows can be skipped"),
                Group.race(
                                "DPP large subsets",
                                "From 100,000 rows of normal floats to one subset, with a new model. The baseline is our own"
                                        + " pivoted Cholesky in float32 NumPy, whose random rule is not a DPP draw. Our draw is"
                                        + " the down-up walk, within 0.01 of one.",
                                large("gaussianBest", 64, 200).atLeast(3),
                                large("gaussianBest", 64, 1000).atLeast(3).notInQuickRuns(),
                                large("gaussianSample", 64, 200).atLeast(2),
                                large("gaussianSample", 64, 1000).atLeast(2).notInQuickRuns(),
                                large("cosineBest", 384, 100).atLeast(3),
                                large("gaussianSample", 6, 200))
                        .unfavourable(
                                "Gaussian sample, 200 in 6 dimensions",
                                "the last residuals are small, so the walk rejects most proposals"),
                Group.race(
                                "DPP factorization draw",
                                "One draw from a dense marginal kernel with eigenvalues between 1/4 and 3/4, by a"
                                        + " factorization that flips a coin at each pivot. The copy it works on is included.",
                                factorization(30),
                                factorization(500).atLeast(2),
                                factorization(2000).atLeast(2))
                        .unfavourable("n = 30", "making the sampler costs as much as its draw"));
    }

    static Probe marginalsOfOneField(int n) {
        return Jmh.of("OracleBenchmark.marginals")
                .param("n", n)
                .map(ProbeResult.SECONDS, batch -> batch / OracleBenchmark.batch(n));
    }

    private static Job share(int n, Probe peak) {
        return Job.of("n = " + n, MachineJobs.flops(marginalsOfOneField(n), 2 * Math.pow(n, 3) / 3))
                .against(peak)
                .at(n);
    }

    private static Job latency(int percent) {
        return Job.of(
                "p" + percent,
                Jmh.of("NewDppBenchmark.rerank")
                        .param("cosine", 0.6)
                        .param("size", DRAW_SIZE)
                        .onSettledHeap()
                        .option("-t", 2)
                        .percentile(percent));
    }

    private static Job marginals(int n) {
        return Job.of("n = " + n, marginalsOfOneField(n))
                .at(n)
                .against(NUMPY.task("marginals")
                        .input("kernel", gaussianKernel(n))
                        .input("fields", Input.matrix(n, () -> Matrices.fields(OracleBenchmark.batch(n), n))));
    }

    private static Job crossover(int n, String smaller, String larger) {
        Jmh sized = Jmh.of("CrossoverBenchmark.batch").param("n", n);
        Jmh paced = n > 1024 ? sized.slow() : sized;
        return Job.of(smaller + ", n = " + n, paced.param("backend", smaller.toUpperCase(Locale.ROOT)))
                .against(paced.param("backend", larger.toUpperCase(Locale.ROOT)).named(larger))
                .notInQuickRuns();
    }

    private static Job rerank(double cosine, int size) {
        return Job.of(
                        "Mean cosine " + cosine + (size == DRAW_SIZE ? "" : ", " + size + " items"),
                        Jmh.of("NewDppBenchmark.rerank")
                                .param("cosine", cosine)
                                .param("size", size)
                                .onSettledHeap())
                .against(DPPY.task("rerank").with("k", size).input("embeddings", embeddings(cosine)));
    }

    static Input embeddings(double cosine) {
        return Input.matrix(RERANK_DIMENSIONS, () -> Matrices.embeddings(RERANK_ITEMS, RERANK_DIMENSIONS, cosine));
    }

    private static Job denseFirstDraw(int n, int dimensions) {
        Jmh ours = Jmh.of("NewDppBenchmark.dense")
                .param("n", n)
                .param("dimensions", dimensions)
                .onSettledHeap();
        Input kernel = Input.matrix(n, () -> Matrices.gaussianKernel(n, dimensions));
        return Job.of("n = " + n + ", " + dimensions + " dimensions", ours)
                .against(
                        DPPY.task("dense").with("k", DRAW_SIZE).input("kernel", kernel),
                        DPPY.task("dense_decomposed")
                                .with("k", DRAW_SIZE)
                                .input("kernel", kernel)
                                .named("DPPy, decomposing"));
    }

    private static Job pointsFirstDraw(int dimensions, int size) {
        Jmh ours = Jmh.of("NewDppBenchmark.pointsAtBandwidth")
                .param("n", 2000)
                .param("dimensions", dimensions)
                .param("size", size)
                .onSettledHeap();
        return Job.of(size + " in " + dimensions + " dimensions", ours)
                .against(DPPY.task("points")
                        .with("k", size)
                        .with("bandwidth", LargeSubsetBenchmark.BANDWIDTH)
                        .input("points", features(2000, dimensions)));
    }

    private static Job laterDenseDraw(int n) {
        return Job.of("Dense, n = " + n, Draw.exact("k-dpp:" + n))
                .against(DETERMINANTAL.task("dense").with("k", DRAW_SIZE).input("kernel", gaussianKernel(n)));
    }

    private static Job laterFeatureDraw(int n) {
        int dimensions = Matrices.featureDimensions(n);
        return Job.of("Features, " + n + " × " + dimensions, Draw.exact("features:" + n))
                .against(DETERMINANTAL
                        .task("features")
                        .with("k", FEATURE_DRAW_SIZE)
                        .input("features", features(n, dimensions)));
    }

    private static Job greedy(int size) {
        return Job.of(
                        GREEDY_ITEMS + " × " + GREEDY_DIMENSIONS + ", k = " + size,
                        Jmh.of("NewDppBenchmark.best").param("size", size).onSettledHeap())
                .against(NUMPY.task("greedy")
                        .with("k", size)
                        .input("features", features(GREEDY_ITEMS, GREEDY_DIMENSIONS)));
    }

    private static Job large(String method, int width, int size) {
        boolean cosine = method.startsWith("cosine");
        boolean best = method.endsWith("Best");
        return Job.of(
                        (cosine ? "Cosine " : "Gaussian ") + (best ? "best, " : "sample, ") + size + " in " + width
                                + " dimensions",
                        Jmh.of("LargeSubsetBenchmark." + method)
                                .param("width", width)
                                .param("size", size)
                                .option("-wi", 4))
                .against(Peer.python("NumPy (ours)", "dpp_pivoted")
                        .task("subset")
                        .with("rule", best ? "greedy" : "random")
                        .with("k", size)
                        .with("bandwidth", cosine ? 0 : LargeSubsetBenchmark.BANDWIDTH)
                        .input("rows", features(LargeSubsetBenchmark.ROWS, width)));
    }

    private static Job factorization(int n) {
        return Job.of(
                        "n = " + n,
                        Jmh.of("NewDppBenchmark.factorization").param("n", n).onSettledHeap())
                .against(CATAMARI.input("kernel", Input.matrix(n, () -> Matrices.marginalKernel(n))));
    }

    private static Input gaussianKernel(int n) {
        return Input.matrix(n, () -> Matrices.gaussianKernel(n));
    }

    private static Input features(int n, int dimensions) {
        return Input.matrix(dimensions, () -> Matrices.features(n, dimensions));
    }
}
