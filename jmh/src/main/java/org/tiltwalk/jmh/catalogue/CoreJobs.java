package org.tiltwalk.jmh.catalogue;

import java.util.List;
import java.util.stream.Stream;
import org.tiltwalk.jmh.measure.Input;
import org.tiltwalk.jmh.measure.Jmh;
import org.tiltwalk.jmh.measure.Peer;
import org.tiltwalk.jmh.workload.Graphs;
import org.tiltwalk.jmh.workload.LargeJob;
import org.tiltwalk.jmh.workload.Matrices;

/** What one large job gains from more cores, and its races on all of them. */
final class CoreJobs {
    private static final int EVERY_CORE = 0;

    private CoreJobs() {}

    static List<Group> groups() {
        return List.of(
                Group.of(
                        "One job on two threads",
                        "From the input in memory to the answer, warm, against the same on one thread.",
                        Stream.of(LargeJob.values())
                                .filter(job -> job != LargeJob.SIZED_MARGINALS)
                                .map(job -> Job.of(job.title, ours(job, 2))
                                        .against(ours(job, 1).named("One thread"))
                                        .atLeast(1.6)
                                        .notInQuickRuns())
                                .toArray(Job[]::new)),
                Group.race(
                                "On every core",
                                "Both sides use their default threads. The baselines are our own NumPy and SciPy scripts. The"
                                        + " target is lower where both sides spend their time in the same factorization.",
                                subset(LargeJob.BEST),
                                subset(LargeJob.SAMPLE),
                                subset(LargeJob.COSINE_BEST),
                                marginals(LargeJob.MARGINALS).atLeast(1.3),
                                marginals(LargeJob.SIZED_MARGINALS),
                                race(
                                                LargeJob.TREE_MARGINALS,
                                                Peer.python("NumPy and SciPy (ours)", "graphs_numpy")
                                                        .task("tree_marginals")
                                                        .input("edges", GraphJobs.edges(Graphs.RANDOM, false)))
                                        .atLeast(2))
                        .unfavourable(
                                LargeJob.SIZED_MARGINALS.title,
                                "it is one eigendecomposition, which we keep on one thread so that its bits do not vary"));
    }

    private static Jmh ours(LargeJob job, int threads) {
        return Jmh.of("LargeJobBenchmark.run")
                .param("job", job)
                .param("threads", threads)
                .slow();
    }

    private static Job race(LargeJob job, Peer peer) {
        return Job.of(job.title, ours(job, EVERY_CORE))
                .against(peer.with("threads", "all"))
                .notInQuickRuns();
    }

    private static Job subset(LargeJob job) {
        return race(
                        job,
                        Peer.python("NumPy (ours)", "dpp_pivoted")
                                .task("subset")
                                .with("rule", job == LargeJob.SAMPLE ? "random" : "greedy")
                                .with("k", job.size)
                                .with("bandwidth", job == LargeJob.COSINE_BEST ? 0 : LargeJob.BANDWIDTH)
                                .input("rows", rows(job)))
                .atLeast(2);
    }

    private static Job marginals(LargeJob job) {
        return race(
                job,
                Peer.python("NumPy and SciPy (ours)", "dpp_numpy")
                        .task("point_marginals")
                        .with("k", job.size)
                        .with("bandwidth", LargeJob.BANDWIDTH)
                        .input("rows", rows(job)));
    }

    private static Input rows(LargeJob job) {
        return Input.matrix(job.width, () -> Matrices.features(job.rows, job.width));
    }
}
