package org.tiltwalk.solver;

/**
 * Takes one step after another, each as long as the last one's error allows. The grid gives only the first step and the
 * end. It needs a scheme without noise, whose error estimate grows as the fourth power of a step's length.
 */
final class AdaptiveSolver extends StepwiseSolver {
    /** A step is taken again if its error is this many times what is allowed. */
    private static final double REJECTED = 3;

    // The factors between one step's length and the next.
    private static final double SAFETY = 0.9;
    private static final double LEAST_GROWTH = 0.3;
    private static final double MOST_GROWTH = 3;

    private long index;
    private double time;
    private double end;
    private double length;
    private double shortest;

    AdaptiveSolver(Scheme scheme, Evaluator evaluator) {
        super(scheme, evaluator);
    }

    /** The factor on a step's length that would bring its error just under what is allowed. */
    static double growth(double error) {
        return Math.clamp(SAFETY / Math.sqrt(Math.sqrt(error)), LEAST_GROWTH, MOST_GROWTH);
    }

    @Override
    void rewind() {
        index = grid.first();
        time = grid.time().applyAsDouble(index);
        end = grid.time().applyAsDouble(grid.end());
        length = grid.time().applyAsDouble(index + 1) - time;
        // An oracle that jumps would otherwise shrink the steps for ever.
        shortest = length * 1e-6;
    }

    @Override
    boolean chooseStep() {
        if (time >= end) {
            return false;
        }
        // The steps that are left are made equal, so that the path does not end on a wasteful sliver.
        double left = Math.ceil((end - time) / length - 0.25);
        step.set(index, time, left <= 1 ? end : time + (end - time) / left);
        return true;
    }

    @Override
    boolean acceptStep() {
        double error = scheme.error(step, state);
        length = Math.max(shortest, step.length() * growth(error));
        if (error > REJECTED && step.length() > 2 * shortest) {
            return false;
        }
        time = step.to();
        index++;
        return true;
    }
}
