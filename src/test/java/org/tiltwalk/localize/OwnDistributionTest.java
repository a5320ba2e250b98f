package org.tiltwalk.localize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.Distribution;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.SamplingException;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.localize.oracle.CheckedOracle;
import org.tiltwalk.testing.ExactLaw;

class OwnDistributionTest {
    private static final double PIN = Double.POSITIVE_INFINITY;
    private static final HardTarget TARGET =
            HardTarget.of("two of four", 4, subset -> subset.length == 2 ? 0.5 * subset[0] : -PIN);
    private static final ExactLaw LAW = TARGET.law();

    static Stream<Distribution> forms() {
        return Stream.of(
                TARGET.distribution(),
                Distributions.fromLogLaplace(4, field -> LAW.tilt(field).logNormalizer()),
                Distributions.fromMeans(4, (field, means) -> {
                    double[] marginals = LAW.tilt(field).marginals();
                    Arrays.setAll(means, i -> 2 * marginals[i] - 1);
                }));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void everyFormGivesTheOracleAndBothSamplers(Distribution distribution) {
        for (double[] field : new double[][] {{0, 0, 0, 0}, {30, -30, 2, 30}, {PIN, 0.3, -PIN, -8}}) {
            LAW.assertOracle(distribution.oracle(), field, 1e-10);
        }
        assertThat(LAW.accepts(Localization.of(distribution).sampler(1), 3000)).isTrue();
        ExactLaw given = LAW.tilt(new double[] {0, PIN, 0, 0});
        Distribution conditioned = distribution.given(new int[] {1}, new int[0]);
        assertThat(given.accepts(ChainSampler.of(conditioned, 1), 3000)).isTrue();
        assertThat(given.accepts(Localization.of(conditioned).sampler(1), 3000)).isTrue();
        assertThat(given.accepts(ChainSampler.of(conditioned.tilt(new double[] {0.2, 0, 0, 0}), 1), 3000))
                .isFalse();
    }

    @Test
    void logWeightsOnManyItemsEqualEnumeration() {
        Random random = new Random(1);
        HardTarget target = HardTarget.of("wide", 13, subset -> Math.sin(Arrays.hashCode(subset)) * 5);
        target.law()
                .assertOracle(
                        target.distribution().oracle(),
                        random.doubles(13, -3, 3).toArray(),
                        1e-10);
        assertThatThrownBy(() -> Distributions.fromLogWeights(25, subset -> 0)).hasMessageContaining("up to 24");
    }

    /** With no path at all, every branch of the finish is at work. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.8, 1.5})
    void theFinishIsExactForAnyTilt(double size) {
        HardTarget target = HardTarget.sixItemDpp(4);
        double[] tilt = {size, -size, size, size, -size, -size};
        CheckedOracle oracle = new CheckedOracle(target.distribution().oracle());

        Sampler sampler = new Sampler(6) {
            @Override
            protected int draw(long index, int[] into) {
                double[] field = tilt.clone();
                double[] answer = new double[6];
                Reveal finish = new Reveal(field, answer);
                Rng rng = new Rng(1).start(index, 0);
                do {
                    oracle.evaluate(field, answer);
                } while (finish.request(rng));
                return PathDraw.positives(answer, into);
            }
        };
        assertThat(target.law().tilt(tilt).accepts(sampler, 60_000)).isTrue();
        tilt[0] += 0.2;
        assertThat(target.law()
                        .tilt(tilt.clone())
                        .tilt(new double[] {-0.2, 0, 0, 0, 0, 0})
                        .accepts(sampler, 60_000))
                .isFalse();
    }

    @Test
    void aHopelessPathStaysInTheSupportUnlessItEndsInSigns() {
        Localization hopeless =
                Localization.of(TARGET.distribution()).scheme(Integrator.EULER).grid(0.01, 2);
        assertThat(LAW.staysInSupport(hopeless.sampler(1), 5000)).isTrue();
        assertThat(LAW.staysInSupport(hopeless.finish(Localization.Finish.SIGN).sampler(1), 5000))
                .isFalse();
    }

    private record Faulty(int items, String fault) implements Oracle {
        @Override
        public void evaluate(double[][] fields, double[][] halfLogOdds, int count) {
            for (int f = 0; f < count; f++) {
                if (fields[f][0] == 0) {
                    Arrays.fill(halfLogOdds[f], 0);
                } else if (fault.equals("throws")) {
                    throw new ArithmeticException("no luck");
                } else if (!fault.equals("silent")) {
                    Arrays.fill(halfLogOdds[f], fault.equals("NaN") ? Double.NaN : 0);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"throws", "NaN", "silent", "ignores pins"})
    void aFaultyOracleStopsTheDrawAndIsNamed(String fault) {
        try (Workers workers = Workers.platformThreads(2)) {
            Localization method = Localization.of(new Faulty(5, fault));
            for (Localization solved : new Localization[] {method, method.picard(workers)}) {
                assertThatThrownBy(() -> solved.sampler(1).sample())
                        .isInstanceOf(SamplingException.class)
                        .hasMessageContaining("Faulty[");
            }
        }
    }

    @Test
    void anImpossibleMeanOrTransformIsRefused() {
        assertThatThrownBy(() -> ChainSampler.of(
                                Distributions.fromMeans(2, (field, means) -> Arrays.fill(means, 1.5)), 1)
                        .sample())
                .isInstanceOf(SamplingException.class)
                .hasMessageContainingAll("OwnDistributionTest", "1.5");
        assertThatThrownBy(() -> Distributions.fromLogLaplace(1, field -> Math.log(Math.cosh(field[0])))
                        .marginals())
                .hasMessageContaining("leave out its term");
    }

    @Test
    void optionsAreChecked() {
        Localization method = Localization.of(TARGET.distribution());
        assertThatThrownBy(() -> method.tolerance(Double.NaN)).hasMessageContaining("tolerance");
        assertThatThrownBy(() -> method.grid(-1, 4)).hasMessageContaining("step");
        assertThatThrownBy(() -> method.scheme(Integrator.EULER).tolerance(1e-9).sampler(1))
                .hasMessageContaining("at most");
        assertThat(Localization.of(Distributions.fromLogWeights(0, subset -> 0))
                        .sampler(1)
                        .sample())
                .isEmpty();
    }
}
