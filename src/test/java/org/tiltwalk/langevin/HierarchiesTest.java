package org.tiltwalk.langevin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.SamplingException;

/** A hierarchical model's density is highest where the group scale is 0, far from its mass. */
class HierarchiesTest {
    /** Stan 2's NUTS on the radon model, with its warm-up: the least of six runs. */
    private static final int STAN_GRADIENTS_PER_EFFECTIVE_DRAW = 75;

    private static double halfNormal(double[] x, int logScale, double[] gradient) {
        double variance = Math.exp(2 * x[logScale]);
        gradient[logScale] += variance - 1;
        return variance / 2 - x[logScale];
    }

    /** x[effect] ~ N(x[1], τ), where x[0] is ln τ. */
    private static double groupPrior(double[] x, int effect, double[] gradient) {
        double pull = (x[effect] - x[1]) * Math.exp(-2 * x[0]);
        double square = pull * (x[effect] - x[1]);
        gradient[effect] += pull;
        gradient[1] -= pull;
        gradient[0] += 1 - square;
        return square / 2 + x[0];
    }

    /** y ~ N(a, 1) and a ~ N(μ, τ), in the coordinates ln τ, μ and each a. */
    private static Potential groups(double[] y) {
        Pointwise model = (x, gradient) -> {
            double energy = halfNormal(x, 0, gradient);
            for (int j = 0; j < y.length; j++) {
                gradient[2 + j] += x[2 + j] - y[j];
                energy += groupPrior(x, 2 + j, gradient) + Math.pow(x[2 + j] - y[j], 2) / 2;
            }
            return energy;
        };
        return model.potential(2 + y.length);
    }

    /** By quadrature, with μ and each a integrated out. */
    private static double meanScale(double[] y) {
        double sum = 0;
        double squares = 0;
        for (double each : y) {
            sum += each;
            squares += each * each;
        }
        double top = 0;
        double bottom = 0;
        for (double tau = 0.0005; tau < 8; tau += 0.001) {
            double variance = 1 + tau * tau;
            double weight = Math.pow(variance, (1 - y.length) / 2.0)
                    * Math.exp(-tau * tau / 2 - (squares - sum * sum / y.length) / variance / 2);
            top += tau * weight;
            bottom += weight;
        }
        return top / bottom;
    }

    private static double[] observations(int count, double sd) {
        SplittableRandom random = new SplittableRandom(count);
        return random.doubles(count).map(_ -> 5 + sd * random.nextGaussian()).toArray();
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 120})
    void aCentredHierarchyConvergesFromTheDefaultStart(int count) {
        double[] y = observations(count, 2.2);
        Draws draws = Langevin.of(groups(y)).sample(1);
        assertThat(Truth.score(draws, 0, Math::exp, meanScale(y))).isLessThan(4);
        assertThat(Truth.score(draws, 0, Math::exp, meanScale(observations(count, 2.3))))
                .isGreaterThan(4);
    }

    @Test
    void aFunnelIsRefusedWithAdvice() {
        assertThatThrownBy(() -> Langevin.of(groups(observations(8, 0.8))).sample(1))
                .isInstanceOf(SamplingException.class)
                .hasMessageContaining("non-centring");
    }

    /** The coordinates are ln τ, μ, ln σ, the effect of the floor, and each county's level. */
    @Test
    void radonNeedsFewerGradientsThanStan() throws IOException {
        Path file = Path.of(System.getProperty("tiltwalk.data", ""), "radon.csv");
        assumeTrue(Files.exists(file), "the property tiltwalk.data names no folder with radon.csv");
        List<double[]> homes = Files.readAllLines(file).stream()
                .skip(1)
                .map(line -> line.split(",c?"))
                .map(cells -> new double[] {
                    Double.parseDouble(cells[0]), Double.parseDouble(cells[1]), Double.parseDouble(cells[2])
                })
                .toList();
        int dimension = 4 + 85;
        Pointwise radon = (x, gradient) -> {
            double energy = halfNormal(x, 0, gradient) + halfNormal(x, 2, gradient);
            for (int county = 4; county < dimension; county++) {
                energy += groupPrior(x, county, gradient);
            }
            double precision = Math.exp(-2 * x[2]);
            for (double[] home : homes) {
                int county = 4 + (int) home[2];
                double error = x[county] + x[3] * home[1] - home[0];
                gradient[county] += error * precision;
                gradient[3] += error * precision * home[1];
                gradient[2] += 1 - error * error * precision;
                energy += error * error * precision / 2 + x[2];
            }
            return energy;
        };
        AtomicLong gradients = new AtomicLong();
        Draws draws = Langevin.of(radon.potential(dimension, gradients)).sample(1);
        assertThat(Math.exp(draws.summary().getFirst().median())).isCloseTo(0.319, within(0.005));
        assertThat(Truth.score(draws, 0, Math::exp, 0.321)).isLessThan(4);
        assertThat(Truth.score(draws, 0, Math::exp, 0.331)).isGreaterThan(4);
        double ess = draws.summary().stream().mapToDouble(Summary::ess).min().orElseThrow();
        assertThat(gradients.get() / ess).isLessThan(STAN_GRADIENTS_PER_EFFECTIVE_DRAW);
    }
}
