package org.tiltwalk.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tiltwalk.MarginalEstimate;
import org.tiltwalk.Sampler;
import org.tiltwalk.SamplingException;
import org.tiltwalk.ising.MarkovChain.Kind;
import org.tiltwalk.ising.chain.SweepPlan;
import org.tiltwalk.ising.exact.MinimumCut;
import org.tiltwalk.ising.modes.MetastableModes;
import org.tiltwalk.ising.pilot.ConvergencePilot;
import org.tiltwalk.ising.system.SpinGauge;

/** Models with modes that chains from random spins do not find, or do not weigh. */
class ModesTest {
    private static final SolvedModel TWO_GROUPS = SolvedModel.groups(200, new double[][] {{3, 1.1}, {1.1, 3}}, 1, -1);

    @Tag("slow")
    @Test
    void twoGroupsAlignUnderAnyGaugeAndNumbering() {
        assertThat(TWO_GROUPS.marginals()[0]).isCloseTo(0.5011, within(1e-4));
        Random random = new Random(1);
        for (SolvedModel solved : List.of(TWO_GROUPS, TWO_GROUPS.disguised(random), TWO_GROUPS.disguised(random))) {
            Ising model = solved.spins().at(1);
            assertThat(solved.worstError(model.convergedChain().estimateMarginals(1, 2000)))
                    .isLessThan(4);
            Ising.Best best = model.best(1);
            assertThat(best.isProved()).isTrue();
            assertThat(model.energy(best.draw())).isCloseTo(-(3 * 199 + 1.1 * 200), within(1e-6));
        }
    }

    @Test
    void chainsThatStayInTheLightModeAreRefused() {
        Ising model = TWO_GROUPS.spins().at(1);
        assertThat(TWO_GROUPS.worstError(model.glauber().withSweeps(128).estimateMarginals(1, 1000)))
                .isGreaterThan(5.5);
        ConvergencePilot pilot = new ConvergencePilot(
                TWO_GROUPS.spins().system(),
                model.glauber().transition(),
                new MetastableModes(
                                new SweepPlan(TWO_GROUPS.spins().system()),
                                new SpinGauge(TWO_GROUPS.spins().system()))
                        .modes);
        assertThat(pilot.agreesAfterDoubling()).isFalse();
        assertThat(pilot.agreesAfterDoubling()).isFalse();
    }

    @Test
    void twoSparseGroupsAlign() {
        Random random = new Random(1);
        Spins spins = new Spins(1000);
        for (int u = 0; u < 1000; u++) {
            spins.add(u, u, u < 500 ? 1.8 : -1.8);
            for (int v = 0; v < u; v++) {
                if (random.nextDouble() < (u / 500 == v / 500 ? 12 : 2) / 500.0) {
                    spins.add(u, v, 1);
                }
            }
        }
        Sampler sampler = spins.at(0.3).sampler(1);
        for (int draw = 0; draw < 32; draw++) {
            assertThat(Math.abs(sampler.sample().length - 500)).isGreaterThan(400);
        }
    }

    @Test
    void jumpsMatchEnumerationWhereGlauberDynamicsIsStuck() {
        Spins spins = new Spins(9).clique(0, 5, () -> 1.6).clique(5, 9, () -> 2.5);
        spins.add(0, 5, 0.5).add(1, 6, -0.2).add(1, 1, 2.5).add(2, 2, -2.3).add(7, 7, -0.4);
        Ising model = spins.at(1);
        assertThat(spins.law(1).accepts(model.chain(Kind.JUMPS).sampler(1), 4000))
                .isTrue();
        assertThat(spins.law(1).accepts(model.glauber().withSweeps(128).sampler(1), 4000))
                .isFalse();
    }

    @Test
    void aGlassHasTooManyModesToJumpBetween() {
        Ising model = Spins.grid(20, 20, new Random(1)::nextGaussian).at(5);
        assertThatExceptionOfType(SamplingException.class)
                .isThrownBy(() -> model.chain(Kind.JUMPS).sampler(1))
                .withMessageContaining("too many modes");
    }

    @Test
    void theMinimumCutIsTheGroundStateUnderAnyGaugeAndFields() {
        Random random = new Random(2);
        for (int trial = 0; trial < 200; trial++) {
            int rows = random.nextInt(1, 9);
            int size = rows * 12;
            boolean ties = trial % 2 == 0;
            Spins plain = Spins.grid(rows, 12, () -> ties ? random.nextInt(3) : random.nextDouble());
            IntStream.range(0, size)
                    .forEach(u -> plain.add(u, u, ties ? random.nextInt(-3, 4) : random.nextGaussian()));
            Spins spins = plain.disguised(new Spins.Disguise(size, random));
            SpinGauge gauge = new SpinGauge(spins.system());
            boolean[] up = MinimumCut.groundState(spins.system(), gauge);
            assertThat(gauge.frustrated).isFalse();
            assertThat(spins.sum(IntStream.range(0, size).filter(u -> up[u]).toArray()))
                    .isCloseTo(plain.sum(plain.at(1).best(0).draw()), within(1e-9));
        }
        assertThat(new Spins(3).clique(0, 3, () -> -1).at(1).isFrustrated()).isTrue();
    }

    /** The property {@code tiltwalk.models} sets how many models are tried, and prints what became of each. */
    @Tag("slow")
    @Test
    void generatedModelsAreRightOrRefused() {
        int count = Integer.getInteger("tiltwalk.models", SolvedModel.KINDS);
        int first = Integer.getInteger("tiltwalk.firstModel", 0);
        List<String> wrong = new ArrayList<>();
        List<String> refused = new ArrayList<>();
        for (int seed = first; seed < first + count; seed++) {
            SolvedModel solved = SolvedModel.generate(seed).disguised(new Random(seed));
            String outcome;
            try {
                MarkovChain chain = solved.spins().at(1).convergedChain();
                MarginalEstimate estimate = chain.estimateMarginals(seed, 2000);
                double error = solved.worstError(estimate);
                outcome = chain.kind() + " " + chain.sweeps() + ", error " + error + " of at most "
                        + Arrays.stream(estimate.standardErrors()).max().orElseThrow();
                if (!(error < 5.5)) {
                    wrong.add(solved.name());
                }
            } catch (SamplingException refusal) {
                outcome = refusal.getMessage();
                refused.add(solved.name());
            }
            if (count > SolvedModel.KINDS) {
                System.out.println(seed + ": " + outcome + "; " + solved.name());
            }
        }
        assertThat(wrong).isEmpty();
        assertThat(refused).hasSizeLessThanOrEqualTo(count / 10).noneMatch(name -> name.startsWith("2 groups"));
    }
}
