package org.tiltwalk.dpp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.Workers;
import org.tiltwalk.check.Check;
import org.tiltwalk.localize.ChainSampler;
import org.tiltwalk.localize.Localization;
import org.tiltwalk.testing.ExactLaw;

/** Every question on every kind of model, with and without a size, against enumeration. */
class EnumerationTest {
    private static final double INF = Double.POSITIVE_INFINITY;
    private static final int FIELDS = Integer.getInteger("tiltwalk.fields", 24);
    private static final double[] MILD = {0.3, -0.4, 0.1, 0.5, -0.2, 0.2};
    private static final double[] PINNED = {-INF, 0.2, INF, -0.3, 0.4, 0};

    static List<Example> examples() {
        return Example.all();
    }

    @ParameterizedTest
    @MethodSource("examples")
    void oracleIsRightUnderAnyField(Example example) {
        forEachSize(example, (dpp, law) -> {
            Oracle oracle = dpp.oracle();
            Random random = new Random(1);
            for (int f = 0; f < FIELDS; f++) {
                double[] field = field(random, f);
                if (law.tilt(field).logNormalizer() > -INF) {
                    law.assertOracle(oracle, field, 1e-10);
                } else {
                    assertThatIllegalArgumentException()
                            .as("%s of size %s", Arrays.toString(field), dpp.size())
                            .isThrownBy(() -> oracle.evaluate(new double[][] {field}, new double[1][field.length], 1));
                }
            }
        });
    }

    @ParameterizedTest
    @MethodSource("examples")
    void tiltedModelsHaveTheRightWeights(Example example) {
        forEachSize(example, (dpp, law) -> {
            Random random = new Random(2);
            assertSameLaw(dpp, law, "no field");
            for (int f = 0; f < FIELDS / 2; f++) {
                double[] field = field(random, f);
                String label = Arrays.toString(field) + " of size " + dpp.size();
                if (law.tilt(field).logNormalizer() > -INF) {
                    assertSameLaw(dpp.tilt(field), law.tilt(field), label);
                } else {
                    assertThatIllegalArgumentException().as(label).isThrownBy(() -> dpp.tilt(field));
                }
            }
        });
    }

    @ParameterizedTest
    @MethodSource("examples")
    void qualitiesTiltsAndPinsCompose(Example example) {
        double[] quality = {0.5, 2, 3, 1, 0.25, 1.5};
        ExactLaw law = ExactLaw.of(
                Example.ITEMS,
                s -> example.logWeight().applyAsDouble(s)
                        + Arrays.stream(s)
                                .mapToDouble(i -> 2 * Math.log(quality[i]))
                                .sum());
        Dpp dpp = example.dpp().withQuality(quality).tilt(MILD).tilt(PINNED).tilt(MILD);
        ExactLaw composed = law.tilt(MILD).tilt(PINNED).tilt(MILD);
        assertSameLaw(dpp, composed, "composed");
        composed.assertOracle(dpp.oracle(), MILD, 1e-10);
    }

    @ParameterizedTest
    @MethodSource("examples")
    void exactDrawsFollowTheLaw(Example example) {
        forEachSize(example, (dpp, law) -> {
            for (double[] field : List.of(MILD, PINNED, new double[] {30, 30, 29.5, 30, 30.5, -30})) {
                ExactLaw tilted = law.tilt(field);
                if (tilted.logNormalizer() > -INF) {
                    int draws =
                            example.name().equals("nearly skew") && dpp.size().isPresent() ? 150 : 3000;
                    assertThat(tilted.accepts(dpp.tilt(field).sampler(3), draws))
                            .as("%s of size %s", Arrays.toString(field), dpp.size())
                            .isTrue();
                }
            }
        });
    }

    @ParameterizedTest
    @MethodSource("examples")
    void firstDrawsFollowTheLaw(Example example) {
        assertOnlyRightLawPasses(example, dpp -> firstDraws(dpp::sampler), 1500);
    }

    @ParameterizedTest
    @MethodSource("examples")
    void laterDrawsFollowTheLaw(Example example) {
        assertOnlyRightLawPasses(example, dpp -> dpp.sampler(4).seek(100), 5000);
    }

    @ParameterizedTest
    @MethodSource("examples")
    void chainRuleFollowsTheLaw(Example example) {
        assertOnlyRightLawPasses(example, dpp -> ChainSampler.of(dpp, 5), 500);
    }

    /** An oracle may round such a chance to certainty, but must leave open no value that it would then refuse. */
    @ParameterizedTest
    @MethodSource("examples")
    void nearlyCertainItemsMisleadNoCaller(Example example) {
        forEachSize(example, (dpp, law) -> {
            for (double[] field :
                    List.of(new double[6], new double[] {15, 0, 0, 14, 0, 0}, new double[] {0, -15, 25, 0, 13, 0})) {
                Dpp strong = dpp.tilt(field);
                ExactLaw tilted = law.tilt(field);
                String label = Arrays.toString(field) + " of size " + dpp.size();
                assertThat(tilted.accepts(ChainSampler.of(strong, 7), 60))
                        .as(label)
                        .isTrue();
                assertThat(tilted.accepts(Localization.of(strong).sampler(8), 20))
                        .as(label)
                        .isTrue();
                try (Workers workers = Workers.platformThreads(1)) {
                    Check.Result result = Check.of(strong).run(() -> strong.sampler(9), 60, workers);
                    assertThat(result.impossibleDraws()).as(label).isZero();
                    assertThat(result.exceeds(0)).as(label).isFalse();
                }
                double[] against = new double[field.length];
                Arrays.setAll(against, i -> field[i] > 0 ? -INF : 0);
                if (tilted.tilt(against).logNormalizer() > -INF) {
                    tilted.assertOracle(strong.oracle(), against, 1e-10);
                }
            }
        });
    }

    @ParameterizedTest
    @MethodSource("examples")
    void localizationFollowsTheLaw(Example example) {
        assertOnlyRightLawPasses(example, dpp -> Localization.of(dpp).sampler(6), 400);
    }

    @ParameterizedTest
    @MethodSource("examples")
    void expectedSizeIsMet(Example example) {
        if (example.name().contains("projection")) {
            assertThatIllegalArgumentException().isThrownBy(() -> example.dpp().withExpectedSize(2.5));
            return;
        }
        for (double size : new double[] {2.01, 2.5, 2.999}) {
            for (double[] field : List.of(new double[Example.ITEMS], PINNED, new double[] {40, 9, 0, -20, 5, 0})) {
                assertThat(Arrays.stream(example.dpp()
                                        .tilt(field)
                                        .withExpectedSize(size)
                                        .marginals())
                                .sum())
                        .isCloseTo(size, within(1e-9));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void bestIsAPossibleDraw(Example example) {
        forEachSize(
                example,
                (dpp, law) -> assertThat(dpp.logProbability(dpp.best())).isFinite());
        Dpp pinned = example.dpp().tilt(PINNED);
        assertThat(pinned.best()).startsWith(2).doesNotContain(0);
        assertThat(pinned.logProbability(pinned.best())).isFinite();
    }

    /** Checks no size, one size and a condition, and that the test tells each from a twin with one wrong field. */
    private static void assertOnlyRightLawPasses(Example example, Function<Dpp, Sampler> method, int draws) {
        int size = example.name().equals("marginal projection") ? 3 : 2;
        double[] wrong = {0, 0, 0, 1, -1, 0};
        Dpp sized = example.dpp().ofSize(size);
        assertThat(example.law().accepts(method.apply(example.dpp()), draws)).isTrue();
        assertThat(example.law(size).accepts(method.apply(sized), draws)).isTrue();
        assertThat(example.law(size).tilt(PINNED).accepts(method.apply(sized.tilt(PINNED)), draws / 2))
                .isTrue();
        assertThat(example.law().tilt(PINNED).accepts(method.apply(example.dpp().tilt(PINNED)), draws / 2))
                .isTrue();
        assertThat(example.law(size).accepts(method.apply(sized.tilt(wrong)), draws))
                .isFalse();
    }

    /** Draw 0 of one seed after another. */
    private static Sampler firstDraws(LongFunction<Sampler> samplers) {
        return new Sampler(Example.ITEMS) {
            @Override
            protected int draw(long index, int[] into) {
                return samplers.apply(index).sample(into);
            }
        };
    }

    private static void forEachSize(Example example, BiConsumer<Dpp, ExactLaw> check) {
        check.accept(example.dpp(), example.law());
        for (int size = 0; size <= Example.ITEMS + 1; size++) {
            int fixed = size;
            ExactLaw law = example.law(size);
            if (law.logNormalizer() > -INF) {
                check.accept(example.dpp().ofSize(size), law);
            } else {
                assertThatIllegalArgumentException()
                        .as("size %d", size)
                        .isThrownBy(() -> example.dpp().ofSize(fixed));
            }
        }
    }

    private static void assertSameLaw(Dpp dpp, ExactLaw law, String label) {
        assertThat(dpp.logNormalizer()).as(label).isCloseTo(law.logNormalizer(), within(1e-10));
        assertThat(dpp.marginals()).as(label).containsExactly(law.marginals(), within(1e-10));
        double[] probabilities = law.probabilities();
        for (int mask = 0; mask < probabilities.length; mask++) {
            double logProbability = dpp.logProbability(ExactLaw.subset(mask));
            if (probabilities[mask] > 1e-300) {
                assertThat(logProbability)
                        .as("%s, subset %d", label, mask)
                        .isCloseTo(Math.log(probabilities[mask]), within(1e-10));
            } else {
                assertThat(logProbability).as("%s, subset %d", label, mask).isLessThan(-690);
            }
        }
    }

    /** In turn: mild, spread over ±30, at ±30, and at ±800; every other round has pins as well. */
    private static double[] field(Random random, int number) {
        double[] field = new double[Example.ITEMS];
        for (int i = 0; i < field.length; i++) {
            double sign = random.nextBoolean() ? 1 : -1;
            field[i] = switch (number % 4) {
                case 0 -> random.nextGaussian();
                case 1 -> 30 * sign * random.nextDouble();
                case 2 -> 30 * sign + random.nextGaussian();
                default -> 800 * sign + random.nextGaussian();
            };
            field[i] = number % 8 >= 4 && random.nextInt(3) == 0 ? sign * INF : field[i];
        }
        return field;
    }
}
