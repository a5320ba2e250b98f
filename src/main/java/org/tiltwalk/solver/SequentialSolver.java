package org.tiltwalk.solver;

import java.util.Arrays;

/** Takes the grid's steps one after another, and takes one again in halves if its error is too large. */
final class SequentialSolver extends StepwiseSolver {
    /** A stack of the ends of the parts that are left of a halved step. */
    private double[] ends = new double[8];

    private int parts;
    private double time;
    private long nextIndex;

    SequentialSolver(Scheme scheme, Evaluator evaluator) {
        super(scheme, evaluator);
    }

    @Override
    void rewind() {
        parts = 0;
        nextIndex = grid.first();
    }

    @Override
    boolean chooseStep() {
        if (parts > 0) {
            step.set(step.index(), time, ends[--parts]);
        } else if (nextIndex < grid.end()) {
            step.enter(grid, nextIndex++, scheme);
        } else {
            return false;
        }
        return true;
    }

    @Override
    boolean acceptStep() {
        if (!isTooLong(step, state)) {
            time = step.to();
            return true;
        }
        if (parts + 2 > ends.length) {
            ends = Arrays.copyOf(ends, 2 * ends.length);
        }
        time = step.from();
        ends[parts++] = step.to();
        ends[parts++] = (step.from() + step.to()) / 2;
        return false;
    }
}
