package org.tiltwalk.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tiltwalk.Accuracy;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Sampler;
import org.tiltwalk.ising.planar.DomainWalls;
import org.tiltwalk.ising.planar.LightestWalls;
import org.tiltwalk.ising.planar.PlanarBonds;
import org.tiltwalk.ising.system.SpinGauge;
import org.tiltwalk.ising.system.SpinSystem;
import org.tiltwalk.method.Sampling;
import org.tiltwalk.method.SamplingMethod;
import org.tiltwalk.testing.ExactLaw;

/** The reduction to matchings, against enumeration and variable elimination. */
class PlanarIsingTest {
    private static final double[] BETAS = {0.1, 1, 3, 10, 50};

    /** Each pair of digits is an edge, and a loop is a field. */
    private static final String[] SHAPES = {
        "01", // a bridge alone
        "01 12 20", // two faces with the same bonds
        "01 02 03 12 13 23", // K4
        "01 12 34 45 03 14 25", // a ladder
        "01 12 20 23 34 45 53", // a bridge between cycles
        "01 12 20 23 34 42", // a cut vertex
        "01 12 20 45 56 67 74", // two components and a lone spin
        "01 02 03 04 05 06 12 23 34 45 56 61", // a wheel
        "02 03 04 05 06 12 13 14 15 16", // K2,5
        "01 12 23 34 45 56 60", // a hole
        "01 02 03 34 35", // a tree
        "01 02 03 04 12 23 34 41 51 52 53 54", // the octahedron
        "01 01 12 23 30 02 24", // parallel edges and a leaf
        "01 12 23 30 02 00 11 33 44", // fields on one face, and on a lone spin
    };

    private static DoubleSupplier couplings(boolean gaussian, Random random) {
        return gaussian ? random::nextGaussian : () -> random.nextBoolean() ? 1 : -1;
    }

    private static Spins shape(String edges, DoubleSupplier coupling) {
        Spins spins = new Spins(edges.chars().max().orElseThrow() - '0' + 1);
        for (String edge : edges.split(" ", -1)) {
            spins.add(edge.charAt(0) - '0', edge.charAt(1) - '0', coupling.getAsDouble());
        }
        return spins;
    }

    private static SpinSystem system(Spins spins, double beta) {
        return new SpinSystem(
                spins.graph(), spins.couplings(), beta, new double[spins.graph().vertices()]);
    }

    private static DomainWalls walls(Spins spins, double beta) {
        return new DomainWalls(PlanarBonds.of(system(spins, beta)).orElseThrow());
    }

    /** A triangular lattice with holes, bridges and zero couplings, under a random numbering. */
    private static Spins diluted(int side, DoubleSupplier coupling, Random random) {
        double kept = random.nextDouble(0.4, 1.1);
        DoubleSupplier some = () -> random.nextDouble() < kept ? coupling.getAsDouble() : 0;
        Spins spins = Spins.grid(side, side, some);
        IntStream.range(side, side * side)
                .filter(v -> v % side > 0)
                .forEach(v -> spins.add(v - side - 1, v, some.getAsDouble()));
        return spins.disguised(new Spins.Disguise(side * side, random));
    }

    @Test
    void drawsAndProbabilitiesMatchEnumeration() {
        Random random = new Random(1);
        for (int k = 0; k < SHAPES.length; k++) {
            Spins spins = shape(SHAPES[k], couplings(k % 2 == 0, random));
            ExactLaw law = spins.law(0.7);
            DomainWalls walls = walls(spins, 0.7);
            assertThat(law.accepts(walls.sampler(k), 4000)).as(SHAPES[k]).isTrue();
            assertThat(law.accepts(walls(spins, 0.35).sampler(k), 4000))
                    .as(SHAPES[k])
                    .isFalse();
            double[] probabilities = law.probabilities();
            boolean[] up = new boolean[spins.graph().vertices()];
            for (int mask = 0; mask < probabilities.length; mask++) {
                for (int i = 0; i < up.length; i++) {
                    up[i] = (mask >> i & 1) == 1;
                }
                assertThat(walls.logProbability(up)).isCloseTo(Math.log(probabilities[mask]), within(1e-10));
            }
        }
    }

    @Tag("slow")
    @Test
    void drawsMatchEnumerationAtEveryTemperature() {
        Random random = new Random(2);
        for (String edges : SHAPES) {
            for (boolean gaussian : new boolean[] {false, true}) {
                Spins spins = shape(edges, couplings(gaussian, random));
                for (double beta : BETAS) {
                    assertThat(spins.law(beta).accepts(walls(spins, beta).sampler(1), 1000))
                            .as("%s at %s", edges, beta)
                            .isTrue();
                }
            }
        }
    }

    @Test
    void countsMatchVariableElimination() {
        Random random = new Random(3);
        for (int trial = 0; trial < 2 * SHAPES.length + 10; trial++) {
            DoubleSupplier coupling = couplings(trial % 2 == 0, random);
            Spins spins = trial / 2 < SHAPES.length ? shape(SHAPES[trial / 2], coupling) : diluted(6, coupling, random);
            for (double beta : BETAS) {
                assertThat(walls(spins, beta).logNormalizer())
                        .as("trial %d at %s", trial, beta)
                        .isCloseTo(spins.at(beta).logNormalizer(), within(1e-10));
            }
        }
    }

    @Test
    void groundStatesMatchVariableElimination() {
        Random random = new Random(4);
        int frustrated = 0;
        for (int trial = 0; trial < 200; trial++) {
            DoubleSupplier plain = couplings(trial % 2 == 0, random);
            // Couplings far apart, and all of them tiny, must not be lost in the matching's tolerance.
            DoubleSupplier coupling = switch (trial % 5) {
                case 0 -> () -> plain.getAsDouble() * (random.nextInt(10) == 0 ? 1e5 : 1e-3);
                case 1 -> () -> plain.getAsDouble() * 1e-30;
                default -> plain;
            };
            Spins spins = trial < 100 ? shape(SHAPES[trial % SHAPES.length], coupling) : diluted(8, coupling, random);
            SpinSystem system = spins.system();
            SpinGauge gauge = new SpinGauge(system);
            if (gauge.frustrated) {
                frustrated++;
                boolean[] up = LightestWalls.groundState(PlanarBonds.of(system).orElseThrow(), gauge);
                double best = spins.sum(spins.at(1).best());
                assertThat(spins.sum(
                                IntStream.range(0, up.length).filter(i -> up[i]).toArray()))
                        .as("trial %d", trial)
                        .isCloseTo(best, within(1e-13 * best));
            }
        }
        assertThat(frustrated).isGreaterThan(120);
    }

    @Test
    void aColdGlassPastEliminationIsExactByDefault() {
        Spins spins = Spins.grid(20, 20, new Random(5)::nextGaussian);
        Ising model = spins.at(3);
        assertThat(model.isExact()).isFalse();
        assertThat(model.defaultChain()).isEmpty();
        Sampler sampler = model.sampler(1);
        assertThat(sampler.accuracy()).isEqualTo(Accuracy.EXACT);
        int[] first = sampler.sample();
        assertThat(sampler.sample()).isNotEqualTo(first);
        assertThat(sampler.seek(0).sample()).isEqualTo(first);
        assertThat(model.logProbability(first)).isCloseTo(3 * spins.sum(first) - model.logNormalizer(), within(1e-9));
        assertThat(model.best(1).isProved()).isTrue();
        assertThat(spins.sum(model.best())).isGreaterThanOrEqualTo(spins.sum(first));
        assertThat(model.marginals()).containsOnly(0.5);
    }

    @Test
    void pinsOnOneFaceStayExact() {
        Ising model = Spins.grid(20, 20, new Random(6)::nextGaussian).at(0.5);
        Ising equal = model.given(new int[] {0, 399}, new int[0]);
        Ising unequal = model.given(new int[] {0}, new int[] {399});
        assertThat(Math.exp(equal.logNormalizer() - model.logNormalizer())
                        + Math.exp(unequal.logNormalizer() - model.logNormalizer()))
                .isCloseTo(0.5, within(1e-10));
        int[] draw = unequal.exactSampler(1).sample();
        assertThat(draw).contains(0).doesNotContain(399);
        assertThat(unequal.logProbability(draw) + unequal.logNormalizer())
                .isCloseTo(-0.5 * model.energy(draw), within(1e-9));
        assertThat(equal.logProbability(draw)).isEqualTo(Double.NEGATIVE_INFINITY);
        Ising apart = model.given(new int[] {0, 210}, new int[0]);
        assertThatThrownBy(apart::logNormalizer)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("planar");
    }

    @Test
    void aFerromagnetKeepsItsChainUnlessExactDrawsAreAskedFor() {
        Ising model = Spins.grid(20, 20, () -> 1).at(0.44);
        assertThat(model.defaultChain()).isPresent();
        assertThat(Sampling.by(SamplingMethod.EXACT).sampler(model, 1).accuracy())
                .isEqualTo(Accuracy.EXACT);
    }

    @Tag("slow")
    @Test
    void exactAveragesHaveTheSlopeOfTheNormalizer() {
        Spins spins = Spins.grid(20, 20, couplings(false, new Random(7)));
        Observables.Mean energy = spins.at(1.5).observe(1, 128).energy();
        double slope = (spins.at(1.5001).logNormalizer() - spins.at(1.4999).logNormalizer()) / 2e-4;
        assertThat(energy.standardError()).isLessThan(0.002);
        assertThat(energy.value()).isCloseTo(-slope / 400, within(4 * energy.standardError()));
    }

    @Test
    void aCutProblemAsAQuboIsPlanar() {
        Spins lattice = Spins.grid(20, 20, new Random(8)::nextGaussian);
        double[] weights = lattice.couplings();
        Spins terms = new Spins(400);
        for (int e = 0; e < weights.length; e++) {
            int u = lattice.graph().from(e);
            int v = lattice.graph().to(e);
            terms.add(u, v, -4 * weights[e]).add(u, u, 2 * weights[e]).add(v, v, 2 * weights[e]);
        }
        assertThat(Ising.ofQubo(terms.graph(), terms.couplings()).withBeta(0.3).logNormalizer())
                .isCloseTo(
                        lattice.at(0.3).logNormalizer()
                                - 0.3 * Arrays.stream(weights).sum(),
                        within(1e-9));
    }
}
