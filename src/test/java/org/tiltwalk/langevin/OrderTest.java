package org.tiltwalk.langevin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegrator;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegratorFactory;
import org.junit.jupiter.api.Test;
import org.tiltwalk.langevin.potential.Preconditioner;
import org.tiltwalk.langevin.run.PreconditionedGradient;
import org.tiltwalk.langevin.scheme.BlockParameters;
import org.tiltwalk.langevin.scheme.Dynamics;
import org.tiltwalk.langevin.scheme.SchemeCatalog;
import org.tiltwalk.solver.DriftPoint;
import org.tiltwalk.solver.Evaluator;
import org.tiltwalk.solver.Grid;
import org.tiltwalk.solver.Scheme;
import org.tiltwalk.solver.Solver;
import org.tiltwalk.solver.Step;

/** The order in the step of the bias in the mean of x², on the double well. */
class OrderTest {
    private static final int CELLS = 401;
    private static final double REACH = 2.5;
    private static final double SPACING = 2 * REACH / (CELLS - 1);
    private static final int NODES = 8;
    private static final GaussIntegrator HERMITE = new GaussIntegratorFactory().hermite(NODES);

    @Test
    void eulerMaruyamaIsOfFirstOrder() {
        assertThat(order(exactBias("em", 0.005), exactBias("em", 0.01))).isCloseTo(1, within(0.1));
    }

    @Test
    void leimkuhlerMatthewsIsOfSecondOrder() {
        assertThat(order(exactBias("lm", 0.005), exactBias("lm", 0.01))).isCloseTo(2, within(0.15));
    }

    @Test
    void baoabIsOfSecondOrder() {
        assertThat(order(sampledBias(0.125, 8), sampledBias(0.25, 2))).isCloseTo(2, within(0.4));
    }

    private static double order(double bias, double biasAtTwiceTheStep) {
        return Math.log(biasAtTwiceTheStep / bias) / Math.log(2);
    }

    private static double sampledBias(double step, int runs) {
        Langevin langevin = Langevin.of(Potential.doubleWell())
                .scheme("BAOAB")
                .step(step)
                .chains(1024)
                .warmup(200)
                .steps(Math.round(2000 / step));
        double sum = 0;
        for (int seed = 0; seed < runs; seed++) {
            sum += Truth.meanSquare(langevin.simulate(seed));
        }
        return sum / runs - Truth.DOUBLE_WELL_SQUARE;
    }

    /**
     * The bias of lm is too small for a quick simulation to see. So the scheme takes one step from every position and
     * last noise on a grid, with each node of a quadrature as its noise, and that expectation is applied to x² until
     * it is constant.
     */
    private static double exactBias(String scheme, double step) {
        double[] ends = stepFromEveryNode(scheme, step);
        double[] expected = new double[NODES * CELLS];
        Arrays.setAll(expected, at -> Math.pow(position(at), 2));
        for (int steps = 0; steps < 4 / step; steps++) {
            double[] next = new double[expected.length];
            for (int at = 0; at < ends.length; at++) {
                int node = at / next.length;
                next[at % next.length] +=
                        HERMITE.getWeight(node) / Math.sqrt(Math.PI) * cubic(expected, node * CELLS, ends[at]);
            }
            expected = next;
        }
        return expected[CELLS / 2] - Truth.DOUBLE_WELL_SQUARE;
    }

    /** Lanes run over this step's noise, then the last step's, then the position. */
    private static double[] stepFromEveryNode(String name, double delta) {
        int width = NODES * NODES * CELLS;
        BlockParameters setting = new BlockParameters(Potential.doubleWell().energy, width, 0, 1, 1, 0);
        Dynamics dynamics = SchemeCatalog.named(name).dynamics(setting);
        dynamics.setStep(delta);
        double[][] state = dynamics.newState();
        Arrays.setAll(state[state.length - 1], at -> noise(at / CELLS % NODES));
        Arrays.setAll(state[Dynamics.X], OrderTest::position);
        Scheme withNodes = new Dynamics(setting) {
            @Override
            public double[][] newState() {
                return dynamics.newState();
            }

            @Override
            public void advance(Step step, int stage, double[][] from, double[] gradient) {
                Arrays.setAll(step.noise, at -> noise(at / CELLS / NODES));
                dynamics.advance(step, stage, from, gradient);
            }
        };
        PreconditionedGradient forces = new PreconditionedGradient(
                setting, Preconditioner.identity(1), setting.potential().batch(width), 1);
        Solver.sequential(withNodes, new Evaluator(forces))
                .solve(Grid.uniform(delta, 0, 1), state, new DriftPoint(forces), Solver.Observer.NONE);
        return state[Dynamics.X];
    }

    private static double position(int lane) {
        return lane % CELLS * SPACING - REACH;
    }

    private static double noise(int node) {
        return Math.sqrt(2) * HERMITE.getPoint(node);
    }

    private static double cubic(double[] values, int from, double x) {
        double place = Math.clamp((x + REACH) / SPACING, 1, CELLS - 3);
        int at = from + (int) place;
        double t = place - (int) place;
        return t * (t - 1) * ((t + 1) * values[at + 2] - (t - 2) * values[at - 1]) / 6
                + (t + 1) * (t - 2) * ((t - 1) * values[at] - t * values[at + 1]) / 2;
    }
}
