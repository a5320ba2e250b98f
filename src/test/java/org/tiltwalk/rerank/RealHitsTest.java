package org.tiltwalk.rerank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.Vectors;
import org.tiltwalk.dpp.Dpp;

/** AMBIENT (Carpineto and Romano): 44 ambiguous queries, 100 results each, and the meanings that each result covers. */
class RealHitsTest {
    private static final int QUERIES = 44;

    private static Path file(String name) {
        Path file = Path.of(System.getProperty("tiltwalk.data", ""), "ambient", name);
        assumeTrue(Files.exists(file), "the property tiltwalk.data names no folder with ambient/" + name);
        return file;
    }

    /** The rows of an .npy file of 384 half-precision numbers a row. */
    private static float[][] embeddings(String name) throws IOException {
        ByteBuffer bytes =
                ByteBuffer.wrap(Files.readAllBytes(file(name + ".npy"))).order(ByteOrder.LITTLE_ENDIAN);
        bytes.position(10 + bytes.getShort(8));
        float[][] rows = new float[bytes.remaining() / 2 / 384][384];
        for (float[] row : rows) {
            for (int j = 0; j < row.length; j++) {
                row[j] = Float.float16ToFloat(bytes.getShort());
            }
        }
        return rows;
    }

    @ParameterizedTest
    @ValueSource(strings = {"minilm", "e5"})
    void theDefaultCoversMoreMeaningsAtNoLossOfRelevance(String model) throws IOException {
        float[][] all = embeddings(model);
        List<List<String>> meanings = Files.readAllLines(file("subtopics.csv")).stream()
                .skip(1)
                .map(line -> Arrays.stream(line.split(",", -1)[2].split(" "))
                        .filter(word -> !word.isEmpty())
                        .toList())
                .toList();
        float[] scores = new float[100];
        IntStream.range(0, 100).forEach(rank -> scores[rank] = 1 - (rank + 1) / 100f);
        double ndcg = 0;
        double recall = 0;
        for (int query = 0; query < QUERIES; query++) {
            float[][] hits = Arrays.copyOfRange(all, 100 * query, 100 * query + 100);
            List<List<String>> covered = meanings.subList(100 * query, 100 * query + 100);
            int[] picks = Reranker.create().top(10, hits, scores);
            assertThat(new PlainGreedy(hits, scores, RerankerTest.SHARPNESS).agreesWith(picks))
                    .isTrue();
            ndcg += alphaDcg(picks, covered) / alphaDcg(idealOrder(covered), covered) / QUERIES;
            recall += (double) Arrays.stream(picks)
                            .boxed()
                            .flatMap(hit -> covered.get(hit).stream())
                            .distinct()
                            .count()
                    / covered.stream().flatMap(List::stream).distinct().count()
                    / QUERIES;
        }
        assertThat(ndcg).isGreaterThanOrEqualTo(0.54);
        assertThat(recall).isGreaterThanOrEqualTo(0.53);
    }

    @ParameterizedTest
    @ValueSource(strings = {"minilm", "e5"})
    void picksAndDrawsStayRelevantWhenScoredByCosine(String model) throws IOException {
        float[][] all = embeddings(model);
        float[][] queries = embeddings(model + "-queries");
        double[] meanRanks = new double[4];
        for (int query = 0; query < QUERIES; query++) {
            float[][] hits = nearest(all, queries[query]);
            double[] scores = Reranker.cosines(hits, queries[query]);
            Dpp dpp = Dpp.fromEmbeddings(hits).withQuery(queries[query], 0.5).ofSize(10);
            int[][] picks = {
                Reranker.create().top(10, hits, scores),
                dpp.best(),
                Reranker.create().withSeed(query).top(10, Vectors.view(hits), scores),
                dpp.sampler(query).sample()
            };
            Arrays.setAll(
                    meanRanks, k -> meanRanks[k] + (1 + Arrays.stream(picks[k]).sum() / 10.0) / QUERIES);
        }
        assertThat(Math.max(meanRanks[0], meanRanks[1]))
                .as(Arrays.toString(meanRanks))
                .isLessThanOrEqualTo(15);
        assertThat(Math.max(meanRanks[2], meanRanks[3]))
                .as(Arrays.toString(meanRanks))
                .isLessThanOrEqualTo(25);
    }

    @ParameterizedTest
    @CsvSource({"1, 10, 0", "1, 1e30, 0", "5, 10, 0", "5, 0.3, 0", "0, 0, 40", "5, 10, 40"})
    void boostsAndPaddingLeaveTheOtherPicksRelevant(int boosted, double boost, int padded) throws IOException {
        for (String model : List.of("minilm", "e5")) {
            float[][] all = embeddings(model);
            float[][] queries = embeddings(model + "-queries");
            double[] meanRanks = new double[2];
            for (int query = 0; query < QUERIES; query++) {
                float[][] hits = nearest(Arrays.copyOfRange(all, 100 * query, 100 * query + 100), queries[query]);
                double[] scores = Reranker.cosines(hits, queries[query]);
                Arrays.setAll(
                        scores, hit -> hit < boosted ? scores[hit] + boost : hit < 100 - padded ? scores[hit] : 0);
                int[][] picks = {
                    Reranker.create().top(10, hits, scores),
                    Dpp.fromEmbeddings(hits).withScores(scores, 0.5).ofSize(10).best()
                };
                for (int k = 0; k < picks.length; k++) {
                    meanRanks[k] += (1
                                    + Arrays.stream(picks[k])
                                            .filter(hit -> hit >= boosted)
                                            .average()
                                            .orElseThrow())
                            / QUERIES;
                }
            }
            assertThat(Arrays.stream(meanRanks)).allMatch(rank -> rank < 15);
        }
    }

    /** The hundred rows nearest to a query, in order. */
    private static float[][] nearest(float[][] rows, float[] query) {
        double[] cosines = Reranker.cosines(Vectors.view(rows), query);
        return IntStream.range(0, rows.length)
                .boxed()
                .sorted(Comparator.comparingDouble(row -> -cosines[row]))
                .limit(100)
                .map(row -> rows[row])
                .toArray(float[][]::new);
    }

    /** Each earlier hit that covered a meaning halves its worth. */
    private static double alphaDcg(int[] order, List<List<String>> covered) {
        Map<String, Integer> seen = new HashMap<>();
        double sum = 0;
        for (int rank = 0; rank < order.length; rank++) {
            for (String meaning : covered.get(order[rank])) {
                sum += Math.pow(0.5, seen.merge(meaning, 1, Integer::sum) - 1) / Math.log(rank + 2);
            }
        }
        return sum;
    }

    private static int[] idealOrder(List<List<String>> covered) {
        int[] order = {};
        while (order.length < 10) {
            int[] before = order;
            order = IntStream.range(0, covered.size())
                    .filter(hit -> Arrays.stream(before).noneMatch(earlier -> earlier == hit))
                    .mapToObj(hit -> IntStream.concat(Arrays.stream(before), IntStream.of(hit))
                            .toArray())
                    .max(Comparator.comparingDouble(longer -> alphaDcg(longer, covered)))
                    .orElseThrow();
        }
        return order;
    }
}
