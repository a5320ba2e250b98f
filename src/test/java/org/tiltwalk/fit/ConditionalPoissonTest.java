package org.tiltwalk.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Sampler;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.internal.PairMatrix;
import org.tiltwalk.testing.ExactLaw;

class ConditionalPoissonTest {
    private static ExactLaw law(double[] logWeights, int size) {
        return ExactLaw.of(
                logWeights.length,
                draw -> size >= 0 && draw.length != size
                        ? Double.NEGATIVE_INFINITY
                        : Arrays.stream(draw).mapToDouble(i -> logWeights[i]).sum());
    }

    @Test
    void everyAnswerMatchesEnumerationHoweverFarTheWeightsSpread() {
        Random random = new Random(1);
        for (int trial = 0; trial < 120; trial++) {
            double[] logWeights = FitTest.normal(random, 7, new double[] {0, 1, 10, 100, 3000}[trial % 5]);
            double[] field = FitTest.normal(random, 7, trial % 2);
            int size = trial % 9 - 1;
            field[1] = size != 0 && trial % 4 == 1 ? Double.POSITIVE_INFINITY : field[1];
            field[4] = size != 7 && trial % 7 == 1 ? Double.NEGATIVE_INFINITY : field[4];
            ConditionalPoisson free = ConditionalPoisson.fromLogWeights(logWeights);
            ConditionalPoisson base = size < 0 ? free : free.ofSize(size);
            ConditionalPoisson model = base.tilt(field);
            ExactLaw law = law(logWeights, size).tilt(field);
            double[] probabilities = law.probabilities();
            law(logWeights, size).assertOracle(base.oracle(), field, 1e-11);
            assertThat(model.logNormalizer()).isCloseTo(law.logNormalizer(), within(1e-10));
            assertThat(Math.exp(model.logProbability(model.best())))
                    .isCloseTo(Arrays.stream(probabilities).max().orElseThrow(), within(1e-11));
            double[][] pairs = new double[7][7];
            for (int mask = 0; mask < probabilities.length; mask++) {
                int[] draw = ExactLaw.subset(mask);
                assertThat(Math.exp(model.logProbability(draw))).isCloseTo(probabilities[mask], within(1e-11));
                for (int i : draw) {
                    for (int j : draw) {
                        pairs[i][j] += probabilities[mask];
                    }
                }
            }
            for (int i = 0; i < 7; i++) {
                assertThat(model.pairMarginals()[i]).containsExactly(pairs[i], within(1e-11));
            }
            assertThat(law.staysInSupport(model.sampler(1), 20)).isTrue();
        }
    }

    @Test
    void drawsFollowTheLawAndAWrongOneIsRejected() {
        double[] logWeights = FitTest.normal(new Random(2), 18, 1);
        ConditionalPoisson model = ConditionalPoisson.fromLogWeights(logWeights);
        double[] pins = new double[18];
        pins[5] = Double.POSITIVE_INFINITY;
        ExactLaw law = law(logWeights, 4).tilt(pins);
        assertThat(law.accepts(model.ofSize(4).tilt(pins).sampler(1), 100_000)).isTrue();
        pins[17] = 0.2;
        assertThat(law.accepts(model.ofSize(4).tilt(pins).sampler(1), 100_000)).isFalse();
        double[] few = Arrays.copyOf(logWeights, 6);
        assertThat(law(few, -1).accepts(ConditionalPoisson.fromLogWeights(few).sampler(1), 20_000))
                .isTrue();
    }

    /** The textbook recurrence for ln e_k, in O(nk). */
    private static double logSymmetricSum(double[] logWeights, int size) {
        double[] sums = new double[size + 1];
        Arrays.fill(sums, 1, size + 1, Double.NEGATIVE_INFINITY);
        for (double logWeight : logWeights) {
            for (int k = size; k > 0; k--) {
                sums[k] = LogSpace.add(sums[k], sums[k - 1] + logWeight);
            }
        }
        return sums[size];
    }

    @Test
    void aLargerFrameMatchesTheRecurrence() {
        Random random = new Random(3);
        for (double deviation : new double[] {0, 0.01, 2, 30}) {
            for (int size : new int[] {2, 150, 297}) {
                double[] logWeights = FitTest.normal(random, 300, deviation);
                ConditionalPoisson model =
                        ConditionalPoisson.fromLogWeights(logWeights).ofSize(size);
                double total = logSymmetricSum(logWeights, size);
                double first = logWeights[0] + logSymmetricSum(Arrays.copyOfRange(logWeights, 1, 300), size - 1);
                assertThat(model.logNormalizer()).isCloseTo(total, within(1e-9));
                assertThat(Math.log(model.marginals()[0])).isCloseTo(first - total, within(1e-9));
                double[][] pairs = model.pairMarginals();
                double[][] pinned = PairMatrix.byPinning(model);
                double[] counts = new double[300];
                Sampler sampler = model.sampler(1);
                IntStream.range(0, 2000)
                        .forEach(_ -> Arrays.stream(sampler.sample()).forEach(i -> counts[i] += 1 / 2000.0));
                assertThat(counts).containsExactly(model.marginals(), within(0.06));
                for (int i = 0; i < 300; i += 7) {
                    assertThat(pairs[i]).containsExactly(pinned[i], within(1e-11));
                }
            }
        }
    }

    @Test
    void theHorvitzThompsonEstimateAndItsVarianceEstimateAreUnbiased() {
        double[] inclusion = {0.1, 0.15, 0.25, 0.4, 0.5, 0.6, 1, 0.3, 0.7};
        double[] values = {3, 1, 4, 11, 5, 9, 26, 5, 13};
        ConditionalPoisson frame = ConditionalPoisson.of(9).ofSize(4);
        ConditionalPoisson design =
                frame.tilt(Fit.toMarginals(frame, inclusion, 1e-12).field());
        double[][] pairs = design.pairMarginals();
        double total = Arrays.stream(values).sum();
        double mean = 0;
        double variance = 0;
        double meanVarianceEstimate = 0;
        for (int mask = 0; mask < 1 << 9; mask++) {
            int[] sample = ExactLaw.subset(mask);
            double probability = Math.exp(design.logProbability(sample));
            double estimate = Arrays.stream(sample)
                    .mapToDouble(i -> values[i] / inclusion[i])
                    .sum();
            mean += probability * estimate;
            variance += probability * Math.pow(estimate - total, 2);
            for (int i : sample) {
                for (int j : sample) {
                    double difference = values[i] / inclusion[i] - values[j] / inclusion[j];
                    meanVarianceEstimate +=
                            probability * (inclusion[i] * inclusion[j] / pairs[i][j] - 1) * difference * difference / 2;
                }
            }
        }
        assertThat(mean).isCloseTo(total, within(1e-8));
        assertThat(variance).isGreaterThan(10).isCloseTo(meanVarianceEstimate, within(1e-7));
    }

    @Test
    void anExpectedSizeIsMetAndBadInputIsRefused() {
        ConditionalPoisson model = ConditionalPoisson.of(4).withQuality(new double[] {1e-100, 2, 0, 1e100});
        assertThat(Arrays.stream(model.withExpectedSize(2.5).marginals()).sum()).isCloseTo(2.5, within(1e-10));
        assertThatThrownBy(() -> model.ofSize(4)).hasMessageContaining("only 3");
        assertThatThrownBy(() -> model.withExpectedSize(3)).isInstanceOf(InvalidInputException.class);
        assertThatThrownBy(() -> ConditionalPoisson.of(1_000_000).pairMarginals())
                .hasMessageContaining("memory");
    }

    @Test
    @Tag("slow")
    void aThousandOfAMillionAreFittedAndDrawnAlikeOnAnyThreads() {
        double[] sizes = Arrays.stream(FitTest.normal(new Random(1), 1_000_000, 1))
                .map(Math::exp)
                .toArray();
        double total = Arrays.stream(sizes).sum();
        double[] targets = Arrays.stream(sizes).map(size -> 1000 * size / total).toArray();
        ConditionalPoisson frame = ConditionalPoisson.of(targets.length).ofSize(1000);
        Fit fit = Fit.toMarginals(frame, targets);
        assertThat(fit.error()).isLessThan(1e-6);
        assertThat(fit.oracleCalls()).isLessThan(7);
        assertThat(frame.tilt(fit.field()).sampler(1).sample())
                .hasSize(1000)
                .isSorted()
                .doesNotHaveDuplicates();
        try (Workers workers = Workers.platformThreads(3)) {
            assertThat(Arrays.equals(
                            workers.call(() -> Fit.toMarginals(frame, targets)).field(), fit.field()))
                    .isTrue();
        }
    }
}
