package org.tiltwalk.rerank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Vectors;
import org.tiltwalk.testing.ChildJvm;
import org.tiltwalk.testing.ExactLaw;

class RerankerTest {
    static final double SHARPNESS = 0.5;

    private static final Reranker DEFAULT = Reranker.create();
    private static final float[][] REPEATED = {{1, 0, 0}, {1, 0, 0}, {0, 1, 0}};

    private final Random random = new Random(1);

    /** Hits around a few centres, at distances from {@code 10^nearest} to 1. */
    private float[][] clustered(int hits, int width, double nearest) {
        float[][] vectors = new float[hits][width];
        for (int i = 0; i < hits; i++) {
            float[] centre = i < 12 ? new float[width] : vectors[random.nextInt(12)];
            double spread = i < 12 ? 1 : Math.pow(10, nearest * random.nextDouble());
            for (int j = 0; j < width; j++) {
                vectors[i][j] = (float) (centre[j] + spread * random.nextGaussian());
            }
        }
        return vectors;
    }

    private float[] scores(int hits) {
        float[] scores = new float[hits];
        for (int i = 0; i < hits; i++) {
            scores[i] = random.nextInt(-1000, 1000);
        }
        return scores;
    }

    @Test
    void itAlwaysAnswers() {
        assertThat(DEFAULT.top(3, REPEATED, new float[] {3, 2, 1})).containsExactly(0, 2, 1);
        assertThat(DEFAULT.top(10, clustered(4, 8, 0), scores(4))).containsExactlyInAnyOrder(0, 1, 2, 3);
        assertThat(DEFAULT.top(10, new float[0][], new float[0])).isEmpty();
        assertThat(DEFAULT.top(0, REPEATED, new float[3])).isEmpty();
        assertThat(DEFAULT.withDiversity(0).top(3, REPEATED, new float[] {2, 3, 1}))
                .containsExactly(1, 0, 2);
        assertThat(DEFAULT.top(3, new float[][] {{0, 0}, {1, 1}, {2, 2}}, new float[] {9, 2, 1}))
                .containsExactly(1, 2, 0);
        assertThat(DEFAULT.top(3, new float[][] {{1e30f, 0}, {1e-30f, 0}, {0, 1e-40f}}, new float[] {3e38f, 0, -3e38f}))
                .containsExactly(0, 2, 1);
    }

    @Test
    void whenThePicksSpanEverythingANewRoundStarts() {
        float[][] tags = new float[100][5];
        float[] scores = new float[100];
        for (int hit = 0; hit < 100; hit++) {
            tags[hit][hit / 20] = 1;
            scores[hit] = -hit;
        }
        for (Reranker reranker : List.of(DEFAULT, DEFAULT.withSeed(1), DEFAULT.withWindow(7))) {
            int[] order = reranker.top(20, tags, scores);
            for (int from = 0; from < 20; from += 5) {
                assertThat(Arrays.stream(order, from, from + 5).map(hit -> hit / 20))
                        .containsExactlyInAnyOrder(0, 1, 2, 3, 4);
            }
        }
    }

    @Test
    void aPageIsVariedAfterMoreHitsThanDimensions() {
        float[][] vectors = clustered(560, 384, 0);
        float[] scores = new float[560];
        for (int hit = 500; hit < 560; hit++) {
            // The best twenty that are left are all the same.
            vectors[hit] = hit < 520 ? vectors[500] : vectors[hit];
            scores[hit] = 560 - hit;
        }
        int[] page = DEFAULT.withShown(IntStream.range(0, 500).toArray()).top(10, vectors, scores);
        assertThat(Arrays.stream(page).filter(hit -> hit < 520)).containsExactly(500);
    }

    @Test
    void capsAndShownHitsAddToThoseOfEarlierCalls() {
        for (int trial = 0; trial < 50; trial++) {
            float[][] vectors = clustered(60, 16, -1);
            float[] scores = scores(60);
            int[] sellers = random.ints(60, -10, 10).toArray();
            int[] kinds = random.ints(60, -2, 2).toArray();
            Reranker capped = DEFAULT.withGroups(sellers, 1).withGroups(kinds, 3);
            int[] picks = capped.top(60, vectors, scores);
            assertThat(Arrays.stream(picks).map(hit -> sellers[hit])).doesNotHaveDuplicates();
            for (int kind = -2; kind < 2; kind++) {
                int own = kind;
                assertThat(Arrays.stream(picks).filter(hit -> kinds[hit] == own))
                        .hasSizeBetween(1, 3);
            }
            assertThat(capped.withShown(picks[0]).withShown(picks[1]).top(60, vectors, scores))
                    .isEqualTo(Arrays.copyOfRange(picks, 2, picks.length));
        }
    }

    @Test
    void theOnlyErrorsAreShapesScoresAndVectorsThatItReads() {
        for (ThrowingCallable call : List.<ThrowingCallable>of(
                () -> DEFAULT.top(1, REPEATED, new float[2]),
                () -> DEFAULT.top(1, new float[][] {{1}, {1, 2}}, new float[2]),
                () -> DEFAULT.top(1, REPEATED, new float[] {1, Float.NaN, 0}),
                () -> DEFAULT.top(1, new float[][] {{Float.NaN}}, new float[1]),
                () -> DEFAULT.withShown(3).top(1, REPEATED, new float[3]),
                () -> DEFAULT.withGroups(new int[2], 1).top(1, REPEATED, new float[3]))) {
            assertThatExceptionOfType(InvalidInputException.class).isThrownBy(call);
        }
        assertThat(DEFAULT.top(2, new float[][] {{1, 0}, {0, 1}, {Float.NaN, 0}}, new float[] {2, 1, 0}))
                .containsExactly(0, 1);
    }

    @Test
    void thePicksAreThoseOfAPlainGreedyInDoubles() {
        for (int trial = 0; trial < 60; trial++) {
            float[][] vectors = clustered(random.nextInt(30, 200), random.nextInt(24, 100), -trial % 6);
            float[] scores = scores(vectors.length);
            double diversity = random.nextDouble(0.2, 1);
            int[] picks = DEFAULT.withDiversity(diversity).top(20, vectors, scores);
            assertThat(new PlainGreedy(vectors, scores, SHARPNESS * (1 - diversity) / diversity).agreesWith(picks))
                    .isTrue();
        }
        float[][] vectors = clustered(100, 32, -1);
        float[] scores = scores(100);
        assertThat(new PlainGreedy(vectors, scores, 2 * SHARPNESS).agreesWith(DEFAULT.top(20, vectors, scores)))
                .isFalse();
    }

    @Test
    void anIncreasingAffineMapOfTheScoresChangesNothing() {
        for (int trial = 0; trial < 100; trial++) {
            Vectors vectors = Vectors.view(clustered(50, 16, -2));
            double[] scores =
                    trial == 0 ? Arrays.copyOf(new double[] {2.5, -0.5, -9, -3}, 50) : PlainGreedy.widen(scores(50));
            double scale = Math.pow(10, random.nextDouble(-250, 250));
            double shift = 1e5 * random.nextGaussian();
            Reranker reranker = (trial % 2 == 0 ? DEFAULT : DEFAULT.withSeed(trial)).withDiversity(random.nextDouble());
            assertThat(reranker.top(
                            30,
                            vectors,
                            Arrays.stream(scores).map(s -> scale * (s + shift)).toArray()))
                    .isEqualTo(reranker.top(30, vectors, scores));
        }
    }

    @Test
    void pagesConcatenateToTheWholeOrderAndCapsHold() {
        for (int trial = 0; trial < 200; trial++) {
            float[][] vectors = clustered(40, random.nextInt(3, 40), -9);
            float[] scores = scores(40);
            int[] groups = random.ints(40, -3, 7).toArray();
            int cap = random.nextInt(1, 8);
            Reranker reranker = DEFAULT.withDiversity(trial % 5 / 4.0).withGroups(groups, cap);
            reranker = trial % 3 == 0 ? reranker.withWindow(random.nextInt(6)) : reranker;
            reranker = trial % 4 == 0 ? reranker.withSeed(trial) : reranker;
            int[] whole = reranker.top(40, vectors, scores);
            int[] paged = {};
            for (int page = 0; page < 6; page++) {
                paged = IntStream.concat(
                                Arrays.stream(paged),
                                Arrays.stream(reranker.withShown(paged).top(7, vectors, scores)))
                        .toArray();
            }
            assertThat(paged).isEqualTo(whole).doesNotHaveDuplicates();
            Map<Integer, Long> picked = Arrays.stream(whole)
                    .boxed()
                    .collect(Collectors.groupingBy(hit -> groups[hit], Collectors.counting()));
            Arrays.stream(groups)
                    .boxed()
                    .collect(Collectors.groupingBy(group -> group, Collectors.counting()))
                    .forEach((group, members) -> assertThat(picked.get(group)).isEqualTo(Math.min(cap, members)));
        }
    }

    @Test
    void aRepeatMayComeBackOnceItsTwinHasLeftTheWindow() {
        float[][] vectors = {{1, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
        float[] scores = {4, 3, 2, 1};
        assertThat(DEFAULT.top(4, vectors, scores)).containsExactly(0, 2, 3, 1);
        assertThat(DEFAULT.withWindow(1).top(4, vectors, scores)).containsExactly(0, 2, 1, 3);
    }

    @Test
    void aRandomPickIsInProportionToItsGain() {
        float[][] vectors = clustered(5, 4, 0);
        float[] scores = {0.5f, 0, 1, -1, 0.2f};
        double[] law = new double[25];
        for (int first = 0; first < 5; first++) {
            PlainGreedy gains = new PlainGreedy(vectors, scores, 1.25 / 3);
            double chance = gains.gain(first, 0)
                    / IntStream.range(0, 5).mapToDouble(i -> gains.gain(i, 0)).sum();
            gains.pick(first);
            double total =
                    IntStream.range(0, 5).mapToDouble(i -> gains.gain(i, 0)).sum();
            for (int second = 0; second < 5; second++) {
                law[5 * first + second] = first == second ? 0 : chance * gains.gain(second, 0) / total;
            }
        }
        for (double diversity : new double[] {0.75, 0.8}) {
            long[] counts = new long[25];
            for (int seed = 0; seed < 20_000; seed++) {
                int[] picks = DEFAULT.withDiversity(diversity).withSeed(seed).top(2, vectors, scores);
                counts[5 * picks[0] + picks[1]]++;
            }
            assertThat(ExactLaw.chiSquareAccepts(counts, law)).isEqualTo(diversity == 0.75);
        }
    }

    @Test
    void everyViewGivesTheSamePicks() {
        float[][] vectors = clustered(60, 37, -1);
        float[] scores = scores(60);
        for (int j = 0; j < 37; j++) {
            vectors[0][j] *= 1e20f; // too long for products of floats, so that it leaves its storage
        }
        scores[0] = scores[1];
        float[] flat = new float[60 * 37];
        IntStream.range(0, 60).forEach(i -> System.arraycopy(vectors[i], 0, flat, 37 * i, 37));
        for (Vectors view : List.of(
                Vectors.view(flat, 37),
                Vectors.view(PlainGreedy.widen(flat), 37),
                Vectors.view(MemorySegment.ofArray(flat), 60, 37))) {
            assertThat(DEFAULT.top(60, view, scores)).isEqualTo(DEFAULT.top(60, vectors, scores));
            assertThat(Reranker.cosines(view, vectors[1])).isEqualTo(Reranker.cosines(vectors, vectors[1]));
        }
    }

    @Test
    void itNeverLoadsOpenBlas() throws Exception {
        assertThat(new ChildJvm(Map.of(), ChildJvm.VECTORS, "-verbose:class", RerankerTest.class.getName()).output())
                .contains("CosineSpan")
                .doesNotContain("org.tiltwalk.blas");
    }

    static void main() {
        DEFAULT.withSeed(1).top(3, REPEATED, new float[] {3, 2, 1});
    }
}
