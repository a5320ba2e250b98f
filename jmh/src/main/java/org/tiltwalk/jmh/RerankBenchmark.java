package org.tiltwalk.jmh;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.lucene.util.VectorUtil;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tiltwalk.Vectors;
import org.tiltwalk.jmh.workload.Hits;
import org.tiltwalk.rerank.Reranker;

/** One request. The queries take turns, 16 requests each, so a request's hits are mostly in cache as after a search. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class RerankBenchmark {
    @Param({Hits.WIDE, "minilm", "e5"})
    String embeddings = "";

    @Param({"100", "1000"})
    int hits;

    @Param({"10", "50"})
    int size;

    @Param({"0.5", "1"})
    double diversity;

    private List<Hits> requests;
    private List<byte[][]> quantized;
    private Reranker reranker;
    private Reranker capped;
    private int turn;

    @Setup
    public void setUp() {
        requests = Hits.of(embeddings, hits);
        reranker = Reranker.create().withDiversity(diversity);
        quantized = requests.stream().map(Hits::quantized).toList();
        Random random = new Random(1);
        capped = reranker.withGroups(random.ints(hits, 0, hits / 5).toArray(), 2)
                .withGroups(random.ints(hits, 0, 8).toArray(), 2, 5);
    }

    private Hits next() {
        return requests.get(nextNumber());
    }

    private int nextNumber() {
        return (turn++ >>> 4) % requests.size();
    }

    @Benchmark
    public int[] greedy() {
        Hits request = next();
        return reranker.top(size, request.vectors(), request.scores());
    }

    @Benchmark
    public int[] random() {
        Hits request = next();
        return reranker.withSeed(turn).top(size, request.vectors(), request.scores());
    }

    @Benchmark
    public double randomWithProbability() {
        Hits request = next();
        Reranker seeded = reranker.withSeed(turn);
        Vectors vectors = Vectors.view(request.vectors());
        return seeded.logProbability(seeded.top(size, vectors, request.scores()), vectors, request.scores());
    }

    @Benchmark
    public int[] bytes() {
        int number = nextNumber();
        return reranker.top(
                size, Vectors.view(quantized.get(number)), requests.get(number).scores());
    }

    @Benchmark
    public int[] window300() {
        Hits request = next();
        return reranker.withWindow(300).top(size, request.vectors(), request.scores());
    }

    /** Two hits from any seller, and two of a kind in any five places. */
    @Benchmark
    public int[] caps() {
        Hits request = next();
        return capped.top(size, request.vectors(), request.scores());
    }

    /** Maximal marginal relevance with running maxima, on Lucene's dot product. It takes the vectors to have length 1. */
    @Benchmark
    public int[] mmr() {
        Hits request = next();
        float[][] vectors = request.vectors();
        float[] scores = request.scores();
        float[] nearest = new float[hits];
        boolean[] taken = new boolean[hits];
        int[] picks = new int[size];
        float penalty = (float) diversity;
        Arrays.fill(nearest, -1);
        for (int t = 0; t < size; t++) {
            float best = Float.NEGATIVE_INFINITY;
            for (int i = 0; i < hits; i++) {
                if (!taken[i]) {
                    if (t > 0) {
                        nearest[i] = Math.max(nearest[i], VectorUtil.dotProduct(vectors[i], vectors[picks[t - 1]]));
                    }
                    float gain = (1 - penalty) * scores[i] - penalty * nearest[i];
                    if (gain > best) {
                        best = gain;
                        picks[t] = i;
                    }
                }
            }
            taken[picks[t]] = true;
        }
        return picks;
    }
}
