package org.tiltwalk.localize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tiltwalk.Distribution;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.Workers;
import org.tiltwalk.check.Coupling;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.testing.ExactLaw;

/** Targets past enumeration, whose oracles and laws have closed forms. */
class LargeTargetsTest {
    private static final Workers ONE = Workers.platformThreads(1);

    /** Set it to some thousands to see errors as small as the finest tolerance. */
    private static final int DRAWS = Integer.getInteger("tiltwalk.paths", 200);

    /** The exact flow ends in the upper mode just when Σ u(0) / √n is above the normal law's quantile for 0.2. */
    @Tag("slow")
    @Test
    void twoFarModesGetTheirWeightsAtEachTolerance() {
        int n = 2000;
        double[] start = new double[n];
        for (double tolerance : new double[] {0.1, 0.01, 0.003}) {
            for (Localization method : solvers(new TwoModes(n), tolerance)) {
                Sampler sampler = method.sampler(3);
                int misplaced = 0;
                for (int draw = 0; draw < DRAWS; draw++) {
                    new Rng(3).start(draw, 0).gaussians(start, n);
                    boolean upper = Arrays.stream(start).sum() / Math.sqrt(n) > -0.841621;
                    misplaced += sampler.sample().length == (upper ? n : 0) ? 0 : 1;
                }
                assertThat(misplaced).isLessThanOrEqualTo((int) Math.ceil(tolerance * DRAWS));
            }
        }
    }

    @Tag("slow")
    @Test
    void curieWeissHasItsLawOfMagnetizations() {
        ProductMixture model = ProductMixture.curieWeiss(100, 1.5);
        assertMeetsTolerances(model, model::posterior, false);
    }

    @Test
    void aMixtureOfProductsHasItsWeights() {
        ProductMixture model = ProductMixture.random(8, 120, new Random(1));
        assertMeetsTolerances(model, model::posterior, true);
    }

    @Test
    void parityBlocksStayInTheirSupportWithTheirLaw() {
        ParityBlocks model = new ParityBlocks(120);
        assertMeetsTolerances(model, model::blockLaw, false);
        Sampler sampler = Localization.of(model).sampler(1);
        long[] counts = new long[8];
        for (int draw = 0; draw < 200; draw++) {
            int[] blocks = new int[40];
            Arrays.stream(sampler.sample()).forEach(item -> blocks[item / 3] |= 1 << item % 3);
            Arrays.stream(blocks).forEach(pattern -> counts[pattern]++);
        }
        assertThat(ExactLaw.chiSquareAccepts(counts, model.blockLaw(new double[120])))
                .isTrue();
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource
    void aReferenceRunSharesTheNoiseAndTellsACoarseRunFromAFineOne(Integrator integrator) {
        HardTarget target = HardTarget.number(2);
        Localization fine =
                Localization.of(target.distribution()).scheme(integrator).steps(200);
        assertThat(bound(fine)).isLessThan(0.04);
        Localization coarse = fine.grid(16, 1);
        assertThat(bound(coarse))
                .isGreaterThan(target.law().excessTotalVariation(coarse.sampler(1), 4000))
                .isGreaterThan(0.04);
        assertThat(target.law().accepts(coarse.referenceSampler(1), 1500)).isTrue();
    }

    @Test
    void theBoundIsClopperAndPearsons() {
        assertThat(new Coupling(100, 0).upperBound()).isCloseTo(1 - Math.pow(0.05, 0.01), within(1e-9));
        assertThat(new Coupling(1000, 10).upperBound()).isCloseTo(0.0169, within(1e-4));
        assertThat(new Coupling(5, 5).upperBound()).isOne();
    }

    @Test
    void aPathEndsInItsDrawWithMeansNearItsSigns() {
        Distribution model = Distributions.fromOracles(120, () -> new ParityBlocks(120));
        for (Localization method : List.of(
                Localization.of(model), Localization.of(model).picard(ONE).window(4))) {
            LocalizationPath path = method.path(5, 3);
            assertThat(path.draw()).isEqualTo(method.sampler(5).seek(3).sample());
            assertThat(path.field(0)).containsOnly(0);
            assertThat(IntStream.range(0, path.points()).mapToDouble(path::time).toArray())
                    .isSorted();
            assertThat(Arrays.stream(path.means(path.points() - 1))
                            .map(Math::abs)
                            .average()
                            .orElseThrow())
                    .isGreaterThan(0.95);
        }
    }

    private static double bound(Localization method) {
        return Coupling.run(() -> method.sampler(1), () -> method.referenceSampler(1), 400, ONE)
                .upperBound();
    }

    private static List<Localization> solvers(Oracle oracle, double tolerance) {
        Localization method = Localization.of(oracle).tolerance(tolerance);
        return ToleranceTest.WINDOWS.stream().map(method.picard(ONE)::window).toList();
    }

    /**
     * The law of a statistic, averaged over the paths' ends, against that of far finer paths from the same starts. A
     * path that ends in another mode moves the average by a whole draw, which {@code jumpy} allows for.
     */
    private static void assertMeetsTolerances(Oracle oracle, Function<double[], double[]> law, boolean jumpy) {
        double[] fine = meanLaw(Localization.of(oracle).tolerance(1e-5), law);
        for (double tolerance : new double[] {0.1, 0.01, 0.003}) {
            for (Localization method : solvers(oracle, tolerance)) {
                double error = HardTarget.totalVariation(meanLaw(method, law), fine);
                if (Integer.getInteger("tiltwalk.paths") != null) {
                    System.out.println("share " + error / tolerance + " at " + tolerance + " of " + oracle.items());
                }
                assertThat(error).isLessThan(tolerance + (jumpy ? 3.0 : 1.0) / DRAWS);
            }
        }
    }

    private static double[] meanLaw(Localization method, Function<double[], double[]> law) {
        PathSampler paths = method.pathSampler(7);
        double[] mean = new double[law.apply(paths.solve(0)).length];
        for (int draw = 0; draw < DRAWS; draw++) {
            double[] one = law.apply(paths.solve(draw));
            Arrays.setAll(mean, k -> mean[k] + one[k] / DRAWS);
        }
        return mean;
    }

    /** Blocks of three items, of which an odd number are in. Any two items are independent. */
    private record ParityBlocks(int items) implements Oracle {
        @Override
        public void evaluate(double[][] fields, double[][] halfLogOdds, int count) {
            for (int f = 0; f < count; f++) {
                for (int i = 0; i < items; i++) {
                    double a = Math.tanh(fields[f][i - i % 3 + (i + 1) % 3]);
                    double b = Math.tanh(fields[f][i - i % 3 + (i + 2) % 3]);
                    halfLogOdds[f][i] = fields[f][i] + Math.log((1 + a * b) / (1 - a * b)) / 2;
                }
            }
        }

        /** The law of a block's pattern under a finite field, averaged over the blocks. */
        double[] blockLaw(double[] field) {
            double[] law = new double[8];
            for (int first = 0; first < items; first += 3) {
                double[] weights = new double[8];
                for (int pattern : new int[] {1, 2, 4, 7}) {
                    weights[pattern] = 1;
                    for (int k = 0; k < 3; k++) {
                        weights[pattern] *=
                                LogSpace.probability((pattern >> k & 1) == 1 ? field[first + k] : -field[first + k]);
                    }
                }
                double total = Arrays.stream(weights).sum() * items / 3;
                Arrays.setAll(law, pattern -> law[pattern] + weights[pattern] / total);
            }
            return law;
        }
    }
}
