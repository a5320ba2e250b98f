package org.tiltwalk.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tiltwalk.Sampler;
import org.tiltwalk.Workers;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.ising.MarkovChain.Kind;

/** Chains on enough spins that their sweeps are cut into tiles. */
class LargeChainsTest {
    private static final int SPINS = 20_000;

    /** Rings of 5, whose spins are scattered over all the tiles. */
    private static Ising rings(int spins, double field) {
        int[] from = IntStream.range(0, spins).toArray();
        int[] to = IntStream.range(0, spins).map(i -> (i + spins / 5) % spins).toArray();
        double[] couplings = new double[spins];
        Arrays.fill(couplings, 0.6);
        double[] fields = new double[spins];
        Arrays.fill(fields, field);
        return Ising.of(Graph.of(spins, from, to), couplings).tilt(fields);
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource(names = {"GLAUBER", "CLUSTER"})
    void theEnergyIsThatOfOneRingOnAnyThreads(Kind kind) {
        for (double field : new double[] {0, 0.2}) {
            double exact = rings(5, field).observe(1, 1_000_000).energy().value();
            Supplier<Observables> job =
                    () -> rings(SPINS, field).chain(kind).withSweeps(40).observe(1, 64);
            Observables alone = job.get();
            assertThat(alone.energy().value()).isCloseTo(exact, within(0.002));
            for (int threads : List.of(2, 7)) {
                try (Workers workers = Workers.platformThreads(threads)) {
                    assertThat(alone).isEqualTo(workers.call(job));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"GLAUBER", "TEMPERING"})
    void aLoneDrawIsTheOneThatItsBlockGives(Kind kind) {
        int spins = kind == Kind.GLAUBER ? SPINS : 100;
        MarkovChain chain = rings(spins, 0)
                .tilt(new Random(1).doubles(spins, -1, 1).toArray())
                .chain(kind)
                .withSweeps(9);
        Sampler together = chain.sampler(3);
        together.expect(0, 20);
        for (int draw = 0; draw < 20; draw++) {
            assertThat(chain.sampler(3).seek(draw).sample()).isEqualTo(together.sample());
        }
    }
}
