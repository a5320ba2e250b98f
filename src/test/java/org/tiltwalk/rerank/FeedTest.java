package org.tiltwalk.rerank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Vectors;
import org.tiltwalk.internal.simd.matrix.ByteDots;
import org.tiltwalk.rerank.Caps.Cap;
import org.tiltwalk.testing.ExactLaw;

/** Windows, caps on runs, quantized vectors and the probabilities of lists. */
class FeedTest {
    private static final int NONE = Integer.MAX_VALUE;
    private static final double RANDOM_SHARPNESS = 1.25;

    private final Random random = new Random(1);

    /** One hit in five repeats an earlier one. */
    private float[][] vectors(int hits, int width) {
        float[][] vectors = new float[hits][width];
        for (int i = 0; i < hits; i++) {
            for (int j = 0; j < width; j++) {
                vectors[i][j] = (float) random.nextGaussian(0.5, 1);
            }
            vectors[i] = i > 0 && random.nextInt(5) == 0 ? vectors[random.nextInt(i)] : vectors[i];
        }
        return vectors;
    }

    /** Evenly spaced, so that none is an outlier. */
    private static float[] scores(int hits) {
        float[] scores = new float[hits];
        IntStream.range(0, hits).forEach(i -> scores[i] = -i);
        return scores;
    }

    private List<Cap> caps(int count, int hits, int labels) {
        return IntStream.range(0, count)
                .mapToObj(_ -> random.nextInt(3) == 0
                        ? new Cap(random.ints(hits, 0, labels).toArray(), random.nextInt(2, hits), NONE)
                        : new Cap(random.ints(hits, 0, labels).toArray(), random.nextInt(1, 3), random.nextInt(1, 6)))
                .toList();
    }

    private static Reranker reranker(double diversity, int window, List<Cap> caps) {
        Reranker reranker = Reranker.create().withDiversity(diversity).withWindow(window);
        for (Cap cap : caps) {
            reranker = reranker.withGroups(cap.groups(), cap.most(), cap.per());
        }
        return reranker;
    }

    @Test
    void eachPickIsTheBestThatTheCapsAllowGivenTheWindow() {
        for (int trial = 0; trial < 54; trial++) {
            float[][] vectors = vectors(60, random.nextInt(3, 50));
            float[] scores = scores(60);
            double diversity = random.nextDouble(0.15, 1);
            int window = trial % 9 == 0 ? NONE : random.nextInt(35);
            List<Cap> caps = caps(trial % 3, 60, 5);
            // Hits that were shown by another rule may break the caps, and repeat each other within the window.
            int[] shown = random.ints(0, 60)
                    .distinct()
                    .limit(trial % 2 * random.nextInt(40))
                    .toArray();
            Reranker reranker = reranker(diversity, window, caps).withShown(shown);
            PlainFeed plain =
                    new PlainFeed(vectors, scores, RerankerTest.SHARPNESS * (1 - diversity) / diversity, window, caps);
            Arrays.stream(shown).forEach(plain::take);
            int[] list = reranker.top(60, vectors, scores);
            for (int hit : list) {
                double[] gains = plain.gains();
                assertThat(gains[hit])
                        .isPositive()
                        .isGreaterThan(0.99 * Arrays.stream(gains).max().orElseThrow());
                plain.take(hit);
            }
            assertThat(IntStream.range(0, 60).filter(plain::allows)).isEmpty();
            int split = list.length / 2;
            assertThat(reranker.withShown(Arrays.copyOf(list, split)).top(60, vectors, scores))
                    .isEqualTo(Arrays.copyOfRange(list, split, list.length));
        }
    }

    @Test
    void errorsDoNotBuildUpAsALongWindowMoves() {
        float[][] vectors = vectors(700, 64);
        float[] scores = scores(700);
        Reranker reranker = reranker(0.5, 50, List.of()).withSeed(1);
        int[] list = reranker.top(600, vectors, scores);
        int[] before = Arrays.copyOf(list, 599);
        double moved = reranker.withShown(before).logProbability(new int[] {list[599]}, Vectors.view(vectors), scores);
        PlainGreedy plain = new PlainGreedy(vectors, scores, RANDOM_SHARPNESS);
        Arrays.stream(list, 549, 599).forEach(plain::pick);
        double total = IntStream.range(0, 700)
                .filter(hit -> Arrays.stream(before).noneMatch(other -> other == hit))
                .mapToDouble(hit -> plain.gain(hit, 0))
                .sum();
        assertThat(moved).isCloseTo(Math.log(plain.gain(list[599], 0) / total), within(1e-4));
    }

    @Test
    void aCapOnRunsSpacesOutALabelAcrossPages() {
        float[][] vectors = vectors(6, 8);
        Reranker reranker = Reranker.create().withDiversity(0).withGroups(new int[] {7, 7, 7, 1, 2, 3}, 1, 3);
        assertThat(reranker.top(6, vectors, scores(6))).containsExactly(0, 3, 4, 1, 5);
        assertThat(reranker.withShown(3, 0).top(3, vectors, scores(6))).containsExactly(4, 5, 1);
    }

    @Test
    void theProbabilitiesOfAllListsSumToOneAndMatchTheirFrequencies() {
        int wrongLawsRejected = 0;
        for (int trial = 0; trial < 30; trial++) {
            float[][] rows = vectors(6, 2 + trial % 4);
            rows[5] = trial % 7 == 0 ? new float[rows[0].length] : rows[5];
            Vectors vectors = Vectors.view(rows);
            float[] scores = scores(6);
            double diversity = new double[] {0, 0.1, 0.5, 0.8, 1}[trial % 5];
            int window = new int[] {NONE, 0, 1, 2}[random.nextInt(4)];
            Reranker reranker = reranker(diversity, window, caps(trial % 3, 6, 3))
                    .withShown(random.ints(random.nextInt(3), 0, 6).toArray());
            List<List<Integer>> lists = new ArrayList<>();
            enumerate(reranker.withSeed(0), vectors, scores, List.of(), lists);
            double[] law = lists.stream()
                    .mapToDouble(list -> probability(reranker.withSeed(0), list, vectors, scores))
                    .toArray();
            assertThat(Arrays.stream(law).sum()).isCloseTo(1, within(1e-12));
            long[] counts = new long[law.length];
            for (int seed = 0; seed < 3000; seed++) {
                counts[
                        lists.indexOf(Arrays.stream(reranker.withSeed(seed).top(4, vectors, scores))
                                .boxed()
                                .toList())]++;
            }
            assertThat(ExactLaw.chiSquareAccepts(counts, law)).isTrue();
            Reranker wrong = reranker.withSeed(0).withDiversity(0.65);
            double[] wrongLaw = lists.stream()
                    .mapToDouble(list -> probability(wrong, list, vectors, scores))
                    .toArray();
            wrongLawsRejected += ExactLaw.chiSquareAccepts(counts, wrongLaw) ? 0 : 1;
        }
        // In a few requests the caps leave the diversity little to decide.
        assertThat(wrongLawsRejected).isGreaterThan(24);
    }

    /** Adds each possible list of four, or of fewer if nothing may follow it, that begins with a prefix. */
    private static void enumerate(
            Reranker reranker, Vectors vectors, float[] scores, List<Integer> prefix, List<List<Integer>> lists) {
        int before = lists.size();
        for (int hit = 0; hit < scores.length && prefix.size() < 4; hit++) {
            List<Integer> longer = new ArrayList<>(prefix);
            longer.add(hit);
            if (probability(reranker, longer, vectors, scores) > 0) {
                enumerate(reranker, vectors, scores, longer, lists);
            }
        }
        if (lists.size() == before) {
            lists.add(prefix);
        }
    }

    private static double probability(Reranker reranker, List<Integer> list, Vectors vectors, float[] scores) {
        return Math.exp(
                reranker.logProbability(list.stream().mapToInt(hit -> hit).toArray(), vectors, scores));
    }

    @Test
    void theLogProbabilityIsThatOfTheRuleInDoubles() {
        for (int trial = 0; trial < 40; trial++) {
            float[][] vectors = vectors(50, 40);
            float[] scores = scores(50);
            double diversity = random.nextDouble(0.1, 1);
            int window = trial % 4 == 0 ? NONE : random.nextInt(20);
            List<Cap> caps = caps(trial % 3, 50, 5);
            Reranker reranker = reranker(diversity, window, caps).withSeed(trial);
            int[] list = reranker.top(25, vectors, scores);
            PlainFeed plain =
                    new PlainFeed(vectors, scores, RANDOM_SHARPNESS * (1 - diversity) / diversity, window, caps);
            assertThat(reranker.logProbability(list, Vectors.view(vectors), scores))
                    .isCloseTo(
                            Arrays.stream(list)
                                    .mapToDouble(hit -> Math.log(plain.take(hit)))
                                    .sum(),
                            within(1e-5));
        }
    }

    @Test
    void anImpossibleListHasNoProbability() {
        Vectors vectors = Vectors.view(new float[][] {{1, 0}, {1, 0}, {0, 1}});
        Reranker seeded = Reranker.create().withSeed(1);
        for (int[] list : new int[][] {{0, 1}, {2, 2}, {0, 2, 1, 0}}) {
            assertThat(seeded.logProbability(list, vectors, scores(3))).isEqualTo(Double.NEGATIVE_INFINITY);
        }
        assertThat(Reranker.create().logProbability(new int[] {0, 2}, vectors, scores(3)))
                .isZero();
        assertThat(Reranker.create().logProbability(new int[] {2, 0}, vectors, scores(3)))
                .isEqualTo(Double.NEGATIVE_INFINITY);
        assertThatExceptionOfType(InvalidInputException.class)
                .isThrownBy(() -> seeded.logProbability(new int[] {3}, vectors, scores(3)));
    }

    @Test
    void bytesGiveThePicksOfTheSameNumbersAsFloats() {
        for (int width : new int[] {3, 64, 100, 384}) {
            byte[] flat = new byte[40 * width];
            random.nextBytes(flat);
            Arrays.fill(flat, width, 2 * width, (byte) 0);
            byte[][] rows = new byte[40][];
            Arrays.setAll(rows, i -> Arrays.copyOfRange(flat, i * width, (i + 1) * width));
            Vectors wide = Vectors.view(Vectors.view(rows).toDoubles(), width);
            for (Vectors bytes : List.of(
                    Vectors.view(rows),
                    Vectors.view(flat, width),
                    Vectors.viewBytes(MemorySegment.ofArray(flat), 40, width))) {
                assertThat(Reranker.create().top(40, bytes, scores(40)))
                        .isEqualTo(Reranker.create().top(40, wide, scores(40)))
                        .endsWith(1);
                double[] cosines = Reranker.cosines(wide, rows[5]);
                assertThat(cosines[5]).isCloseTo(1, within(1e-6));
                assertThat(Reranker.cosines(bytes, rows[5])).containsExactly(cosines, within(1e-6));
                assertThat(Reranker.cosines(bytes, Vectors.view(rows[5], width).toDoubles()))
                        .containsExactly(cosines, within(1e-6));
            }
        }
    }

    @Test
    void theLongestProductsOfBytesDoNotOverflow() {
        for (int width : new int[] {ByteDots.LONGEST, ByteDots.LONGEST + 1}) {
            byte[] lowest = new byte[width];
            Arrays.fill(lowest, Byte.MIN_VALUE);
            assertThat(Reranker.cosines(Vectors.view(lowest, width), lowest))
                    .containsExactly(new double[] {1}, within(1e-6));
        }
    }
}
