package org.tiltwalk.langevin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.tiltwalk.SamplingException;
import org.tiltwalk.langevin.modes.EnergyLandscape;
import org.tiltwalk.langevin.modes.LaplaceMixture;
import org.tiltwalk.langevin.modes.ModeSearch;
import org.tiltwalk.langevin.potential.BatchEvaluator;
import org.tiltwalk.langevin.potential.Preconditioner;
import org.tiltwalk.langevin.run.Trace;

/** Generated mixtures come out right. {@code -Dtiltwalk.mixtures=200} tries more, from {@code tiltwalk.mixtures.seed}. */
class MixturesTest {
    /** Student's t with 31 degrees of freedom passes this about once in 200,000 tries. */
    private static final double WRONG = 5.5;

    @Test
    void noneIsWrongAndNearlyAllAreAnswered() {
        int count = Integer.getInteger("tiltwalk.mixtures", 8);
        long first = Long.getLong("tiltwalk.mixtures.seed", 0);
        List<String> wrong = new ArrayList<>();
        List<String> refused = new ArrayList<>();
        for (long seed = first; seed < first + count; seed++) {
            Mixture mixture = Mixture.random(seed);
            double beta = seed % 3 == 0 ? Math.pow(10, (double) (seed % 7 - 3)) : 1;
            try {
                double score = mixture.score(
                        Langevin.of(mixture.potential(beta, true)).beta(beta).sample(seed));
                if (!(score < WRONG)) {
                    wrong.add("seed " + seed + " is off by " + score);
                }
            } catch (SamplingException e) {
                refused.add("seed " + seed + ": " + e.getMessage());
            }
        }
        System.out.printf(
                "mixtures: %d right, refused %s, wrong %s%n", count - wrong.size() - refused.size(), refused, wrong);
        assertThat(wrong).isEmpty();
        assertThat(refused).hasSizeLessThanOrEqualTo(count / 10);
    }

    @Test
    void aSearchThatBeginsOnASaddleFindsBothSides() {
        for (int degrees = 0; degrees < 180; degrees++) {
            double x = 11.2 * Math.cos(Math.toRadians(degrees));
            double y = 11.2 * Math.sin(Math.toRadians(degrees));
            double[][] ones = {{1, 1}, {1, 1}};
            double[][] identity = {{1, 0}, {0, 1}};
            Mixture pair = new Mixture(
                    new double[] {0.5, 0.5},
                    new double[][] {{x, y}, {-x, -y}},
                    ones,
                    identity,
                    new double[2],
                    false,
                    false);
            LaplaceMixture modes = new ModeSearch(new EnergyLandscape(pair.potential(1, true).energy, 1), degrees)
                    .from(List.of(new double[2]))
                    .explore(List.of(), 0);
            assertThat(modes.count()).as("at %d degrees", degrees).isEqualTo(2);
        }
    }

    @Test
    void chainsThatSkipTheSearchAreRejected() {
        Mixture mixture = Mixture.onLine(new double[] {0.95, 0, 1}, new double[] {0.05, 30, 1});
        assertThat(mixture.score(Langevin.of(mixture.potential(1, true)).sample(1)))
                .isLessThan(WRONG);
        assertThat(mixture.score(
                        Langevin.of(mixture.potential(1, true).unimodal()).sample(1)))
                .isGreaterThan(WRONG);
    }

    @Test
    void aJumpWithoutItsJacobianIsRejected() {
        Mixture mixture = Mixture.onLine(new double[] {0.5, 0, 1}, new double[] {0.5, 30, 1.3});
        Potential potential = mixture.potential(1, true);
        Draws draws = Langevin.of(potential).sample(1);
        assertThat(mixture.score(draws)).isLessThan(WRONG);

        // The same draws after one more jump by the same map, accepted by the ratio of the densities alone.
        SplittableRandom random = new SplittableRandom(1);
        BatchEvaluator batch = potential.energy.batch(2);
        Trace trace = new Trace(1, draws.chains());
        trace.reserve(draws.length(), 1);
        double[] energies = new double[2];
        for (int draw = 0; draw < draws.length(); draw++) {
            double[] row = new double[draws.chains()];
            for (int chain = 0; chain < row.length; chain++) {
                double x = draws.get(chain, draw, 0);
                double y = x < 15 ? 30 + 1.3 * x : (x - 30) / 1.3;
                batch.evaluate(new double[] {x, y}, 2, new double[2], energies);
                row[chain] = random.nextDouble() < Math.exp(energies[0] - energies[1]) ? y : x;
            }
            trace.offer(Preconditioner.identity(1), row);
        }
        assertThat(mixture.score(new Draws(potential, List.of(trace), draws.chains(), draws.effort())))
                .isGreaterThan(WRONG);
    }
}
