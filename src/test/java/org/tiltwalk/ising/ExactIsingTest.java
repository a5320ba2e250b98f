package org.tiltwalk.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.testing.ExactLaw;

class ExactIsingTest {
    private static final double PIN = Double.POSITIVE_INFINITY;

    private final Spins triangle = new Spins(3).add(0, 1, -1).add(1, 2, -1).add(0, 2, -1);

    @Test
    void aLoopIsAFieldCountedOnce() {
        Ising model = new Spins(1).add(0, 0, 0.5).at(1);
        assertThat(model.marginals()[0]).isCloseTo(0.731058578630, within(1e-12));
        assertThat(Math.exp(model.logNormalizer())).isCloseTo(2.255251930413, within(1e-12));
    }

    @Test
    void aColdFrustratedTriangleDoesNotOverflow() {
        assertThat(triangle.at(1).logNormalizer()).isCloseTo(2.797846120887, within(1e-12));
        Ising cold = triangle.at(1000);
        assertThat(cold.logNormalizer()).isCloseTo(1001.791759469, within(1e-9));
        assertThat(cold.logProbability(new int[] {0})).isCloseTo(-Math.log(6), within(1e-9));
        assertThat(cold.logProbability(new int[0])).isCloseTo(-4000 - Math.log(6), within(1e-9));
        assertThat(triangle.law(1000).accepts(cold.sampler(1), 6000)).isTrue();
    }

    @Test
    void randomTiltedModelsMatchEnumeration() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            int size = 1 + random.nextInt(8);
            Spins spins = Spins.random(size, random.nextInt(4 * size), random);
            double beta = new double[] {0, 0.3, 1, 1000}[trial % 4];
            double[] tilt = field(size, random);
            ExactLaw law = spins.law(beta).tilt(tilt);
            Ising model = spins.at(1).tilt(tilt).withBeta(beta);

            assertThat(model.logNormalizer()).isCloseTo(law.logNormalizer(), within(1e-9));
            assertThat(model.marginals()).containsExactly(law.marginals(), within(1e-9));
            spins.law(beta).assertOracle(spins.at(beta).oracle(), tilt, 1e-9);
            law.assertOracle(model.oracle(), random.doubles(size, -30, 30).toArray(), 1e-9);
            double[] probabilities = law.probabilities();
            for (int mask = 0; mask < probabilities.length; mask++) {
                assertThat(Math.exp(model.logProbability(ExactLaw.subset(mask))))
                        .isCloseTo(probabilities[mask], within(1e-9));
            }
            Ising.Best best = model.best(0);
            assertThat(best.isProved()).isTrue();
            assertThat(Math.exp(model.logProbability(best.draw())))
                    .isCloseTo(Arrays.stream(probabilities).max().orElseThrow(), within(1e-9));
            assertThat(model.energy(best.draw())).isCloseTo(-spins.sum(best.draw()), within(1e-12));
        }
    }

    private static double[] field(int size, Random random) {
        return IntStream.range(0, size)
                .mapToDouble(i -> random.nextGaussian() * (random.nextInt(4) == 0 ? PIN : 1))
                .toArray();
    }

    @Test
    void drawsMatchEnumerationAndAWarmerTwinDoesNot() {
        Spins spins = Spins.random(8, 20, new Random(2));
        double[] tilt = {0.3, PIN, 0, 0, -PIN, -0.2, 0, 0};
        ExactLaw law = spins.law(0.5).tilt(tilt);
        assertThat(law.accepts(spins.at(0.5).tilt(tilt).sampler(3), 50_000)).isTrue();
        assertThat(law.accepts(spins.at(0.45).tilt(tilt).sampler(3), 50_000)).isFalse();
    }

    @Test
    void theOracleKeepsOddsThatAMeanWouldRoundAway() {
        double[][] answer = new double[1][2];
        new Spins(2).add(0, 1, 1).at(1000).oracle().evaluate(new double[][] {{-PIN, 0}}, answer, 1);
        assertThat(answer[0]).containsExactly(-PIN, -1000);
    }

    @Test
    void aHugeTiltLeavesTheOtherSpinsTheirDigits() {
        Ising model = new Spins(2).add(0, 1, 0.5).at(1).tilt(new double[] {1e300, 0});
        assertThat(Math.exp(model.logProbability(new int[] {0, 1}))).isCloseTo(0.731058578630, within(1e-12));
    }

    @Test
    void longChainsAndLargeStarsHaveTheirClosedForm() {
        int size = 20_000;
        Spins star = new Spins(size);
        IntStream.range(1, size).forEach(leaf -> star.add(0, leaf, 1));
        for (Spins tree : new Spins[] {star, Spins.grid(1, size, () -> 1)}) {
            assertThat(tree.at(0.7).logNormalizer())
                    .isCloseTo(Math.log(2) + (size - 1) * Math.log(2 * Math.cosh(0.7)), within(1e-8));
        }
    }

    @Test
    void theLimitAllowsAny24SpinsAndNarrowGrids() {
        assertThat(Spins.sherringtonKirkpatrick(24, 1).at(1).isExact()).isTrue();
        assertThat(Spins.grid(12, 300, () -> 1).at(1).isExact()).isTrue();
        assertThat(Spins.grid(300, 12, () -> 1).at(1).isExact()).isTrue();
        assertThat(Spins.random(300, 330, new Random(1)).at(1).isExact()).isTrue();
        assertThat(Spins.grid(40, 40, () -> 1).at(1).isExact()).isFalse();

        Ising past = Spins.sherringtonKirkpatrick(25, 1).at(1);
        assertThatIllegalArgumentException().isThrownBy(past::logNormalizer).withMessageContaining("2^24");
        assertThatIllegalArgumentException().isThrownBy(past::marginals).withMessageContaining("2^24");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> past.logProbability(new int[0]))
                .withMessageContaining("2^24");
        assertThat(past.given(new int[] {3}, new int[0]).isExact()).isTrue();
    }

    @Test
    void theSpinGlassFileHasItsPublishedValues() throws IOException {
        Spins spins = Spins.read("spinglass-3x3x2.txt", 18);
        Ising model = spins.at(1);
        ExactLaw law = spins.law(1);
        assertThat(model.logNormalizer()).isCloseTo(24.8324765152, within(1e-9));
        assertThat(model.energy(model.best(0).draw())).isCloseTo(-22.5181693579, within(1e-9));
        law.assertOracle(model.oracle(), field(18, new Random(4)), 1e-10);
        assertThat(law.accepts(model.sampler(1), 20_000)).isTrue();
        assertThat(law.accepts(model.tempering().sampler(1), 1500)).isTrue();
        assertThat(law.accepts(spins.at(0.7).sampler(1), 1500)).isFalse();
    }

    @Test
    void modelsWithNothingToDrawHaveOneDraw() {
        Ising pinned = triangle.at(1).given(new int[] {0, 2}, new int[] {1});
        assertThat(pinned.logNormalizer()).isEqualTo(1);
        assertThat(pinned.sampler(0).sample()).containsExactly(0, 2);
        assertThat(pinned.glauber().sampler(0).sample()).containsExactly(0, 2);
        assertThat(pinned.tempering().sampler(0).sample()).containsExactly(0, 2);
        assertThat(pinned.magnetization(new int[] {0, 2})).isEqualTo(1.0 / 3);
        assertThat(new Spins(0).at(1).sampler(0).sample()).isEmpty();
    }

    @Test
    void badInputIsRefusedWithItsCause() {
        Graph edge = Graph.of(2, new int[] {0}, new int[] {1});
        Ising pinned = triangle.at(1).given(new int[] {0}, new int[0]);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Ising.of(edge, new double[] {Double.NaN}))
                .withMessageContaining("edge 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Ising.of(edge, new double[2]))
                .withMessageContaining("2 couplings");
        assertThatIllegalArgumentException().isThrownBy(() -> triangle.at(-1)).withMessageContaining("β");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> triangle.at(1e17).sampler(0))
                .withMessageContaining("rounding");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pinned.given(new int[0], new int[] {0}))
                .withMessageContaining("item 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pinned.oracle().evaluate(new double[][] {{-PIN, 0, 0}}, new double[1][3], 1))
                .withMessageContaining("item 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pinned.logProbability(new int[] {3}))
                .withMessageContaining("item 3");
        assertThat(pinned.logProbability(new int[] {0, 0})).isEqualTo(-PIN);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pinned.energy(new int[] {1, 1, 0}))
                .withMessageContaining("repeats");
    }
}
