package org.tiltwalk.langevin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.SamplingException;
import org.tiltwalk.Workers;
import org.tiltwalk.langevin.potential.BatchEvaluator;
import org.tiltwalk.langevin.potential.Lanes;

/** Every way of running gives the right answer on a target with several modes, or none. */
class ModesTest {
    private static final Mixture TWO = Mixture.onLine(new double[] {0.2, 0, 1}, new double[] {0.8, 8, 1});

    private static void assertMean(Draws draws, int coordinate, double mean) {
        Summary found = draws.summary().get(coordinate);
        assertThat(found.mean()).isCloseTo(mean, within(4 * found.standardError()));
        assertThat(found.ess()).isGreaterThan(400);
    }

    /** U = Σ f(x_i) over the first {@code wells} coordinates, plus x_i² / 2 over the rest. */
    private static Potential product(int dimension, int wells, DoubleUnaryOperator f, DoubleUnaryOperator slope) {
        return Potential.of(
                dimension,
                (x, count, out) -> {
                    for (int at = 0; at < dimension * count; at++) {
                        out[at] = at < wells * count ? slope.applyAsDouble(x[at]) : x[at];
                    }
                },
                (x, count, out) -> {
                    Arrays.fill(out, 0, count, 0);
                    for (int i = 0; i < dimension; i++) {
                        for (int k = 0; k < count; k++) {
                            double at = x[i * count + k];
                            out[k] += i < wells ? f.applyAsDouble(at) : at * at / 2;
                        }
                    }
                });
    }

    /** Each well coordinate is 0.25 N(0, 1) + 0.75 N(20, 1), to within e^-50. */
    private static Potential wells(int dimension, int wells) {
        return product(
                dimension,
                wells,
                x -> Math.min(x * x / 2, (x - 20) * (x - 20) / 2 - Math.log(3)),
                x -> x < 10 - Math.log(3) / 20 ? x : x - 20);
    }

    @Test
    void aSecondModeHasItsWeight() {
        assertMean(Langevin.of(TWO.potential(1, true)).sample(1), 0, 6.4);
        assertMean(Langevin.of(TWO.potential(1, true)).simulate(1), 0, 6.4);
        assertMean(Langevin.of(TWO.potential(1, true)).start(0).chains(1).sample(1), 0, 6.4);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 5, 30, 1e4, 1e12})
    void aDoubleWellIsEvenAtAnyTemperature(double beta) {
        assertMean(Langevin.of(Potential.doubleWell()).beta(beta).sample(1), 0, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"em", "lm", "BAOAB", "ABOBA", "nhl", "line", "badodab"})
    void schemesWithABiasJumpTooAndNeedNoValue(String scheme) {
        Mixture far = Mixture.onLine(new double[] {0.2, 0, 1}, new double[] {0.8, 30, 1.5});
        assertMean(Langevin.of(far.potential(1, false)).scheme(scheme).sample(1), 0, 24);
    }

    @Test
    void neitherThreadsNorPicardChangeADraw() {
        Langevin adjusted =
                Langevin.of(TWO.potential(1, true)).chains(300).warmup(60).steps(50);
        Langevin biased =
                Langevin.of(Potential.doubleWell()).beta(30).scheme("BAOAB").steps(2000);
        double[][] alone = adjusted.simulate(1).coordinate(0);
        double[][] sequential = biased.sample(1).coordinate(0);
        try (Workers workers = Workers.platformThreads(2)) {
            assertThat(adjusted.workers(workers).simulate(1).coordinate(0)).isEqualTo(alone);
            assertThat(biased.workers(workers).picard(0).sample(1).coordinate(0))
                    .isEqualTo(sequential);
        }
    }

    @Test
    void aStartRevealsAModeThatNoSearchCouldFind() {
        Mixture needle = Mixture.onLine(new double[] {0.5, 0, 1}, new double[] {0.5, 1e9, 1});
        assertMean(
                Langevin.of(needle.potential(1, true))
                        .starts(new double[] {0}, new double[] {1e9})
                        .sample(1),
                0,
                5e8);
        assertThatThrownBy(() -> Langevin.of(needle.potential(1, true)).starts(new double[] {0}, new double[2]))
                .hasMessageContaining("2 coordinates");
    }

    @Test
    void aStartInANegligibleModeIsLeft() {
        Mixture trap = Mixture.onLine(new double[] {1e-12, 0, 1}, new double[] {1, 30, 1});
        assertMean(Langevin.of(trap.potential(1, true)).start(0).sample(1), 0, 30);
    }

    @Test
    void modesMayDifferInWidth() {
        Mixture unlike = Mixture.onLine(new double[] {0.95, 0, 1}, new double[] {0.05, 10, 0.05});
        assertThat(unlike.score(Langevin.of(unlike.potential(1, true)).sample(1)))
                .isLessThan(4);
    }

    /** Half is a normal at 0, and half a product of Laplace distributions at 15 in every coordinate. */
    @Test
    void aModeWithAKinkIsWeighedAgainstASmoothOne() {
        int dimension = 5;
        Potential smooth = product(dimension, dimension, x -> (x * x + Math.log(2 * Math.PI)) / 2, x -> x);
        Potential kinked = product(dimension, dimension, x -> Math.abs(x - 15) + Math.log(2), x -> Math.signum(x - 15));
        BatchEvaluator lower = (x, count, gradients, values) -> {
            double[] slopes = new double[dimension * count];
            double[] first = new double[count];
            double[] second = new double[count];
            smooth.energy.batch(count).evaluate(x, count, gradients, first);
            kinked.energy.batch(count).evaluate(x, count, slopes, second);
            for (int at = 0; at < slopes.length; at++) {
                gradients[at] = first[at % count] < second[at % count] ? gradients[at] : slopes[at];
            }
            for (int k = 0; values != null && k < count; k++) {
                values[k] = Math.min(first[k], second[k]);
            }
        };
        Potential both = Potential.of(
                dimension,
                (x, count, out) -> lower.evaluate(x, count, out, null),
                (x, count, out) -> lower.evaluate(x, count, new double[dimension * count], out));
        assertMean(Langevin.of(both).sample(1), 0, 7.5);
    }

    @Test
    void aSupportMayBeInPieces() {
        // Exp(1) from 0, cut to [0, 1] and [3, ∞).
        Potential cut = AdjustedTest.line(x -> x < 0 || (x > 1 && x < 3) ? Double.POSITIVE_INFINITY : x, _ -> 1);
        Draws draws = Langevin.of(cut).sample(1);
        assertMean(draws, 0, (1 - 2 / Math.E + 4 * Math.exp(-3)) / (1 - 1 / Math.E + Math.exp(-3)));
        assertThat(Arrays.stream(draws.coordinate(0)).flatMapToDouble(Arrays::stream))
                .allMatch(x -> x >= 0 && (x <= 1 || x >= 3));
    }

    @Test
    void aSecondModeIsFoundInOverAThousandDimensions() {
        assertMean(Langevin.of(wells(1100, 1)).warmup(100).steps(200).sample(1), 0, 15);
    }

    @Test
    void sixteenModesAreWeighedAndAThousandAreRefused() {
        Draws draws = Langevin.of(wells(4, 4)).sample(1);
        for (int i = 0; i < 4; i++) {
            assertMean(draws, i, 15);
        }
        assertThatThrownBy(() -> Langevin.of(wells(10, 10)).steps(100).sample(1))
                .isInstanceOf(SamplingException.class)
                .hasMessageContaining("cannot jump");
        assertThatThrownBy(
                        () -> Langevin.of(wells(10, 10)).chains(1).steps(1000).sample(1))
                .isInstanceOf(SamplingException.class);
    }

    @ParameterizedTest
    @ValueSource(doubles = {4, 30})
    void aRingIsCovered(double radius) {
        Potential ring = Potential.of(
                2,
                (x, count, out) -> {
                    for (int at = 0; at < 2 * count; at++) {
                        out[at] = x[at] * (1 - radius / Math.hypot(x[at % count], x[count + at % count]));
                    }
                },
                (x, count, out) -> {
                    for (int k = 0; k < count; k++) {
                        out[k] = Math.pow(Math.hypot(x[k], x[count + k]) - radius, 2) / 2;
                    }
                });
        Draws draws = Langevin.of(ring).start(1, 0).sample(1);
        assertMean(draws, 0, 0);
        assertThat(Truth.score(draws, 1, y -> y * y, (radius * radius + 3) / 2)).isLessThan(4);
    }

    /** U = -z² on the unit sphere has a mode at each pole. */
    @Test
    void modesOnASurfaceAreCrossedOrRefused() {
        Potential poles = Potential.onSurface(
                (x, count, out) -> {
                    for (int at = 0; at < 3 * count; at++) {
                        out[at] = at < 2 * count ? 0 : -2 * x[at];
                    }
                },
                (x, count, out) -> {
                    for (int k = 0; k < count; k++) {
                        out[k] = -x[2 * count + k] * x[2 * count + k];
                    }
                },
                (x, count, out) -> System.arraycopy(x, 0, out, 0, 3 * count),
                (x, count, out) -> {
                    for (int k = 0; k < count; k++) {
                        out[k] = (Lanes.square(x, k, 3, count) - 1) / 2;
                    }
                },
                new double[] {0, 0, 1});
        assertMean(Langevin.of(poles).beta(2).sample(1), 2, 0);
        Langevin cold = Langevin.of(poles).beta(50).warmup(50).steps(100);
        assertThatThrownBy(() -> cold.sample(1)).hasMessageContaining("cannot jump");
        assertThatThrownBy(() -> cold.start(0, 0, 1).sample(1)).hasMessageContaining("no chain reached");
    }

    @Test
    void theSearchCostsAtMostTwiceTheRunAndADeclarationSkipsIt() {
        AtomicLong gradients = new AtomicLong();
        Potential normal = product(10, 1, x -> x * x / 2, x -> {
            gradients.incrementAndGet();
            return x;
        });
        assertThat(normal.isUnimodal()).isFalse();
        double[][] declared = Langevin.of(normal.unimodal()).sample(1).coordinate(0);
        long without = gradients.getAndSet(0);
        assertThat(Langevin.of(normal).sample(1).coordinate(0)).isEqualTo(declared);
        assertThat(gradients.get()).isBetween(without + 1000, without * 3);
    }

    @Test
    void adviceNamesOnlySettingsThatServe() {
        Potential noValue = TWO.potential(1, false);
        assertThatThrownBy(() -> Langevin.of(noValue).scheme("em").step(5).sample(1))
                .hasMessageEndingWith("try a smaller step");
        assertThatThrownBy(() -> Langevin.of(wells(2, 0))
                        .scheme("nhl")
                        .step(1e-6)
                        .steps(100)
                        .sample(1))
                .hasMessageEndingWith("another step size");
    }
}
