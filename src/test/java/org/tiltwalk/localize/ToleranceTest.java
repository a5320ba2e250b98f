package org.tiltwalk.localize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tiltwalk.Sampler;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.random.Rng;

/** Run {@code ./verify --all -Dtest.flags=-Dtiltwalk.targets=30} for five targets of each hard kind. */
class ToleranceTest {
    /** A window of 1 is the sequential solver. */
    static final List<Integer> WINDOWS = List.of(1, 2, 4, 12);

    private static final Workers ONE = Workers.platformThreads(1);

    /** One path that ends in another mode adds 1 / paths to the error, so a run over many targets needs more paths. */
    private static final int EFFORT = Integer.getInteger("tiltwalk.targets") == null ? 1 : 20;

    static Stream<HardTarget> targets() {
        return IntStream.range(0, Integer.getInteger("tiltwalk.targets", HardTarget.KINDS))
                .mapToObj(HardTarget::number);
    }

    @ParameterizedTest
    @MethodSource("targets")
    void bothFlowsMeetEachToleranceInEachWindow(HardTarget target) {
        for (Integrator integrator : List.of(Integrator.CAVITY, Integrator.FLOW)) {
            assertMeetsTolerances(target, Localization.of(target.distribution()).scheme(integrator), 500 * EFFORT);
        }
    }

    static Stream<HardTarget> largerTargets() {
        return IntStream.range(0, Integer.getInteger("tiltwalk.targets", HardTarget.KINDS))
                .mapToObj(number ->
                        HardTarget.number(number, number % 6 == 2 ? 16 : 12 + number / 6 % 5 + number % 6 / 5));
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("largerTargets")
    void theDefaultMeetsEachToleranceOnTwelveToSixteenItems(HardTarget target) {
        assertMeetsTolerances(target, Localization.of(target.distribution()), 100 * EFFORT);
    }

    private static void assertMeetsTolerances(HardTarget target, Localization method, int draws) {
        double[] fine = target.meanFinishLaw(
                Localization.of(target.distribution()).scheme(Integrator.FLOW).steps(24), draws);
        for (double tolerance : new double[] {0.1, 0.01, 0.003}) {
            for (int window : WINDOWS) {
                Localization solved = method.picard(ONE).window(window);
                double error =
                        HardTarget.totalVariation(target.meanFinishLaw(solved.tolerance(tolerance), draws), fine);
                if (Integer.getInteger("tiltwalk.targets") != null) {
                    System.out.println("share " + error / tolerance + " at " + tolerance + " in a window of " + window
                            + " " + target);
                }
                assertThat(error)
                        .as("%s at %s, window %d", target, tolerance, window)
                        .isLessThan(tolerance);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("targets")
    void drawsMatchEnumerationAndThePathDoesTheWork(HardTarget target) {
        int draws = 40_000;
        Sampler sampler =
                Localization.of(target.distribution()).tolerance(0.003).sampler(1);
        assertThat(target.law().accepts(sampler, draws)).isTrue();
        assertThat(sampler.cost().finishCalls()).isLessThan(3L * draws);
    }

    @Test
    void thoseTestsRejectAPathThatIsTooCoarse() {
        HardTarget target = HardTarget.number(2);
        Localization coarse =
                Localization.of(target.distribution()).scheme(Integrator.FLOW).grid(16, 1);
        assertThat(target.flowError(coarse, 500)).isGreaterThan(0.01);
        assertThat(target.law().accepts(coarse.sampler(1), 40_000)).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void everySchemeMeetsItsTolerance(Integrator integrator) {
        targets().forEach(target -> {
            Sampler sampler = Localization.of(target.distribution())
                    .scheme(integrator)
                    .tolerance(0.03)
                    .sampler(2);
            assertThat(target.law().excessTotalVariation(sampler, 10_000))
                    .as("%s", target)
                    .isLessThan(0.03);
        });
    }

    /** The exact flow ends in the upper mode just when Σ u(0) / √n is above the normal law's quantile for 0.2. */
    @Tag("slow")
    @ParameterizedTest
    @FieldSource("WINDOWS")
    void twoModesAThousandFlipsApartKeepTheirWeights(int window) {
        int n = 1000;
        int draws = 2000;
        Localization method = Localization.of(new TwoModes(n));
        Sampler sampler = method.picard(ONE).window(window).sampler(3);
        double[] start = new double[n];
        int upper = 0;
        int misplaced = 0;
        for (int draw = 0; draw < draws; draw++) {
            int size = sampler.sample().length;
            assertThat(size).isIn(0, n);
            new Rng(3).start(draw, 0).gaussians(start, n);
            upper += size / n;
            misplaced += (size == n) == Arrays.stream(start).sum() / Math.sqrt(n) > -0.841621 ? 0 : 1;
        }
        assertThat((double) misplaced / draws).isLessThan(0.01);
        assertThat((double) upper / draws).isCloseTo(0.8, within(0.03));
    }

    @Tag("slow")
    @Test
    void theTextbookAlgorithmWorksButNotAtItsStatedHorizon() {
        HardTarget target = HardTarget.sixItemDpp(1);
        Localization textbook =
                Localization.of(target.distribution()).scheme(Integrator.EULER).finish(Localization.Finish.SIGN);
        assertThat(target.law()
                        .excessTotalVariation(textbook.picard(ONE).window(128).sampler(4), 10_000))
                .isLessThan(0.02);
        double horizon = Math.pow(0.02 / 6, 2);
        assertThat(target.law()
                        .excessTotalVariation(
                                textbook.grid(horizon / 4, 4).sweeps(4).sampler(4), 10_000))
                .isGreaterThan(0.2);
    }

    @Test
    void aSixItemDppTakesFewCalls() {
        Sampler sampler =
                Localization.of(HardTarget.sixItemDpp(2).distribution()).sampler(5);
        IntStream.range(0, 1000).forEach(draw -> sampler.sample());
        assertThat(sampler.cost().oracleCalls()).isLessThan(7_000);
        assertThat(sampler.cost().rounds()).isEqualTo(sampler.cost().oracleCalls());
    }
}
