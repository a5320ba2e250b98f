package org.tiltwalk.localize;

import org.jspecify.annotations.Nullable;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.localize.scheme.PathScheme;
import org.tiltwalk.solver.DriftPoint;
import org.tiltwalk.solver.Evaluator;
import org.tiltwalk.solver.Grid;
import org.tiltwalk.solver.Solver;

/** One draw in progress: its path, and then its finish. It pauses for each oracle call, so that draws can share batches. */
final class PathDraw {
    /** No step has this number, so the finish's random numbers are its own. */
    private static final long FINISH_STREAM = -1;

    final PathScheme scheme;

    // What the draw has cost so far.
    int calls;
    int rounds;
    int finishCalls;

    private final Solver solver;
    private final Evaluator evaluator;
    private final Grid grid;
    private final double[][] state;
    /** The field at the path's end, and then the finish's, with the oracle's answer as its memo. */
    private final DriftPoint end;

    private final @Nullable Reveal finish;
    /** Null while the path is being solved. */
    private @Nullable Rng finishNoise;

    private boolean done;

    PathDraw(PathScheme scheme, Solver solver, Evaluator evaluator, Grid grid, boolean exactFinish) {
        this.scheme = scheme;
        this.solver = solver;
        this.evaluator = evaluator;
        this.grid = grid;
        state = scheme.newState();
        end = new DriftPoint(evaluator.drift());
        finish = exactFinish ? new Reveal(end.point, end.memo) : null;
    }

    void begin(long index, DriftPoint origin, Solver.Observer observer) {
        scheme.start(index, state, origin.drift);
        solver.begin(grid, state, origin, observer);
        finishNoise = null;
        done = false;
        calls = 0;
        rounds = 0;
        finishCalls = 0;
    }

    boolean isDone() {
        return done;
    }

    /** Adds the fields that the draw needs next to the evaluator's round, unless it turns out to be done. */
    void request() {
        int before = evaluator.queued();
        done = done || !((finishNoise == null && solver.request()) || requestFinish());
        calls += evaluator.queued() - before;
        rounds += done ? 0 : 1;
    }

    /** Solves the path alone, and returns the field at its end. */
    double[] solvePath() {
        evaluator.clear();
        while (solver.request()) {
            evaluator.evaluate();
        }
        takeEndOfPath();
        return end.point;
    }

    /** Writes the items of a draw that is done, and returns how many there are. */
    int write(int[] into) {
        return positives(finish == null ? end.point : end.memo, into);
    }

    private boolean requestFinish() {
        boolean answered = finishNoise != null || takeEndOfPath();
        if (finish == null) {
            return false;
        } else if (finishNoise == null) {
            finishNoise = scheme.noise(FINISH_STREAM);
            finish.restart();
            finishCalls = answered ? 1 : 0;
        }
        if (answered && !finish.request(finishNoise)) {
            return false;
        }
        evaluator.add(end);
        finishCalls++;
        return true;
    }

    /** Returns whether the oracle's answer there is known too. */
    private boolean takeEndOfPath() {
        if (finish == null || !scheme.evaluatesEnd()) {
            scheme.field(state, grid.time().applyAsDouble(grid.end()), end.point);
            return false;
        }
        System.arraycopy(solver.last().point, 0, end.point, 0, end.point.length);
        System.arraycopy(solver.last().memo, 0, end.memo, 0, end.memo.length);
        return true;
    }

    /** Lists the items whose number is positive, and returns how many there are. */
    static int positives(double[] signs, int[] into) {
        int size = 0;
        for (int i = 0; i < signs.length; i++) {
            if (signs[i] > 0) {
                into[size++] = i;
            }
        }
        return size;
    }
}
