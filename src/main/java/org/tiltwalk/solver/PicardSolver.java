package org.tiltwalk.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Picard iteration on a sliding window (Shih et al. 2023). Each sweep replays the window from the last final state on
 * estimated drifts, drops the steps at its front that have stopped moving, and evaluates the rest in parallel. The window's first point is always exact, so a sweep gains at least one stage.
 */
final class PicardSolver extends Solver {

    /** A step is split at most this often, or an oracle that jumps would split it for ever. */
    private static final int MOST_SPLITS = 20;

    private final int windowSteps;
    private final double tolerance;
    private final List<GuessedStep> window = new ArrayList<>();
    private final List<GuessedStep> spare = new ArrayList<>();
    private final double[][] replayed;
    private final double[][] beforeStep;
    private final double[] estimate;
    private final DriftPoint lastFinal;
    private long nextIndex;

    PicardSolver(Scheme scheme, Evaluator evaluator, int windowPoints, double tolerance) {
        super(scheme, evaluator);
        windowSteps = Math.max(1, windowPoints / scheme.stages());
        this.tolerance = tolerance;
        replayed = scheme.newState();
        beforeStep = scheme.newState();
        estimate = new double[evaluator.drift().dimension()];
        lastFinal = new DriftPoint(evaluator.drift());
    }

    @Override
    void restart(DriftPoint nearStart) {
        while (!window.isEmpty()) {
            spare.add(window.removeLast()); // left by a draw that threw
        }
        nextIndex = grid.first();
        lastFinal.copy(nearStart);
    }

    @Override
    public boolean request() {
        int open = replay();
        for (int k = 0; k < open; k++) {
            window.get(k).enqueue(evaluator);
        }
        return open > 0;
    }

    @Override
    public DriftPoint last() {
        return lastFinal;
    }

    /** Moves {@code state} past the steps that are final, and returns how many of the others are worth evaluating. */
    private int replay() {
        copy(state, replayed);
        int k = 0;
        while (k < windowSteps && (k < window.size() || extend())) {
            GuessedStep guess = window.get(k);
            if (guess.blank) {
                guess.borrow(k == 0 ? lastFinal : window.get(k - 1).last());
            }
            if (scheme.controlsSteps()) {
                copy(replayed, beforeStep);
            }
            double movement = replay(guess);
            if (k > 0 && !Double.isFinite(movement)) {
                for (int later = k; later < window.size(); later++) {
                    window.get(later).blank = true;
                }
                break;
            } else if (guess.evaluated && guess.splits < MOST_SPLITS && isTooLong(guess.step, replayed)) {
                window.add(k + 1, spareStep());
                guess.splitInto(window.get(k + 1));
                copy(beforeStep, replayed);
            } else if (k == 0 && guess.evaluated && movement < tolerance) {
                copy(replayed, state);
                lastFinal.copy(guess.last());
                spare.add(window.removeFirst());
                observer.after(guess.step, state);
            } else {
                k++;
            }
        }
        return k;
    }

    /** Takes one step, and returns how far its points moved: -1, which is under any tolerance, if none did. */
    private double replay(GuessedStep guess) {
        double movement = -1;
        for (int stage = 0; stage < guess.known.length; stage++) {
            DriftPoint known = guess.known[stage];
            double[] point = guess.wanted[stage];
            scheme.point(guess.step, stage, replayed, point);
            guess.moved[stage] = !guess.evaluated || !Arrays.equals(point, known.point);
            if (guess.moved[stage]) {
                movement = Math.max(movement, evaluator.drift().estimate(guess.step, known, point, estimate));
            }
            scheme.advance(guess.step, stage, replayed, guess.moved[stage] ? estimate : known.drift);
        }
        return movement;
    }

    private boolean extend() {
        if (nextIndex == grid.end()) {
            return false;
        }
        GuessedStep guess = spareStep();
        guess.step.enter(grid, nextIndex++, scheme);
        guess.blank = true;
        guess.splits = 0;
        return window.add(guess);
    }

    private GuessedStep spareStep() {
        return spare.isEmpty() ? new GuessedStep(scheme, evaluator.drift()) : spare.removeLast();
    }
}
