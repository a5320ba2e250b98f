package org.tiltwalk.solver;

import java.util.Arrays;

/** A step of a guessed path: what is known at each stage, and where the latest replay has moved its point. */
final class GuessedStep {
    final Step step;
    final DriftPoint[] known;
    final double[][] wanted;
    final boolean[] moved;

    /** Whether the evaluations were evaluated for this step, and not borrowed from a neighbour. */
    boolean evaluated;

    /** Whether the evaluations hold nothing worth guessing from. */
    boolean blank;

    /** How many times the grid's step was halved to give this one. */
    int splits;

    GuessedStep(Scheme scheme, Drift drift) {
        step = new Step(scheme);
        known = new DriftPoint[scheme.stages()];
        Arrays.setAll(known, stage -> new DriftPoint(drift));
        wanted = new double[known.length][drift.dimension()];
        moved = new boolean[known.length];
    }

    DriftPoint last() {
        return known[known.length - 1];
    }

    void borrow(DriftPoint neighbour) {
        for (DriftPoint evaluation : known) {
            evaluation.copy(neighbour);
        }
        evaluated = false;
        blank = false;
    }

    /** Gives the second half of this step to another guessed step. Each half guesses from the stages that fell in it. */
    void splitInto(GuessedStep second) {
        double middle = (step.from() + step.to()) / 2;
        second.step.set(step.index(), middle, step.to());
        step.set(step.index(), step.from(), middle);
        for (int stage = known.length - 1; stage >= 0; stage--) {
            second.known[stage].copy(known[(known.length + stage) / 2]);
        }
        for (int stage = known.length - 1; stage > 0; stage--) {
            known[stage].copy(known[stage / 2]);
        }
        evaluated = false;
        second.evaluated = false;
        second.blank = false;

        second.splits = ++splits;
    }

    /** Adds the stages whose points have moved to the next round. */
    void enqueue(Evaluator evaluator) {
        for (int stage = 0; stage < known.length; stage++) {
            if (moved[stage]) {
                System.arraycopy(wanted[stage], 0, known[stage].point, 0, wanted[stage].length);
                evaluator.add(known[stage]);
            }
        }
        evaluated = true;
    }
}
