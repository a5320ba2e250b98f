package org.tiltwalk.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tiltwalk.MarginalEstimate;
import org.tiltwalk.Sampler;
import org.tiltwalk.SamplingException;
import org.tiltwalk.internal.simd.spin.SpinKernels;
import org.tiltwalk.ising.chain.ParallelTempering;
import org.tiltwalk.ising.chain.SweepPlan;
import org.tiltwalk.testing.ExactLaw;

class MarkovChainTest {
    @Test
    void bothChainsMatchEnumerationAndAWarmerTwinDoesNot() {
        Spins spins = Spins.random(7, 16, new Random(5));
        double[] tilt = {0.3, Double.POSITIVE_INFINITY, 0, 0, 0, -0.2, 0};
        ExactLaw law = spins.law(0.5).tilt(tilt);
        Ising model = spins.at(0.5).tilt(tilt);
        Ising twin = spins.at(0.4).tilt(tilt);
        assertThat(law.accepts(model.glauber().sampler(1), 10_000)).isTrue();
        assertThat(law.accepts(twin.glauber().sampler(1), 10_000)).isFalse();
        assertThat(law.accepts(model.tempering().sampler(1), 10_000)).isTrue();
        assertThat(law.accepts(twin.tempering().sampler(1), 10_000)).isFalse();
    }

    @Test
    void temperingWeighsModesThatGlauberDynamicsNeverLeaves() {
        Spins magnets = new Spins(8)
                .clique(0, 4, () -> 4)
                .clique(4, 8, () -> 4)
                .add(0, 4, 0.5)
                .add(1, 1, 0.3);
        Ising model = magnets.at(1);
        assertThatExceptionOfType(SamplingException.class)
                .isThrownBy(() -> model.glauber().sampler(1))
                .withMessageContaining("disagree");
        assertThat(magnets.law(1).accepts(model.convergedChain().sampler(1), 2000))
                .isTrue();
        assertThat(magnets.law(1).accepts(model.tempering().sampler(1), 2000)).isTrue();
        assertThat(magnets.law(1).accepts(model.glauber().withSweeps(200).sampler(1), 2000))
                .isFalse();
    }

    @Test
    void aColdFerromagnetsModesGetTheWeightsThatItsFieldGivesThem() {
        Ising model = new Spins(40).clique(0, 40, () -> 1).add(0, 0, 0.5).at(1);
        Sampler sampler = model.sampler(1);
        double up = IntStream.range(0, 2000)
                        .map(i -> sampler.sample().length)
                        .average()
                        .orElseThrow()
                / 40;
        assertThat(model.isExact()).isFalse();
        assertThat(up).isCloseTo(0.731, within(0.04));
    }

    @Test
    void frozenPairsAmongManyFreeSpinsAreNoticed() {
        Ising model =
                Spins.grid(1, 300, () -> 0.1).add(0, 1, 50).add(150, 151, 50).at(1);
        assertThatExceptionOfType(SamplingException.class)
                .isThrownBy(() -> model.glauber().sweeps())
                .withMessageContaining("item 150");
    }

    @Tag("slow")
    @Test
    void temperingRefusesAModelThatNeedsTooManyTemperatures() {
        Random random = new Random(1);
        Ising model = Spins.grid(200, 200, random::nextGaussian).at(5);
        assertThatExceptionOfType(SamplingException.class)
                .isThrownBy(() -> model.tempering().sampler(1))
                .withMessageContaining("temperatures");
    }

    @Test
    void aDrawDependsOnlyOnTheSeedAndItsNumber() {
        Ising model = Spins.sherringtonKirkpatrick(37, 1).at(0.8);
        for (MarkovChain.Kind kind : MarkovChain.Kind.values()) {
            MarkovChain chain = model.chain(kind).withSweeps(9);
            Sampler inOrder = chain.sampler(9);
            int[][] draws =
                    IntStream.range(0, 40).mapToObj(i -> inOrder.sample()).toArray(int[][]::new);
            Sampler jumping = chain.sampler(9);
            for (int index : new int[] {39, 3, 17, 16, 15}) {
                assertThat(jumping.seek(index).sample()).isEqualTo(draws[index]);
            }
            assertThat(Arrays.stream(draws).map(Arrays::toString)).doesNotHaveDuplicates();
            assertThat(chain.sampler(10).sample()).isNotEqualTo(draws[0]);
        }
    }

    @Test
    void aRunIsTheSameInAnyLaneAndKeepsItsLogWeight() {
        Spins sparse = Spins.random(70, 200, new Random(6));
        for (Spins spins : List.of(sparse, Spins.sherringtonKirkpatrick(70, 1).add(3, 3, 0.4))) {
            SweepPlan plan = new SweepPlan(spins.system());
            int[] first = {};
            for (int lane = 0; lane < SpinKernels.WIDTH; lane++) {
                ParallelTempering ladders =
                        new ParallelTempering(plan, new double[] {0.8, 0.9, 1}, 7).start(100 - lane);
                ladders.run(6);
                boolean[] up = new boolean[70];
                ladders.coldest(lane).read(lane, up);
                int[] draw = IntStream.range(0, 70).filter(i -> up[i]).toArray();
                first = lane == 0 ? draw : first;
                assertThat(draw).isEqualTo(first);
                assertThat(ladders.coldest(lane).logWeight(lane)).isCloseTo(spins.sum(draw), within(1e-10));
            }
        }
    }

    @Test
    void denseSweepsMatchTheCurieWeissLaw() {
        int size = 35;
        Spins spins = new Spins(size).clique(0, size, () -> 1.0 / size);
        IntStream.range(0, size).forEach(i -> spins.add(i, i, 0.02));
        double[] law = new double[size + 1];
        double ways = 1;
        for (int up = 0; up <= size; up++) {
            law[up] = ways * Math.exp(spins.sum(IntStream.range(0, up).toArray()));
            ways *= (size - up) / (up + 1.0);
        }
        double total = Arrays.stream(law).sum();
        for (double beta : new double[] {1, 0.85}) {
            Sampler sampler = spins.at(beta).sampler(2);
            long[] counts = new long[size + 1];
            IntStream.range(0, 5000).forEach(i -> counts[sampler.sample().length]++);
            assertThat(ExactLaw.chiSquareAccepts(
                            counts, Arrays.stream(law).map(w -> w / total).toArray()))
                    .isEqualTo(beta == 1);
        }
    }

    @Test
    void standardErrorsAreTheSizeOfTheErrors() {
        Random random = new Random(3);
        double[] tilt = random.doubles(400, -1, 1).toArray();
        tilt[7] = Double.POSITIVE_INFINITY;
        Ising model = Spins.grid(4, 100, random::nextGaussian).at(0.4).tilt(tilt);
        MarginalEstimate estimate = model.estimateMarginals(model.glauber().sampler(1), 400);
        double[] exact = model.marginals();
        double[] probabilities = estimate.probabilities();
        double[] errors = estimate.standardErrors();
        double meanSquare = IntStream.range(0, 400)
                .filter(i -> i != 7)
                .mapToDouble(i -> Math.pow((probabilities[i] - exact[i]) / errors[i], 2))
                .average()
                .orElseThrow();
        assertThat(meanSquare).isBetween(0.6, 1.3);
        assertThat(probabilities[7]).isOne();
        assertThat(errors[7]).isZero();
    }

    @Test
    void annealingFindsAPlantedOptimumAtAnyBetaAndDoesNotClaimAProof() {
        Random random = new Random(4);
        int[] planted = IntStream.range(0, 40)
                .filter(i -> i == 0 || random.nextBoolean())
                .toArray();
        Spins spins = new Spins(40).add(0, 0, 0.1);
        for (int u = 0; u < 40; u++) {
            for (int v = 0; v < u; v++) {
                boolean equal = Arrays.binarySearch(planted, u) >= 0 == Arrays.binarySearch(planted, v) >= 0;
                spins.add(u, v, (equal ? 1 : -1) * random.nextDouble());
            }
        }
        // One coupling against the planted state frustrates the model, so that no minimum cut solves it.
        spins.add(0, 1, Arrays.binarySearch(planted, 1) >= 0 ? -2 : 2);
        for (double beta : new double[] {1e-6, 1000}) {
            Ising.Best best = spins.at(beta).best(1);
            assertThat(best.draw()).isEqualTo(planted);
            assertThat(best.isProved()).isFalse();
            assertThat(spins.at(beta).best(1, 100).draw()).isEqualTo(planted);
        }
    }

    @Test
    void bestReachesTheBestKnownCutOfG11() throws IOException {
        Ising model = Spins.read("G11.txt", 800).negated().at(1);
        assertThat(model.energy(model.best(1).draw())).isEqualTo(-1094);
    }
}
