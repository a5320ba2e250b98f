package org.tiltwalk.solver;

/**
 * Runs a scheme along a grid. A solver pauses whenever it needs the drift, so that the solvers of several paths can fill one
 * {@link Evaluator}'s rounds. It owns its scratch memory and belongs to one thread.
 */
public abstract sealed class Solver permits StepwiseSolver, PicardSolver, LookaheadSolver, SweepSolver {
    final Scheme scheme;
    final Evaluator evaluator;

    // The path in hand.
    Grid grid = Grid.uniform(1, 0, 0);
    double[][] state = {};
    Observer observer = Observer.NONE;

    Solver(Scheme scheme, Evaluator evaluator) {
        this.scheme = scheme;
        this.evaluator = evaluator;
    }

    /** Sees the state after each step, once it is final. */
    @FunctionalInterface
    public interface Observer {
        Observer NONE = (step, state) -> {};

        void after(Step step, double[][] state);
    }

    /** Evaluates one point at a time. */
    public static Solver sequential(Scheme scheme, Evaluator evaluator) {
        return new SequentialSolver(scheme, evaluator);
    }

    /** Evaluates one point at a time, and chooses each step's length from the error of the last. */
    public static Solver adaptive(Scheme scheme, Evaluator evaluator) {
        return new AdaptiveSolver(scheme, evaluator);
    }

    /**
     * Evaluates a sliding window of guessed points in parallel. A step is final once it leads the window and a sweep
     * has moved its points by less than {@code tolerance}. At a tolerance of 0 on a fixed grid, the path is the
     * sequential solver's bit for bit.
     *
     * @param window the most points in a round, which shapes the result
     */
    public static Solver picard(Scheme scheme, Evaluator evaluator, int window, double tolerance) {
        return new PicardSolver(scheme, evaluator, window, tolerance);
    }

    /**
     * Picard iteration for a predictor-corrector that controls its steps. The grid only says how their lengths should vary.
     *
     * @param window the most points in a round, which shapes the result
     */
    public static Solver lookahead(PredictorCorrector scheme, Evaluator evaluator, int window, double tolerance) {
        return new LookaheadSolver(scheme, evaluator, window, tolerance);
    }

    /** Makes exactly {@code sweeps} plain Picard sweeps over the whole grid, starting from points that are all 0. */
    public static Solver sweeps(Scheme scheme, Evaluator evaluator, int sweeps) {
        return new SweepSolver(scheme, evaluator, sweeps);
    }

    /**
     * Advances a state from the grid's start to its end.
     *
     * @param nearStart an evaluation near the start, from which Picard guesses its first path; a new one guesses no drift
     * @return {@link #last}
     */
    public final DriftPoint solve(Grid grid, double[][] state, DriftPoint nearStart, Observer observer) {
        evaluator.clear();
        begin(grid, state, nearStart, observer);
        while (request()) {
            evaluator.evaluate();
        }
        return last();
    }

    /** Takes up a path, with the arguments of {@link #solve}, and drops any that is unfinished. */
    public final void begin(Grid grid, double[][] state, DriftPoint nearStart, Observer observer) {
        this.grid = grid;
        this.state = state;
        this.observer = observer;
        restart(nearStart);
    }

    abstract void restart(DriftPoint nearStart);

    /**
     * Goes as far as the answers so far allow. Then it adds the next points to the evaluator, which must evaluate them before
     * the next call, or returns false at the path's end.
     */
    public abstract boolean request();

    /** The last point that was evaluated for the last step, valid until the next path. */
    public abstract DriftPoint last();

    /** The points evaluated so far. */
    public final long evaluations() {
        return evaluator.evaluations();
    }

    /** The batches so far that had to wait for one another. */
    public final long rounds() {
        return evaluator.rounds();
    }

    final boolean isTooLong(Step step, double[][] state) {
        return scheme.controlsSteps() && scheme.error(step, state) > 1;
    }

    static void copy(double[][] from, double[][] to) {
        for (int i = 0; i < from.length; i++) {
            System.arraycopy(from[i], 0, to[i], 0, from[i].length);
        }
    }
}
