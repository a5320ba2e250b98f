package org.tiltwalk.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.testing.ExactLaw;

class QuboTest {
    private static final int SIZE = 6;
    private static final double BETA = 0.8;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void everyQuestionMatchesEnumeration(int seed) {
        Spins terms = Spins.random(SIZE, 16, new Random(seed));
        Graph graph = terms.graph();
        double[] q = terms.couplings();
        ToDoubleFunction<int[]> energy = ones -> IntStream.range(0, q.length)
                .filter(e ->
                        Arrays.binarySearch(ones, graph.from(e)) >= 0 && Arrays.binarySearch(ones, graph.to(e)) >= 0)
                .mapToDouble(e -> q[e])
                .sum();
        double[] tilt = seed % 2 == 0 ? new double[SIZE] : new double[] {0, 0.3, Double.POSITIVE_INFINITY, 0, 0, 0};
        ExactLaw law =
                ExactLaw.of(SIZE, ones -> -BETA * energy.applyAsDouble(ones)).tilt(tilt);
        Ising model = Ising.ofQubo(graph, q).withBeta(BETA).tilt(tilt);

        assertThat(model.logNormalizer()).isCloseTo(law.logNormalizer(), within(1e-12));
        assertThat(model.marginals()).containsExactly(law.marginals(), within(1e-12));
        assertThat(law.accepts(model.sampler(1), 5000)).isTrue();
        assertThat(law.accepts(terms.negated().at(BETA).tilt(tilt).sampler(1), 5000))
                .isFalse();
        double[] probabilities = law.probabilities();
        double meanEnergy = 0;
        for (int mask = 0; mask < probabilities.length; mask++) {
            int[] ones = ExactLaw.subset(mask);
            assertThat(Math.exp(model.logProbability(ones))).isCloseTo(probabilities[mask], within(1e-12));
            assertThat(model.energy(ones)).isCloseTo(energy.applyAsDouble(ones), within(1e-12));
            meanEnergy += probabilities[mask] * energy.applyAsDouble(ones) / SIZE;
        }
        assertThat(Math.exp(model.logProbability(model.best())))
                .isCloseTo(Arrays.stream(probabilities).max().orElseThrow(), within(1e-12));
        Observables.Mean observed = model.observe(1, 20_000).energy();
        assertThat(observed.value()).isCloseTo(meanEnergy, within(4 * observed.standardError()));
    }
}
