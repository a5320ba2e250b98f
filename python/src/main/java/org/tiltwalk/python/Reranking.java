package org.tiltwalk.python;

import org.tiltwalk.Vectors;
import org.tiltwalk.method.Options;
import org.tiltwalk.rerank.Reranker;

/** The reranker's questions. */
public final class Reranking {
    private Reranking() {}

    /** Takes its arrays by address, since each call from Python costs a good part of a small request. */
    public static int[] top(
            Reranker reranker,
            int size,
            long vectors,
            int rows,
            int width,
            int numberSize,
            long scores,
            int count,
            int scoreSize) {
        Options.atLeast("--size", size, 0);
        Vectors hits = NumpyArrays.view(vectors, rows, width, numberSize);
        return Calls.on(
                null,
                () -> scoreSize == Float.BYTES
                        ? reranker.top(size, hits, NumpyArrays.floats(scores, count))
                        : reranker.top(size, hits, NumpyArrays.doubles(scores, count)));
    }

    public static double logProbability(Reranker reranker, int[] list, Vectors vectors, double[] scores) {
        return Calls.on(null, () -> reranker.logProbability(list, vectors, scores));
    }

    public static double[] cosines(Vectors vectors, double[] query) {
        return Calls.on(null, () -> Reranker.cosines(vectors, query));
    }
}
