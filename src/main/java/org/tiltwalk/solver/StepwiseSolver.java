package org.tiltwalk.solver;

/** Takes one stage of one step at a time. A subclass chooses the steps. */
abstract sealed class StepwiseSolver extends Solver permits SequentialSolver, AdaptiveSolver {
    private static final int NOT_STARTED = -1;

    final Step step;
    private final DriftPoint evaluation;
    private final double[][] beforeStep;
    /** The stage whose drift was asked for. */
    private int stage;

    StepwiseSolver(Scheme scheme, Evaluator evaluator) {
        super(scheme, evaluator);
        step = new Step(scheme);
        evaluation = new DriftPoint(evaluator.drift());
        beforeStep = scheme.controlsSteps() ? scheme.newState() : new double[0][];
    }

    abstract void rewind();

    /** Sets {@link #step} to the next one, or returns false at the path's end. */
    abstract boolean chooseStep();

    /** Whether the step just taken stands. If not, the state goes back to its start. */
    abstract boolean acceptStep();

    @Override
    final void restart(DriftPoint nearStart) {
        stage = NOT_STARTED;
        rewind();
    }

    @Override
    public final boolean request() {
        if (stage != NOT_STARTED) {
            scheme.advance(step, stage, state, evaluation.drift);
        }
        if (++stage == scheme.stages()) {
            stage = 0;
            if (acceptStep()) {
                observer.after(step, state);
            } else {
                copy(beforeStep, state);
            }
        }
        if (stage == 0) {
            if (!chooseStep()) {
                return false;
            } else if (scheme.controlsSteps()) {
                copy(state, beforeStep);
            }
        }
        scheme.point(step, stage, state, evaluation.point);
        evaluator.add(evaluation);
        return true;
    }

    @Override
    public final DriftPoint last() {
        return evaluation;
    }
}
