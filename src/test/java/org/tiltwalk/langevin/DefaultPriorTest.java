package org.tiltwalk.langevin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.regression.OLSMultipleLinearRegression;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DefaultPriorTest {
    private static final double[] SCALES = {1e-9, -1, 37, 1e12};
    private static final double[] ORIGINS = {0, -2000, 1e7};

    private static List<Summary> summary(Potential potential) {
        return Langevin.of(potential).sample(1).summary();
    }

    /** The columns are a normal one, a multiple of it, a year less 2018, and that year's square. */
    private static Regression yearly(Random random, boolean logistic) {
        double[] features = new double[4 * 80];
        double[] response = new double[80];
        for (int row = 0; row < 80; row++) {
            double x = random.nextGaussian();
            double year = row % 8 - 3;
            System.arraycopy(new double[] {x, x / 4, year, year * year}, 0, features, 4 * row, 4);
            double y = x + 0.3 * year - 0.1 * year * year + 1.5 * random.nextGaussian();
            response[row] = logistic ? (y > 0 ? 1 : 0) : y;
        }
        return Regression.of(features, response);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void unitsAndOriginsChangeTheAnswerOnlyByThemselves(boolean logistic) {
        for (int seed = 0; seed < 8; seed++) {
            Random random = new Random(seed);
            Regression plain = yearly(random, logistic);
            double[] scales =
                    random.ints(5, 0, SCALES.length).mapToDouble(i -> SCALES[i]).toArray();
            double[] origins = random.ints(5, 0, ORIGINS.length)
                    .mapToDouble(i -> ORIGINS[i])
                    .toArray();
            double unit = logistic ? 1 : scales[4];
            double zero = logistic ? 0 : origins[4];
            double[] features = plain.features.clone();
            for (int at = 0; at < features.length; at += 4) {
                features[at + 2] += 2018;
                features[at + 3] = features[at + 2] * features[at + 2];
            }
            Arrays.setAll(features, at -> (features[at] + origins[at % 4]) * scales[at % 4]);
            Regression moved = Regression.of(
                    features,
                    Arrays.stream(plain.response).map(y -> (y + zero) * unit).toArray());
            assertThat(moved.indistinguishable()).containsExactly(List.of("x0", "x1"));

            List<Summary> expected = summary(logistic ? plain.logistic() : plain.linear());
            Draws draws =
                    Langevin.of(logistic ? moved.logistic() : moved.linear()).sample(2);
            double[][] back = new double[5][draws.chains() * draws.length()];
            for (int n = 0; n < back[0].length; n++) {
                back[0][n] = draws.get(n % draws.chains(), n / draws.chains(), 0) / unit - zero;
                for (int j = 0; j < 4; j++) {
                    back[1 + j][n] = draws.get(n % draws.chains(), n / draws.chains(), 1 + j) * scales[j] / unit;
                    back[0][n] += back[1 + j][n] * origins[j];
                }
                back[0][n] += 2018 * back[3][n] + 2018 * 2018 * back[4][n];
                back[3][n] += 2 * 2018 * back[4][n];
            }
            for (int i = 0; i < 5; i++) {
                Summary row = expected.get(i);
                assertThat(StatUtils.mean(back[i]))
                        .as("seed %d, %s", seed, row)
                        .isCloseTo(row.mean(), within(0.09 * row.sd()));
                assertThat(Math.sqrt(StatUtils.variance(back[i]))).isCloseTo(row.sd(), withinPercentage(7));
            }
        }
    }

    @Test
    void aYearBesideItsSquareMatchesLeastSquares() {
        Random random = new Random(1);
        double[][] rows = IntStream.range(1990, 2020)
                .mapToObj(year -> new double[] {year, year * year})
                .toArray(double[][]::new);
        double[] response = Arrays.stream(rows)
                .mapToDouble(row -> Math.pow(row[0] - 2003, 2) + 20 * random.nextGaussian())
                .toArray();
        OLSMultipleLinearRegression fit = new OLSMultipleLinearRegression();
        fit.newSampleData(response, rows);
        List<Summary> found = summary(Regression.of(
                        Arrays.stream(rows).flatMapToDouble(Arrays::stream).toArray(), response)
                .linear());
        for (int i = 0; i < 3; i++) {
            assertThat(found.get(i).mean())
                    .isCloseTo(
                            fit.estimateRegressionParameters()[i],
                            within(fit.estimateRegressionParametersStandardErrors()[i] / 4));
        }
    }

    /** With known noise the posterior is normal: least squares, shrunk by 1 / (1 + σ² / (n (2.5 sd(y))²)). */
    @Test
    void linearMatchesTheClosedFormAndItsQuantiles() {
        Regression table = Regression.of(new double[] {9, 11}, new double[] {97, 103});
        double shrinkage = 1 / (1 + 9.0 / (2 * 7.5 * 7.5));
        double variance = shrinkage * 9 / 2;
        Draws right = Langevin.of(table.linear(3)).chains(256).sample(1);
        assertThat(Truth.score(right, 1, x -> x, 3 * shrinkage)).isLessThan(4);
        assertThat(Truth.score(right, 0, x -> x, 100 - 30 * shrinkage)).isLessThan(4);
        assertThat(Truth.score(right, 1, x -> Math.pow(x - 3 * shrinkage, 2), variance))
                .isLessThan(4);
        Summary slope = right.summary().get(1);
        assertThat(slope.lower()).isCloseTo(3 * shrinkage - 1.96 * Math.sqrt(variance), within(0.08));
        assertThat(slope.median()).isCloseTo(3 * shrinkage, within(0.04));
        assertThat(slope.upper()).isCloseTo(3 * shrinkage + 1.96 * Math.sqrt(variance), within(0.08));
        Draws flat = Langevin.of(table.priorScale(1e6).linear(3)).chains(256).sample(1);
        assertThat(Truth.score(flat, 1, x -> x, 3 * shrinkage)).isGreaterThan(10);
    }

    @Tag("slow")
    @Test
    void nearSeparationConvergesAtEverySeedAndMatchesQuadrature() {
        Regression table =
                Regression.of(new double[] {0, 0, 0, 0, 500, 1000, 1000, 2000}, new double[] {0, 1, 0, 1, 1, 1, 1, 1});
        double top = 0;
        double bottom = 0;
        for (int i = -30; i <= 30; i++) {
            for (int j = -100; j <= 2000; j++) {
                double[] point = {i / 4.0, j * 1e-4};
                double weight = Math.exp(-Tables.unitFreeLogisticEnergy(table, point));
                top += weight * Math.tanh(200 * point[1]);
                bottom += weight;
            }
        }
        for (int seed = 1; seed <= 50; seed++) {
            Draws draws = Langevin.of(table.logistic()).sample(seed);
            assertThat(Truth.score(draws, 1, x -> Math.tanh(200 * x), top / bottom))
                    .as("seed %d", seed)
                    .isLessThan(5);
        }
        Regression standardized =
                Regression.of(Arrays.stream(table.features).map(x -> x / 700).toArray(), table.response);
        Draws normal =
                Langevin.of(standardized.priorScale(2.5).logistic()).chains(128).sample(1);
        assertThat(Truth.score(normal, 1, x -> Math.tanh(200 * x / 700), top / bottom))
                .isGreaterThan(10);
    }

    @Test
    void aSkewedPredictorKeepsItsSlope() {
        Random random = new Random(1);
        double[] x = IntStream.range(0, 5000)
                .mapToDouble(_ -> Math.exp(2 * random.nextGaussian()))
                .toArray();
        double[] y = Arrays.stream(x)
                .map(each -> random.nextDouble() * (1 + Math.exp(1.5 - each)) < 1 ? 1 : 0)
                .toArray();
        Summary slope = summary(Regression.of(x, y).logistic()).get(1);
        assertThat(slope.mean()).isCloseTo(1, within(2.5 * slope.sd()));
        Summary flat = summary(Regression.of(x, y).priorScale(1e6).logistic()).get(1);
        assertThat(slope.mean()).isCloseTo(flat.mean(), within(flat.sd() / 4));
    }

    @Test
    void separatedAndWideTablesHaveAPosterior() {
        double[] x = IntStream.range(0, 40).asDoubleStream().toArray();
        double[] y = Arrays.stream(x).map(each -> each < 20 ? 0 : 1).toArray();
        assertThat(summary(Regression.of(x, y).logistic()).get(1).lower()).isPositive();
        Regression wide = Tables.logistic(6, 10);
        assertThat(wide.indistinguishable().getFirst()).hasSize(10);
        assertThat(summary(wide.logistic()))
                .allSatisfy(row -> assertThat(row.rhat()).isLessThan(1.02));
        assertThatIllegalArgumentException()
                .isThrownBy(Tables.linear(6, 10, 1)::linear)
                .withMessageContaining("any 6 rows");
    }

    @Test
    void aDirectionThatTheDataCannotSeeTakesTheStandardizedPrior() {
        Regression table = Tables.collinear(Tables.logistic(200, 3), 1e10);
        double[] first = IntStream.range(0, 200)
                .mapToDouble(row -> table.features[3 * row])
                .toArray();
        double deviation = Math.sqrt(StatUtils.populationVariance(first));
        assertThat(summary(table.logistic()).get(1).sd() * deviation)
                .isCloseTo(2.5 / Math.sqrt(2), withinPercentage(5));
    }

    @Test
    void aFactorAddsAnIndicatorForEachLevelButTheFirst() {
        Regression table = Regression.of(new double[] {1, 2, 3, 4, 5, 6}, new double[3]);
        Regression wider = table.with(1, Factor.of("g", List.of("c", "a", "b")));
        assertThat(wider.names()).containsExactly("intercept", "x0", "g=b", "g=c", "x1");
        assertThat(wider.features).containsExactly(1, 0, 1, 2, 3, 0, 0, 4, 5, 1, 0, 6);
        assertThat(Factor.of("y", List.of("Yes", "no", "YES")).indicator()).containsExactly(1, 0, 1);
        assertThat(Factor.of("genotype", List.of("aa", "AA", "Aa")).levels()).containsExactly("AA", "Aa", "aa");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> table.with(Factor.of("g", List.of("a", "a", "a"))))
                .withMessageContaining("one level");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> table.with(Factor.of("g", List.of("a", "b"))))
                .withMessageContaining("3 rows");
    }
}
