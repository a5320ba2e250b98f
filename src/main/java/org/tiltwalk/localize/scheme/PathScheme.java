package org.tiltwalk.localize.scheme;

import java.util.Arrays;
import org.tiltwalk.Oracle;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.internal.simd.Kernels;
import org.tiltwalk.solver.Drift;
import org.tiltwalk.solver.Evaluator;
import org.tiltwalk.solver.Grid;
import org.tiltwalk.solver.Scheme;
import org.tiltwalk.solver.Solver;
import org.tiltwalk.solver.Step;

/**
 * A scheme for dh = m(h) dt + dW. Grids run in s = √t, the signal-to-noise ratio. The state is the field and a drift
 * kept from an earlier stage, and a step's noise is standard normal. Each scheme holds its own tuning.
 */
public abstract class PathScheme implements Scheme {
    static final Kernels KERNELS = Kernels.ACTIVE;
    public static final int FIELD = 0;
    static final int KEPT_DRIFT = 1;

    /** The flow's whole path, at the default tolerance, up to about 20,000 items. */
    private static final int WINDOW = 128;

    /** A Picard step is final once a sweep moves it by less than this many times the tolerance. */
    private static final double SWEEP_MOVEMENT = 1.5;

    /** The power of the step's length at which the error in the law falls. */
    public final int order;

    final int n;
    final double stepDensity;
    private final Rng rng;
    private long draw;

    /** {@code stepDensity} is the measured constant of {@link #stepsPerUnit}. */
    PathScheme(int n, long seed, int order, double stepDensity) {
        this.n = n;
        this.order = order;
        this.stepDensity = stepDensity;
        rng = new Rng(seed);
    }

    /** Steps for each unit of a graded grid's extent. Biases in separate items add like a random walk, so as √n. */
    public double stepsPerUnit(double tolerance) {
        return stepDensity * Math.pow(Math.sqrt(Math.max(1, n)) / tolerance, 1.0 / order);
    }

    /** The most items that move together for which a graded grid must allow. */
    public int largestGroup() {
        return Math.max(1, n);
    }

    /** Steps up to t = step × steps, even in the scheme's own time. */
    public Grid uniformGrid(double step, int steps) {
        return new Grid(0, steps, j -> Math.sqrt(j * step));
    }

    /** The points in a Picard round past which more gain nothing. */
    public int widestWindow() {
        return WINDOW;
    }

    public Solver sequentialSolver(Evaluator evaluator) {
        return Solver.sequential(this, evaluator);
    }

    /** {@code tolerance} is the path's. */
    public Solver picardSolver(Evaluator evaluator, int window, double tolerance) {
        return Solver.picard(this, evaluator, window, SWEEP_MOVEMENT * tolerance);
    }

    /** A step's length in t. */
    static double duration(Step step) {
        return step.length() * (step.from() + step.to());
    }

    @Override
    public double[][] newState() {
        return new double[2][n];
    }

    @Override
    public int noiseLength() {
        return n;
    }

    @Override
    public void prepare(Step step) {
        fillNoise(noise(step.index()), step.noise);
    }

    /** The first n numbers are the step's Brownian increment, scaled to variance 1. */
    void fillNoise(Rng rng, double[] noise) {
        rng.gaussians(noise, noise.length);
    }

    /** What this scheme takes from an oracle. */
    public Drift drift(Oracle oracle) {
        return new TiltedMean(oracle);
    }

    /** Whether the first step reads the kept drift, which is then the one at h = 0. */
    public boolean startsFromOrigin() {
        return false;
    }

    /** Whether a step's last stage evaluates the drift at the step's end, so that the finish can start from there. */
    public boolean evaluatesEnd() {
        return false;
    }

    public void start(long draw, double[][] state, double[] driftAtZero) {
        this.draw = draw;
        Arrays.fill(state[FIELD], 0);
        System.arraycopy(driftAtZero, 0, state[KEPT_DRIFT], 0, n);
    }

    /** Writes the field h of a state at time s. */
    public void field(double[][] state, double s, double[] field) {
        System.arraycopy(state[FIELD], 0, field, 0, n);
    }

    /** The current draw's random numbers for one step. */
    public final Rng noise(long step) {
        return rng.start(draw, step);
    }

    /** sum += a share of the step's length times the drift, and a share of its Brownian increment. */
    final void move(Step step, double driftShare, double[] drift, double noiseShare, double[] sum) {
        double duration = duration(step);
        KERNELS.eulerStep(driftShare * duration, drift, noiseShare * Math.sqrt(duration), step.noise, sum, n);
    }

    final void keep(double[] drift, double[][] state) {
        System.arraycopy(drift, 0, state[KEPT_DRIFT], 0, n);
    }
}
