package org.tiltwalk.jmh.catalogue;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import org.tiltwalk.jmh.measure.Input;
import org.tiltwalk.jmh.measure.Peer;
import org.tiltwalk.jmh.workload.Hits;

/** The Python package, against what its users would call otherwise. */
final class PythonJobs {
    private static final Peer OURS = Peer.python("Tiltwalk from Python", "python_package");
    private static final Peer NUMPY = Peer.python("NumPy greedy (ours)", "python_package");
    private static final String EMBEDDINGS = "e5";
    private static final int WIDTH = 384;

    private PythonJobs() {}

    static List<Group> groups() {
        Input embeddings = DppJobs.embeddings(0.6);
        Input grid = GraphJobs.edges("30", false);
        return List.of(Group.race(
                        "From Python",
                        "Each time includes converting the arguments and the result. Reranking takes each query's e5 hits in turn,"
                                + " as float32. The first answer is a draw of 10 from 200 points in a new process, with the"
                                + " imports and the JVM's start, and may use every core.",
                        rerank(100, 0.5).atLeast(3),
                        rerank(1000, 0.5).atLeast(10),
                        rerank(100, 1),
                        Job.of(
                                        "A new DPP of 200 embeddings, and a draw of 10",
                                        OURS.task("first_draw").input("embeddings", embeddings))
                                .against(DppJobs.DPPY
                                        .task("rerank")
                                        .with("k", 10)
                                        .input("embeddings", embeddings))
                                .atLeast(20),
                        Job.of(
                                        "A spanning tree of a 30 × 30 grid",
                                        OURS.task("tree").input("edges", grid))
                                .against(GraphJobs.NETWORKX.input("edges", grid))
                                .atLeast(100)
                                .notInQuickRuns(),
                        Job.of(
                                        "From import to the first answer",
                                        OURS.task("first_answer").with("threads", "all"))
                                .atMost(1))
                .unfavourable("Rerank 10 of 100, diversity 1.0", "with the scores ignored, every vector must be read"));
    }

    private static Job rerank(int hits, double diversity) {
        Input requests = Input.matrix(WIDTH + 1, () -> {
            DoubleStream.Builder numbers = DoubleStream.builder();
            for (Hits query : Hits.of(EMBEDDINGS, hits)) {
                for (int hit = 0; hit < hits; hit++) {
                    for (float number : query.vectors()[hit]) {
                        numbers.add(number);
                    }
                    numbers.add(query.scores()[hit]);
                }
            }
            return numbers.build().toArray();
        });
        UnaryOperator<Peer> given =
                side -> side.with("hits", hits).with("diversity", diversity).input("requests", requests);
        return Job.of("Rerank 10 of " + hits + ", diversity " + diversity, given.apply(OURS.task("rerank")))
                .against(given.apply(NUMPY.task("numpy_rerank")))
                .needs(Hits.file(EMBEDDINGS));
    }
}
