package org.tiltwalk.localize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.math3.ml.distance.ChebyshevDistance;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tiltwalk.Distribution;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.SamplingException;
import org.tiltwalk.Workers;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.localize.scheme.FlowScheme;
import org.tiltwalk.localize.scheme.PathScheme;
import org.tiltwalk.localize.scheme.StepControl;
import org.tiltwalk.solver.Drift;
import org.tiltwalk.solver.DriftPoint;
import org.tiltwalk.solver.Evaluator;
import org.tiltwalk.solver.Grid;
import org.tiltwalk.solver.Solver;
import org.tiltwalk.testing.Gram;

class PicardTest {
    private static final int N = 21;
    private static final Distribution DPP = dpp(N);
    private static final Grid GRID = Grids.graded(N, 3, 24);

    @AutoClose
    private final Workers workers = Workers.platformThreads(3);

    private static Distribution dpp(int n) {
        return Dpp.fromLikelihood(Gram.gaussian(n, 8, 0.4, 1), n);
    }

    private static Supplier<Drift> drifts(PathScheme scheme) {
        return () -> scheme.drift(DPP.oracle());
    }

    private static List<double[]> path(Integrator integrator, Function<PathScheme, Solver> solver) {
        return path(integrator.scheme(N, 1, 0.01, StepControl.NONE), GRID, solver);
    }

    private static List<double[]> path(PathScheme scheme, Grid grid, Function<PathScheme, Solver> solver) {
        DriftPoint origin = new DriftPoint(drifts(scheme).get());
        drifts(scheme).get().evaluate(new DriftPoint[] {origin}, 0, 1);
        double[][] state = scheme.newState();
        scheme.start(0, state, origin.drift);
        List<double[]> path = new ArrayList<>();
        solver.apply(scheme).solve(grid, state, origin, (step, after) -> path.add(after[PathScheme.FIELD].clone()));
        return path;
    }

    @ParameterizedTest
    @EnumSource
    void atZeroToleranceItIsTheSequentialPathBitForBit(Integrator integrator) {
        List<double[]> sequential = path(
                integrator,
                scheme -> Solver.sequential(scheme, new Evaluator(drifts(scheme).get())));
        for (int window : new int[] {1, 10, 1000}) {
            assertThat(path(
                            integrator,
                            scheme -> Solver.picard(scheme, new Evaluator(drifts(scheme), workers), window, 0)))
                    .containsExactlyElementsOf(sequential);
        }
        assertThat(path(integrator, scheme -> Solver.picard(scheme, new Evaluator(drifts(scheme), workers), 1000, 0.1))
                        .getLast())
                .isNotEqualTo(sequential.getLast());
    }

    @Test
    void afterKSweepsTheFirstKStepsAreSequentialEuler() {
        List<double[]> sequential = path(
                Integrator.EULER,
                scheme -> Solver.sequential(scheme, new Evaluator(drifts(scheme).get())));
        for (int k = 1; k <= 6; k++) {
            int sweeps = k;
            List<double[]> swept = path(
                    Integrator.EULER, scheme -> Solver.sweeps(scheme, new Evaluator(drifts(scheme), workers), sweeps));
            assertThat(swept.subList(0, k)).containsExactlyElementsOf(sequential.subList(0, k));
            assertThat(swept.get(k)).isNotEqualTo(sequential.get(k));
        }
    }

    @Test
    void stepControlRescuesAGridOfOneStep() {
        Grid oneStep = Grids.graded(N, 3, 1);
        Function<PathScheme, Solver> sequential =
                scheme -> Solver.sequential(scheme, new Evaluator(drifts(scheme).get()));
        double[] converged = path(Integrator.FLOW, sequential).getLast();
        assertThat(path(new FlowScheme(N, 1, 5e-5, StepControl.SEQUENTIAL), oneStep, sequential)
                        .getLast())
                .containsExactly(converged, within(0.01));
        assertThat(path(
                                new FlowScheme(N, 1, 5e-5, StepControl.SEQUENTIAL),
                                oneStep,
                                scheme -> Solver.picard(scheme, new Evaluator(drifts(scheme), workers), 16, 1e-4))
                        .getLast())
                .containsExactly(converged, within(0.01));
        double[] uncontrolled = path(new FlowScheme(N, 1, 5e-5, StepControl.NONE), oneStep, sequential)
                .getLast();
        assertThat(new ChebyshevDistance().compute(uncontrolled, converged)).isGreaterThan(0.1);
    }

    @Test
    void aDrawDependsOnlyOnItsSeedNumberAndWindow() {
        Sampler alone = Localization.of(DPP)
                .picard(Workers.platformThreads(1))
                .window(5)
                .sampler(9);
        List<int[]> draws = Stream.generate(alone::sample).limit(40).toList();
        Sampler shared = Localization.of(DPP).picard(workers).window(5).sampler(9);
        for (int draw = draws.size() - 1; draw >= 0; draw--) {
            assertThat(shared.seek(draw).sample()).isEqualTo(draws.get(draw));
        }
        assertThat(Localization.of(DPP).picard(workers).sampler(10).sample()).isNotEqualTo(draws.getFirst());
    }

    @Test
    void workersCanShareAnOracleMadeForOneThread() {
        Sampler expected = Localization.of(DPP).picard(workers).window(12).sampler(9);
        Sampler shared =
                Localization.of(DPP.oracle()).picard(workers).window(12).sampler(9);
        for (int draw = 0; draw < 500; draw++) {
            assertThat(shared.sample()).isEqualTo(expected.sample());
        }
    }

    @Test
    void aLargeDppTakesFewCallsOrFewerRounds() {
        Localization method = Localization.of(dpp(256));
        Sampler sequential = method.sampler(1);
        Sampler picard = method.picard(workers).window(12).sampler(1);
        Sampler pairs = method.picard(workers).window(2).sampler(1);
        for (int draw = 0; draw < 5; draw++) {
            sequential.sample();
            picard.sample();
            pairs.sample();
        }
        assertThat(sequential.cost().oracleCalls()).isLessThanOrEqualTo(5 * 14);
        assertThat(picard.cost().oracleCalls()).isLessThanOrEqualTo(5 * 32);
        assertThat(picard.cost().rounds()).isLessThanOrEqualTo(5 * 6);
        assertThat(1.5 * pairs.cost().rounds()).isLessThan(sequential.cost().rounds());
    }

    @Test
    void theWindowFitsTheThreadsTheBatchAndTheOraclesCost() {
        Localization costly = Localization.of(Distributions.fromOracles(N, () -> new CountingOracle(1)));
        assertThat(costly.window()).isOne();
        assertThat(costly.picard(Workers.platformThreads(1)).window()).isOne();
        assertThat(costly.picard(workers).window()).isEqualTo(3);
        assertThat(costly.picard(workers).window(7).window()).isEqualTo(7);
        assertThat(Localization.of(new CountingOracle(1)).picard(workers).window())
                .isOne();
        assertThat(Localization.of(new CountingOracle(6)).picard(workers).window())
                .isEqualTo(6);
        assertThat(Localization.of(HardTarget.sixItemDpp(1).distribution())
                        .picard(workers)
                        .window())
                .isOne();
    }

    @ParameterizedTest
    @EnumSource
    void manyDrawsShareBatchesAndDoNotChange(Integrator integrator) {
        int draws = 64;
        CountingOracle batched = new CountingOracle(12);
        Sampler together =
                Localization.of(batched).scheme(integrator).sampler(3).seek(5);
        Sampler alone = Localization.of(DPP).scheme(integrator).sampler(3).seek(5);
        int[] offsets = new int[draws + 1];
        int[] items = new int[draws * N];
        assertThat(together.sample(draws, offsets, items)).isEqualTo(draws);
        for (int draw = 0; draw < draws; draw++) {
            assertThat(Arrays.copyOfRange(items, offsets[draw], offsets[draw + 1]))
                    .isEqualTo(alone.sample());
        }
        assertThat(together.cost()).isEqualTo(alone.cost());
        assertThat(batched.fields).isEqualTo(alone.cost().oracleCalls()).isGreaterThan(9 * batched.batches);
        assertThat(together.seek(7).sample()).isEqualTo(alone.seek(7).sample());
    }

    @Test
    void aFailureInABatchLosesNoDraw() {
        CountingOracle failing = new CountingOracle(4);
        failing.failingBatch = 20;
        Sampler sampler = Localization.of(failing).sampler(3);
        assertThatThrownBy(() -> sampler.sample(20, new int[21], new int[20 * N]))
                .isInstanceOf(SamplingException.class);
        Sampler expected = Localization.of(DPP).sampler(3);
        for (int draw = 0; draw < 20; draw++) {
            assertThat(sampler.sample()).isEqualTo(expected.sample());
        }
    }

    private static final class CountingOracle implements Oracle {
        private final Oracle oracle = DPP.oracle();
        private final int batchSize;
        long batches;
        long fields;
        long failingBatch;

        CountingOracle(int batchSize) {
            this.batchSize = batchSize;
        }

        @Override
        public int items() {
            return N;
        }

        @Override
        public int batchSize() {
            return batchSize;
        }

        @Override
        public void evaluate(double[][] batch, double[][] halfLogOdds, int count) {
            assertThat(count).isLessThanOrEqualTo(batchSize);
            if (++batches == failingBatch) {
                throw new IllegalStateException("planned");
            }
            fields += count;
            oracle.evaluate(batch, halfLogOdds, count);
        }
    }
}
