package org.tiltwalk.rerank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.dpp.kernel.Relevance;

class OutlyingScoresTest {
    private final Random random = new Random(1);

    private static double[] zScores(double[] scores) {
        double[] standard = scores.clone();
        Relevance.standardize(standard, 1);
        return standard;
    }

    private double[][] vectors(int hits) {
        double[][] vectors = new double[hits][];
        Arrays.setAll(vectors, _ -> random.doubles(12, -0.5, 1).toArray());
        return vectors;
    }

    /** Even, normal, heavy-tailed or mostly tied. */
    private double[] scores(int hits, int kind) {
        double[] scores = new double[hits];
        Arrays.setAll(scores, hit -> switch (kind % 4) {
            case 0 -> random.nextDouble();
            case 1 -> random.nextGaussian();
            case 2 -> Math.exp(2 * random.nextGaussian());
            default -> hit < 3 || random.nextInt(10) == 0 ? random.nextDouble() : 0.25;
        });
        return scores;
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 1e38, Double.MAX_VALUE})
    void aBoostedHitLeavesTheOtherScoresCounting(double boost) {
        double[][] vectors = {{1, 0, 0, 0}, {0.3, 1, 0, 0}, {0.3, 0, 1, 0}, {0, 0, 0, 1}};
        double[] scores = {boost, 9, 8, 0.1};
        assertThat(Reranker.create().top(3, vectors, scores)).containsExactly(0, 1, 2);
        assertThat(Dpp.fromEmbeddings(vectors).withScores(scores, 0.5).ofSize(3).best())
                .containsExactly(0, 1, 2);
    }

    @Test
    void soDoesPadding() {
        assertThat(Reranker.create().top(1, new double[][] {{0, 1}, {1, 0}, {0, 0}}, new double[] {0.1, 0.9, -3.4e38}))
                .containsExactly(1);
    }

    @Test
    void aScoreAThousandRangesAwayGivesThePicksOfOneAt1e30() {
        for (int trial = 0; trial < 400; trial++) {
            int hits = random.nextInt(4, 150);
            double[][] vectors = vectors(hits);
            double[] near = scores(hits, trial);
            var others = Arrays.stream(near, 0, hits - 1).summaryStatistics();
            double[] far = near.clone();
            boolean above = random.nextBoolean();
            double distance = 1000 * (others.getMax() - others.getMin());
            near[hits - 1] = above ? others.getMax() + distance : others.getMin() - distance;
            far[hits - 1] = above ? 1e30 : -1e30;
            double diversity = random.nextDouble(0.05, 0.95);
            Reranker plain = Reranker.create().withDiversity(diversity);
            for (Reranker reranker : new Reranker[] {plain, plain.withSeed(trial)}) {
                assertThat(reranker.top(30, vectors, near)).isEqualTo(reranker.top(30, vectors, far));
            }
            Dpp model = Dpp.fromEmbeddings(vectors).ofSize(3);
            assertThat(model.withScores(near, diversity).best())
                    .isEqualTo(model.withScores(far, diversity).best());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 20, 45, 200})
    void outliersAtBothEndsLeaveTheOtherZScoresAsTheyWere(int padding) {
        for (int trial = 0; trial < 50; trial++) {
            double[] own = random.doubles(50).toArray();
            double[] all = Arrays.copyOf(own, 55 + padding);
            for (int k = 0; k < 5; k++) {
                all[50 + k] = trial % 2 == 0 ? 10 + own[k] : Math.pow(10, 1 + 7 * k);
            }
            Arrays.fill(all, 55, all.length, -Math.pow(10, 1 + 6 * trial));
            double[] standard = zScores(all);
            assertThat(Arrays.copyOf(standard, 50)).containsExactly(zScores(own), within(1e-9));
            assertThat(Arrays.stream(standard, 50, 55)).allMatch(z -> z > 20);
            assertThat(Arrays.stream(standard, 55, all.length)).allMatch(z -> z < -20);
        }
    }

    @Test
    void zScoresAreFiniteAndKeepTheOrderAndTheTies() {
        double[] extremes = {0, -0.0, Double.MIN_VALUE, 1e-300, 1, 1e300, Double.MAX_VALUE, -Double.MAX_VALUE};
        for (int trial = 0; trial < 2000; trial++) {
            double[] scores = scores(random.nextInt(1, 40), trial);
            for (int k = random.nextInt(12); k > 0; k--) {
                scores[random.nextInt(scores.length)] = extremes[random.nextInt(extremes.length)];
            }
            Arrays.sort(scores);
            double[] standard = zScores(scores);
            assertThat(Arrays.stream(standard)).allMatch(z -> Math.abs(z) < 1e4);
            assertThat(IntStream.range(1, scores.length))
                    .allMatch(i -> scores[i] == scores[i - 1]
                            ? standard[i] == standard[i - 1]
                            : standard[i] > standard[i - 1] - 1e-12);
        }
    }

    @Test
    void mostlyTiedScoresStillFavourTheFewAboveThem() {
        double[] scores = new double[100];
        for (int hit = 95; hit < 100; hit++) {
            scores[hit] = hit - 90;
        }
        scores[94] = 1e30;
        assertThat(Reranker.create().top(6, vectors(100), scores)).containsExactlyInAnyOrder(94, 95, 96, 97, 98, 99);
    }

    @Test
    void aRowThatEqualsTheQueryLeavesTheOthersSimilaritiesCounting() {
        double[][] rows = new double[100][101];
        for (int row = 0; row < 100; row++) {
            rows[row][0] = row == 0 ? 1 : 1e-5 * row;
            rows[row][1 + row] = row == 0 ? 0 : 1;
        }
        double[] marginals =
                Dpp.fromEmbeddings(rows).withQuery(rows[0], 0.5).ofSize(2).marginals();
        // Evenly spaced scores span 3.43 deviations, and a weight is e^(2z).
        assertThat(Math.log(marginals[99] / marginals[1])).isCloseTo(6.86, within(0.01));
    }
}
