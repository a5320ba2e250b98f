package org.tiltwalk.localize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegrator;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegratorFactory;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tiltwalk.localize.scheme.PathScheme;
import org.tiltwalk.localize.scheme.StepControl;
import org.tiltwalk.solver.Drift;
import org.tiltwalk.solver.DriftPoint;
import org.tiltwalk.solver.Evaluator;
import org.tiltwalk.solver.Grid;
import org.tiltwalk.solver.Scheme;
import org.tiltwalk.solver.Solver;
import org.tiltwalk.solver.Step;

/** Fits each scheme's order with no sampling error. */
class OrderTest {
    private static final GaussIntegrator HERMITE = new GaussIntegratorFactory().hermite(7);
    private static final GaussIntegrator LEGENDRE = new GaussIntegratorFactory().legendre(3, 0, 1);
    private static final HardTarget PAIR = HardTarget.of(
            "pair",
            2,
            subset -> subset.length == 2 ? 1.5 : 0.4 * Arrays.stream(subset).sum());

    /** The mean is a martingale, so its change over one step, by quadrature over the noise, is the local error. */
    @ParameterizedTest
    @EnumSource(
            names = {"FLOW", "CAVITY"},
            mode = EnumSource.Mode.EXCLUDE)
    void localErrorFallsOnePowerFasterThanTheOrder(Integrator integrator) {
        SimpleRegression fit = new SimpleRegression();
        for (double step = 0.004; step > 0.0004; step /= 2) {
            fit.addData(Math.log(step), Math.log(Math.abs(new OneStep(integrator, step).meanChange(0))));
        }
        assertThat(fit.getSlope() - 1).isCloseTo(integrator.order(), within(0.15));
    }

    @ParameterizedTest
    @EnumSource(names = {"FLOW", "CAVITY"})
    void theFlowsConvergeAtTheirOrders(Integrator integrator) {
        Localization flow =
                Localization.of(HardTarget.sixItemDpp(3).distribution()).scheme(integrator);
        double[] converged = flow.steps(512).pathSampler(1).solve(0);
        SimpleRegression fit = new SimpleRegression();
        for (int steps = 8; steps <= 64; steps *= 2) {
            fit.addData(
                    -Math.log(steps),
                    Math.log(Math.abs(flow.steps(steps).pathSampler(1).solve(0)[0] - converged[0])));
        }
        // Only the cavity scheme's first step is of third order, and on these grids the others still outweigh it.
        assertThat(fit.getSlope()).isBetween(integrator.order() - 0.25, 4.25);
    }

    /** One step of a scheme, on noise chosen by the quadrature. */
    private static final class OneStep implements Scheme {
        private final PathScheme scheme;
        private final Grid grid;
        private final double[] noise;
        private final Drift mean;

        OneStep(Integrator integrator, double step) {
            scheme = integrator.scheme(2, 0, 0.01, StepControl.NONE);
            mean = scheme.drift(PAIR.distribution().oracle());
            grid = scheme.uniformGrid(step, 1);
            noise = new double[scheme.noiseLength()];
        }

        double meanChange(int dimension) {
            if (dimension == noise.length) {
                DriftPoint origin = probe(new double[2]);
                double[][] state = newState();
                scheme.start(0, state, origin.drift);
                Solver.sequential(this, new Evaluator(mean)).solve(grid, state, origin, Solver.Observer.NONE);
                return probe(state[PathScheme.FIELD]).drift[0] - origin.drift[0];
            }
            boolean midpointTime = dimension == 4;
            return (midpointTime ? LEGENDRE : HERMITE).integrate(x -> {
                noise[dimension] = midpointTime ? x : Math.sqrt(2) * x;
                return meanChange(dimension + 1) / (midpointTime ? 1 : Math.sqrt(Math.PI));
            });
        }

        private DriftPoint probe(double[] field) {
            DriftPoint probe = new DriftPoint(mean);
            System.arraycopy(field, 0, probe.point, 0, 2);
            mean.evaluate(new DriftPoint[] {probe}, 0, 1);
            return probe;
        }

        @Override
        public double[][] newState() {
            return scheme.newState();
        }

        @Override
        public int stages() {
            return scheme.stages();
        }

        @Override
        public int noiseLength() {
            return noise.length;
        }

        @Override
        public void prepare(Step step) {
            System.arraycopy(noise, 0, step.noise, 0, noise.length);
        }

        @Override
        public void point(Step step, int stage, double[][] state, double[] point) {
            scheme.point(step, stage, state, point);
        }

        @Override
        public void advance(Step step, int stage, double[][] state, double[] drift) {
            scheme.advance(step, stage, state, drift);
        }
    }
}
