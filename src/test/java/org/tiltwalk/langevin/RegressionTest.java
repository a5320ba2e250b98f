package org.tiltwalk.langevin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.junit.jupiter.api.Test;
import org.tiltwalk.SamplingException;
import org.tiltwalk.langevin.potential.Lanes;

class RegressionTest {
    private static double prior(Regression table, double[] point, double scale) {
        return Arrays.stream(point, 0, table.columns + 1)
                .map(x -> Math.pow(x / scale, 2) / 2)
                .sum();
    }

    private static double logisticEnergy(Regression table, double[] point, double priorScale) {
        return prior(table, point, priorScale) + Tables.logisticLoss(table, point);
    }

    private static double linearEnergy(Regression table, double[] point, double priorScale) {
        double logSigma = point[point.length - 1];
        double energy = prior(table, point, priorScale);
        for (int row = 0; row < table.response.length; row++) {
            energy += logSigma
                    + Math.pow((table.response[row] - Tables.predictor(table, row, point)) / Math.exp(logSigma), 2) / 2;
        }
        return energy;
    }

    @Test
    void valuesAndGradientsAreThoseOfTheDefinitions() {
        for (int[] shape : new int[][] {{9, 0, 2}, {63, 5, 16}, {130, 3, 19}, {16_500, 1, 3}}) {
            Regression binary = Tables.logistic(shape[0], shape[1]).priorScale(2);
            assertAgrees(binary.logistic(), point -> logisticEnergy(binary, point, 2), shape[2], 1);
            assertAgrees(binary.logistic(), point -> logisticEnergy(binary, point, 2), shape[2], 1000);
            Regression unitFree = Tables.logistic(shape[0], shape[1]);
            assertAgrees(unitFree.logistic(), point -> Tables.unitFreeLogisticEnergy(unitFree, point), shape[2], 5);
            Regression real = Tables.linear(shape[0], shape[1], 1).priorScale(2);
            assertAgrees(real.linear(), point -> linearEnergy(real, point, 2), shape[2], 1);
        }
    }

    private static void assertAgrees(Potential potential, ToDoubleFunction<double[]> energy, int count, double reach) {
        int dimension = potential.dimension();
        double[] points =
                new Random(3).doubles((long) dimension * count, -reach, reach).toArray();
        double[] gradients = new double[points.length];
        double[] values = new double[count];
        potential.energy.batch(count).evaluate(points, count, gradients, values);
        double[] point = new double[dimension];
        double constant = 0;
        for (int k = 0; k < count; k++) {
            Lanes.copy(points, k, count, point, 0, 1, 1, dimension);
            double here = energy.applyAsDouble(point);
            constant = k == 0 ? here - values[0] : constant;
            assertThat(values[k] + constant).isCloseTo(here, within(1e-10 * (1 + Math.abs(here))));
            for (int i = 0; i < dimension; i++) {
                point[i] += 1e-4;
                double above = energy.applyAsDouble(point);
                point[i] -= 2e-4;
                double slope = (above - energy.applyAsDouble(point)) / 2e-4;
                point[i] += 1e-4;
                assertThat(gradients[i * count + k]).isCloseTo(slope, within(1e-7 * (10 + Math.abs(here))));
            }
        }
    }

    @Test
    void linearMatchesTheClosedFormOnUnscaledCollinearColumns() {
        Regression table = Tables.collinear(Tables.linear(50, 3, 2), 1000).priorScale(3);
        RealMatrix design = MatrixUtils.createRealMatrix(50, 4);
        for (int at = 0; at < 200; at++) {
            design.setEntry(at / 4, at % 4, at % 4 == 0 ? 1 : table.features[at / 4 * 3 + at % 4 - 1]);
        }
        RealMatrix precision = design.transpose()
                .multiply(design)
                .scalarMultiply(1 / 4.0)
                .add(MatrixUtils.createRealIdentityMatrix(4).scalarMultiply(1 / 9.0));
        RealMatrix covariance = new LUDecomposition(precision).getSolver().getInverse();
        RealVector mean = covariance.operate(
                design.preMultiply(new ArrayRealVector(table.response)).mapDivide(4));
        Draws right = Langevin.of(table.linear(2)).chains(64).sample(1);
        for (int i = 0; i < 4; i++) {
            double centre = mean.getEntry(i);
            assertThat(Truth.score(right, i, x -> x, centre)).isLessThan(4);
            assertThat(Truth.score(right, i, x -> Math.pow(x - centre, 2), covariance.getEntry(i, i)))
                    .isLessThan(4);
        }
        Draws wrong = Langevin.of(table.linear(2.2)).chains(64).sample(1);
        assertThat(Truth.score(wrong, 0, x -> Math.pow(x - mean.getEntry(0), 2), covariance.getEntry(0, 0)))
                .isGreaterThan(8);
    }

    /** Under flat priors, RSS / σ² is chi-square with as many degrees as there are rows beyond the coefficients. */
    @Test
    void sampledNoiseHasItsKnownLaw() {
        Regression table = Tables.linear(12, 0, 2).priorScale(1e6);
        double mean = Arrays.stream(table.response).average().orElseThrow();
        double squares =
                Arrays.stream(table.response).map(y -> Math.pow(y - mean, 2)).sum();
        Draws draws = Langevin.of(table.linear()).chains(64).sample(1);
        assertThat(draws.names()).containsExactly("intercept", "sigma");
        assertThat(Truth.score(draws, 1, sigma -> squares / sigma / sigma, 11)).isLessThan(4);
        assertThat(Truth.score(draws, 1, sigma -> squares / sigma / sigma, 12)).isGreaterThan(10);
    }

    @Test
    void whereThePriorAndDataConflictTheHeavierModeIsFound() {
        for (int rows : new int[] {100, 400}) {
            Regression base = Tables.linear(rows, 1, 0.002);
            Regression table = Regression.of(
                            base.features,
                            Arrays.stream(base.response).map(y -> 500 * y).toArray())
                    .priorScale(10);
            double sigma =
                    Langevin.of(table.linear()).sample(1).summary().getLast().mean();
            assertThat(sigma).isCloseTo(rows == 100 ? 500 : 1, withinPercentage(20));
        }
    }

    @Test
    void logisticMatchesQuadratureWithAllRowsAndWithMinibatches() {
        Regression table = Tables.logistic(40, 1).priorScale(10);
        double top = 0;
        double bottom = 0;
        for (int at = 0; at < 80 * 80; at++) {
            double[] point = {at / 80 / 10.0 - 4, at % 80 / 10.0 - 2};
            double weight = Math.exp(-logisticEnergy(table, point, 10));
            top += weight * point[1];
            bottom += weight;
        }
        Langevin langevin = Langevin.of(table.logistic()).chains(64);
        assertThat(Truth.score(langevin.sample(1), 1, x -> x, top / bottom)).isLessThan(4);
        assertThat(Truth.score(langevin.scheme("badodab").minibatch(10).sample(1), 1, x -> x, top / bottom))
                .isLessThan(4);
        Draws wrong = Langevin.of(table.priorScale(1).logistic()).chains(64).sample(1);
        assertThat(Truth.score(wrong, 1, x -> x, top / bottom)).isGreaterThan(10);
    }

    @Test
    void theThermostatAbsorbsTheNoiseOfMinibatches() {
        Potential posterior = Tables.logistic(500, 12).logistic();
        double exact = totalSd(Langevin.of(posterior));
        Langevin noisy = Langevin.of(posterior).minibatch(4).steps(6000);
        assertThat(totalSd(noisy.scheme("badodab")) / exact).isCloseTo(1, within(0.03));
        assertThat(totalSd(noisy.scheme("BAOAB")) / exact).isGreaterThan(1.1);
    }

    private static double totalSd(Langevin langevin) {
        return langevin.simulate(1).summary().stream().mapToDouble(Summary::sd).sum();
    }

    @Test
    void aDirectionThatTheDataCannotSeeKeepsItsPrior() {
        List<Summary> rows = Langevin.of(Tables.collinear(Tables.logistic(200, 3), 1e10)
                        .priorScale(10)
                        .logistic())
                .sample(1)
                .summary();
        assertThat(rows.get(2).sd()).isCloseTo(10 * 4 / Math.sqrt(17), withinPercentage(5));
        assertThat(rows).allSatisfy(row -> assertThat(row.ess()).isGreaterThan(2000));
    }

    @Test
    void anUnstableStepIsCaughtThoughGradientsAreBounded() {
        Langevin langevin =
                Langevin.of(Tables.logistic(200, 2).logistic()).scheme("BAOAB").steps(1000);
        assertThat(langevin.step(0.1).sample(1).summary()).hasSize(3);
        assertThatThrownBy(() -> langevin.step(1).sample(1))
                .isInstanceOf(SamplingException.class)
                .hasMessageContaining("diverged");
    }

    @Test
    void tablesWithNoPosteriorAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Tables.linear(20, 2, 0).linear())
                .withMessageContaining("exactly");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Tables.linear(20, 2, 1).logistic())
                .withMessageContaining("row 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Regression.of(new double[] {1, Double.NaN}, new double[2]))
                .withMessageContaining("row 1");
    }

    /** The prior puts the mean near 0 and the data near 240, so a large σ explains the gap in a second mode. */
    @Test
    void aPriorThatConflictsWithTheDataKeepsBothModes() {
        int rows = 32;
        double scale = 14;
        double[] response = IntStream.range(0, rows)
                .mapToDouble(row -> 240 + 2 * Math.cos(Math.PI * row))
                .toArray();
        double top = 0;
        double bottom = 0;
        for (double logSigma = -2; logSigma < 9; logSigma += 0.001) {
            double variance = Math.exp(2 * logSigma);
            double spread = scale * scale + variance / rows;
            double weight = Math.exp(250 - (rows - 1) * logSigma - 2 * rows / variance - 240 * 240 / spread / 2)
                    / Math.sqrt(spread);
            top += weight * 240 * scale * scale / spread;
            bottom += weight;
        }
        assertThat(top / bottom).isBetween(100.0, 200.0);
        Draws draws = Langevin.of(
                        Regression.of(new double[0], response).priorScale(scale).linear())
                .sample(1);
        assertThat(Truth.score(draws, 0, intercept -> intercept, top / bottom)).isLessThan(4);
    }
}
