package org.tiltwalk.dpp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.Vectors;
import org.tiltwalk.localize.ChainSampler;
import org.tiltwalk.localize.Localization;

class ScoresTest {
    private final Random random = new Random(1);
    private final double[] plane =
            IntStream.range(0, 600).mapToDouble(_ -> random.nextGaussian()).toArray();
    private final double[] scores = random.doubles(300).toArray();
    private final int[] byScore = IntStream.range(0, 300)
            .boxed()
            .sorted(Comparator.comparingDouble(row -> -scores[row]))
            .mapToInt(Integer::intValue)
            .toArray();

    @ParameterizedTest
    @ValueSource(ints = {0, 70, 80, 100, 120, 300})
    void diversityZeroGivesTheHighestScoresAtAnySize(int size) {
        int[] top = Arrays.copyOf(byScore, size);
        int[] ascending = Arrays.stream(top).sorted().toArray();
        for (Dpp kernel : List.of(Dpp.fromPoints(Vectors.view(plane, 2)), Dpp.fromEmbeddings(plane, 2))) {
            Dpp model = kernel.withScores(scores, 0).ofSize(size);
            assertThat(model.best()).isEqualTo(top);
            assertThat(model.sampler(1).sample()).isEqualTo(ascending);
            assertThat(ChainSampler.of(model, 1).sample()).isEqualTo(ascending);
            assertThat(Localization.of(model).sampler(1).sample()).isEqualTo(ascending);
            assertThat(IntStream.range(0, 300)
                            .filter(row -> model.marginals()[row] == 1)
                            .toArray())
                    .isEqualTo(ascending);
            assertThat(model.logProbability(top)).isZero();
        }
    }

    @Test
    void conditionsAndOtherScoresStillCountAtDiversityZero() {
        Dpp ranked = Dpp.fromPoints(Vectors.view(plane, 2)).withScores(scores, 0);
        Dpp given = ranked.ofSize(3).given(new int[] {byScore[200]}, new int[] {byScore[1]});
        assertThat(given.best()).containsExactly(byScore[200], byScore[0], byScore[2]);
        assertThat(given.logProbability(Arrays.copyOf(byScore, 3))).isEqualTo(Double.NEGATIVE_INFINITY);
        assertThatExceptionOfType(NoDrawException.class).isThrownBy(() -> given.ofSize(300));
        assertThat(ranked.withExpectedSize(4).best()).isEqualTo(Arrays.copyOf(byScore, 4));
        assertThat(Dpp.fromPoints(new double[][] {{1}, {2}, {4}})
                        .withScores(new double[] {3, 2.5, 0}, 0)
                        .withScores(new double[] {0, 2.5, 3}, 0)
                        .ofSize(1)
                        .best())
                .containsExactly(1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.001, 0.1, 0.5})
    void noSizeFallsBetweenTheMedianBandwidthAndANarrowerOne(double diversity) {
        Dpp model = Dpp.fromPoints(Vectors.view(plane, 2)).withScores(scores, diversity);
        for (int size = 40; size <= 120; size += 5) {
            assertThat(model.ofSize(size).best()).hasSize(size);
        }
    }

    @Test
    void aSizeDoesNotDropAnExpectedSizeInSilence() {
        Dpp rescaled =
                Dpp.fromPoints(Vectors.view(plane, 2)).withExpectedSize(5).withScores(scores, 1);
        assertThatExceptionOfType(InvalidInputException.class).isThrownBy(() -> rescaled.ofSize(3));
    }
}
