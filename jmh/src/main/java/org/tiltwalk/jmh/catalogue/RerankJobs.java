package org.tiltwalk.jmh.catalogue;

import java.util.ArrayList;
import java.util.List;
import org.tiltwalk.jmh.measure.Jmh;
import org.tiltwalk.jmh.workload.Hits;

/** The reranker against maximal marginal relevance. */
final class RerankJobs {
    private RerankJobs() {}

    static List<Group> groups() {
        List<Job> races = new ArrayList<>();
        for (String embeddings : List.of("minilm", "e5")) {
            races.add(race(embeddings, 10, 100, 0.5).atLeast(2));
            races.add(race(embeddings, 10, 1000, 0.5).atLeast(20));
            races.add(race(embeddings, 50, 1000, 0.5).atLeast(12));
            races.add(race(embeddings, 10, 100, 1).atLeast(1));
        }
        races.add(race("e5", 50, 1000, 1).atLeast(1));
        races.add(race(Hits.WIDE, 10, 100, 0.5).atLeast(1));
        races.add(race(Hits.WIDE, 10, 100, 1).atLeast(1));
        Jmh typical = request("greedy", "e5", 10, 1000, 0.5);
        return List.of(
                Group.race(
                                "Reranker",
                                "One request on a query's nearest rows, scored by cosine. minilm and e5 are real embeddings of 384"
                                        + " dimensions, and wide is generated with 1,536. The baseline is our own loop on Lucene's dot product.",
                                races.toArray(Job[]::new))
                        .unfavourable(
                                "10 of 100, e5, diversity 1.0", "with the scores ignored, every vector must be read"),
                Group.of(
                        "Reranker costs",
                        "Of 10 from 1,000 e5 hits, and of a seeded random draw against the greedy pick.",
                        Job.of("p99 with two threads", typical.option("-t", 2).percentile(99))
                                .needs(Hits.file("e5")),
                        Job.of("Allocation", typical.allocatedBytes())
                                .atMost(40_000)
                                .needs(Hits.file("e5")),
                        Job.of("Random draw, 50 of 1000 wide", request("random", Hits.WIDE, 50, 1000, 0.5))
                                .against(request("greedy", Hits.WIDE, 50, 1000, 0.5)
                                        .named("Greedy"))
                                .atLeast(1.0 / 3)),
                feeds());
    }

    private static Group feeds() {
        return Group.of(
                "Reranker feeds",
                "Each option against the same request on e5's floats without it. The window does worst when every hit is picked, and"
                        + " the log-probability when there are many hits, since it reads them all.",
                option("Window of 300", "window300", 500, 1000, 0.5).atLeast(1.0 / 3),
                option("Window of 300", "window300", 1000, 1000, 0.5).atLeast(1.0 / 3),
                option("Bytes", "bytes", 10, 100, 0.5).atLeast(1),
                option("Bytes", "bytes", 10, 100, 1).atLeast(1),
                option("Bytes", "bytes", 50, 1000, 0.5).atLeast(1),
                option("Two caps", "caps", 10, 100, 0.5),
                option("Random draw with its log-probability", "randomWithProbability", 10, 100, 0.5),
                option("Random draw with its log-probability", "randomWithProbability", 10, 1000, 0.5));
    }

    private static Job option(String name, String method, int size, int hits, double diversity) {
        return Job.of(
                        name + ", " + size + " of " + hits + ", diversity " + diversity,
                        request(method, "e5", size, hits, diversity))
                .against(request("greedy", "e5", size, hits, diversity).named("Plain request"))
                .needs(Hits.file("e5"));
    }

    private static Job race(String embeddings, int size, int hits, double diversity) {
        Job job = Job.of(
                        size + " of " + hits + ", " + embeddings + ", diversity " + diversity,
                        request("greedy", embeddings, size, hits, diversity))
                .against(request("mmr", embeddings, size, hits, 0.5).named("MMR on Lucene (ours)"));
        return embeddings.equals(Hits.WIDE) ? job : job.needs(Hits.file(embeddings));
    }

    private static Jmh request(String method, String embeddings, int size, int hits, double diversity) {
        return Jmh.of("RerankBenchmark." + method)
                .param("embeddings", embeddings)
                .param("hits", hits)
                .param("size", size)
                .param("diversity", diversity)
                .onSettledHeap();
    }
}
