package org.tiltwalk.localize.scheme;

import static org.tiltwalk.internal.simd.path.PathKernels.STAGE;

import java.util.Arrays;
import org.tiltwalk.Oracle;
import org.tiltwalk.internal.simd.Simd;
import org.tiltwalk.internal.simd.path.PathKernels;
import org.tiltwalk.solver.Drift;
import org.tiltwalk.solver.Evaluator;
import org.tiltwalk.solver.PredictorCorrector;
import org.tiltwalk.solver.Solver;
import org.tiltwalk.solver.Step;

/**
 * The probability-flow ODE in cavity form: du/ds = tanh(s·u + c), where an item's cavity field c is its half log-odds less
 * its own field. Only c needs the oracle, and it moves slowly, so it is replaced by a polynomial in s through the last few
 * calls. The rest, each item's feedback on itself, is integrated by cheap Runge-Kutta substeps.
 *
 * <p>It is a predictor-corrector method. A step is first integrated with c extrapolated, which gives the field for its one
 * call, and then again with c interpolated through that call. The gap between the two estimates the error.
 */
public final class CavityScheme extends ProbabilityFlow implements PredictorCorrector {
    // The state holds u, the polynomial as Newton's divided differences from the latest node back, and their times.
    private static final int DIFFERENCES = 3;
    private static final int CAVITY = 1;
    private static final int NODES = CAVITY + DIFFERENCES;
    private static final int PREDICTED = NODES + 1;

    /** A cavity field this large decides its item whatever the path does, as the infinite one of a forced item does. */
    private static final double DECISIVE = 1e4;

    private static final int MAX_SUBSTEPS = 64;

    /** As a multiple of the tolerance. */
    private static final double STEP_ERROR = 0.7;

    /** Points further ahead than this are seldom near enough to be worth their calls. */
    private static final int PICARD_WINDOW = 12;

    /** Picard pays for every point in every sweep, so it leaves the short early steps of larger groups to step control. */
    private static final int PICARD_GROUP = 12;

    private final StepControl control;
    private final double substepLength;
    private final double[] stages = new double[4 * STAGE * MAX_SUBSTEPS];
    private final double[][] predictor = new double[DIFFERENCES + 1][];
    private final double[][] corrector;
    private final double[] correctorNodes = new double[DIFFERENCES];
    private final double[] scratch;

    public CavityScheme(int n, long seed, double tolerance, StepControl control) {
        super(n, seed, /* order= */ 3, /* stepDensity= */ 0.6, control, STEP_ERROR * tolerance);
        this.control = control;
        // The substeps are of fourth order, and their errors in separate items add as √n.
        substepLength = 3 * StrictMath.pow(tolerance / Math.sqrt(Math.max(1, n)), 0.25);
        corrector = new double[DIFFERENCES + 1][Simd.padded(n)];
        scratch = new double[Simd.padded(n)];
    }

    /** Step control finds what the model needs, so this is only a start. */
    @Override
    public double stepsPerUnit(double tolerance) {
        return stepDensity * Math.pow(tolerance, -0.25);
    }

    @Override
    public int largestGroup() {
        return Math.clamp(n, 1, control == StepControl.PICARD ? PICARD_GROUP : Integer.MAX_VALUE);
    }

    @Override
    public int widestWindow() {
        return PICARD_WINDOW;
    }

    @Override
    public Solver sequentialSolver(Evaluator evaluator) {
        return controlsSteps() ? Solver.adaptive(this, evaluator) : super.sequentialSolver(evaluator);
    }

    @Override
    public Solver picardSolver(Evaluator evaluator, int window, double tolerance) {
        return controlsSteps()
                ? Solver.lookahead(this, evaluator, window, stepError)
                : super.picardSolver(evaluator, window, tolerance);
    }

    @Override
    public double[][] newState() {
        double[][] state = new double[PREDICTED + 1][Simd.padded(n)];
        state[NODES] = new double[DIFFERENCES];
        return state;
    }

    @Override
    public Drift drift(Oracle oracle) {
        return new CavityField(oracle);
    }

    @Override
    public void start(long draw, double[][] state, double[] cavityAtZero) {
        super.start(draw, state, cavityAtZero);
        for (int i = 0; i < n; i++) {
            state[CAVITY][i] = Math.clamp(cavityAtZero[i], -DECISIVE, DECISIVE);
        }
        for (int order = 1; order < DIFFERENCES; order++) {
            Arrays.fill(state[CAVITY + order], 0);
        }
        // A node at -∞ is one that does not exist yet: every difference over it is 0.
        Arrays.fill(state[NODES], Double.NEGATIVE_INFINITY);
        state[NODES][0] = 0;
    }

    @Override
    public void point(Step step, int stage, double[][] state, double[] point) {
        predict(step, state, state[PREDICTED]);
        KERNELS.combine(step.to(), state[PREDICTED], 0, state[PREDICTED], point, n);
    }

    @Override
    public void advance(Step step, int stage, double[][] state, double[] cavity) {
        addNode(step, state, cavity);
        integrate(step, corrector, correctorNodes, DIFFERENCES, state[FIELD], state[FIELD]);
        for (int order = 0; order < DIFFERENCES; order++) {
            System.arraycopy(corrector[order], 0, state[CAVITY + order], 0, n);
        }
        System.arraycopy(correctorNodes, 0, state[NODES], 0, DIFFERENCES);
    }

    @Override
    public void extrapolate(Step step, double[][] state, double[] cavity) {
        System.arraycopy(state[CAVITY], 0, cavity, 0, n);
        double basis = 1;
        for (int order = 1; order < DIFFERENCES && state[NODES][order] >= 0; order++) {
            basis *= step.to() - state[NODES][order - 1];
            KERNELS.addScaled(basis, state[CAVITY + order], cavity, cavity, n);
        }
    }

    @Override
    public void endPoint(Step step, double[][] state, double[] point) {
        field(state, step.to(), point);
    }

    @Override
    public double error(Step step, double[][] state) {
        KERNELS.addScaled(-1, state[PREDICTED], state[FIELD], scratch, n);
        return Math.sqrt(KERNELS.dot(scratch, 0, scratch, 0, n)) / stepError;
    }

    private void predict(Step step, double[][] state, double[] predicted) {
        System.arraycopy(state, CAVITY, predictor, 0, DIFFERENCES);
        predictor[DIFFERENCES] = state[CAVITY]; // any finite numbers: the predictor is only quadratic
        integrate(step, predictor, state[NODES], DIFFERENCES - 1, state[FIELD], predicted);
    }

    /** Sets the corrector: the polynomial through the new node and the state's. */
    private void addNode(Step step, double[][] state, double[] cavity) {
        double[] nodes = state[NODES];
        correctorNodes[0] = step.to();
        System.arraycopy(nodes, 0, correctorNodes, 1, DIFFERENCES - 1);
        boolean anyDecided = !(KERNELS.dot(cavity, 0, cavity, 0, n) + KERNELS.dot(state[CAVITY], 0, state[CAVITY], 0, n)
                < DECISIVE * DECISIVE);
        System.arraycopy(cavity, 0, corrector[0], 0, n);
        for (int order = 1; order <= DIFFERENCES; order++) {
            double scale = 1 / (step.to() - nodes[order - 1]);
            KERNELS.combine(scale, corrector[order - 1], -scale, state[CAVITY + order - 1], corrector[order], n);
        }
        // A polynomial through such a value would be useless, or NaN, so the item's c is held constant.
        for (int i = 0; anyDecided && i < n; i++) {
            if (Math.abs(cavity[i]) >= DECISIVE || Math.abs(state[CAVITY][i]) >= DECISIVE) {
                corrector[0][i] = Math.clamp(cavity[i], -DECISIVE, DECISIVE);
                for (int order = 1; order <= DIFFERENCES; order++) {
                    corrector[order][i] = 0;
                }
            }
        }
    }

    /** Classical Runge-Kutta over the step, with c the first {@code degree + 1} terms of a polynomial in Newton's form. */
    private void integrate(Step step, double[][] polynomial, double[] nodes, int degree, double[] from, double[] to) {
        int substeps = Math.clamp((long) Math.ceil(step.length() / substepLength), 1, MAX_SUBSTEPS);
        double length = step.length() / substeps;
        for (int stage = 0; stage < 4 * substeps; stage++) {
            int at = stage * STAGE;
            int substep = stage / 4;
            int halves = (stage % 4 + 1) / 2;
            double ahead = length * halves / 2;
            double s = step.from() + length * substep + ahead;
            stages[at] = s;
            double basis = 1;
            for (int order = 1; order <= DIFFERENCES; order++) {
                basis = order <= degree && nodes[order - 1] >= 0 ? basis * (s - nodes[order - 1]) : 0;
                stages[at + order] = basis;
            }
            stages[at + 4] = ahead;
            stages[at + 5] = length / (stage % 4 == 0 || stage % 4 == 3 ? 6 : 3);
        }
        PathKernels.ACTIVE.cavityFlow(stages, substeps, polynomial, from, to);
    }
}
