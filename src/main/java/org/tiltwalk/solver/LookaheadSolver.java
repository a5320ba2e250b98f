package org.tiltwalk.solver;

import java.util.ArrayList;
import java.util.List;

/**
 * Picard iteration for a predictor-corrector. A round evaluates a window of nodes along the path: old ones that the latest
 * answers have moved too far, and then new ones, on an extrapolated drift. So a narrow window takes several steps a round,
 * and a wide one sweeps the whole path a few times.
 *
 * <p>A node's place is a fractional index into the grid, so that new steps follow the grid's grading. The stride between
 * places follows the error. The thresholds are multiples of the step's allowed error, and were fitted to give the error of
 * {@link AdaptiveSolver} on DPPs.
 */
final class LookaheadSolver extends Solver {
    private static final double AIMED_ERROR = 0.55;
    private static final double SPLIT_ERROR = 3.5;

    /** The first step's corrector is of low order, so its error is nearly as large as the estimate. */
    private static final double FIRST_SPLIT_ERROR = 1;

    /** A node may move this far and keep its answer, since the drift changes less than the point does. */
    private static final double MOVEMENT = 3;

    /** The last node's point is the result, so its movement counts in full. */
    private static final double LAST_MOVEMENT = 0.7;

    private static final double MOST_GROWTH = 2;

    /** Past this many new nodes, a constant drift is a better guess than a polynomial. */
    private static final int MOST_EXTRAPOLATED = 2;

    /** A node that has led the window for this many rounds, and still moves, ends too long a step. */
    private static final int MOST_ROUNDS_IN_FRONT = 4;

    /** An oracle that jumps would otherwise shrink the steps for ever. */
    private static final double LEAST_STRIDE = 1e-6;

    private final PredictorCorrector predictor;
    private final int window;
    private final double tolerance;
    private final List<Node> open = new ArrayList<>();
    private final List<Node> spare = new ArrayList<>();
    private final Step step;
    private final double[][] replayed;
    private final double[][] beforeStep;
    private final double[] corrected;
    private final double[] unusedDrift;
    private final DriftPoint lastFinal;
    private double finalPlace;
    private double stride;

    /** The end of a step that is not final yet. */
    private static final class Node {
        final DriftPoint known;
        double place;
        boolean evaluated;
        int roundsInFront;

        Node(Drift drift) {
            known = new DriftPoint(drift);
        }
    }

    LookaheadSolver(PredictorCorrector scheme, Evaluator evaluator, int window, double tolerance) {
        super(scheme, evaluator);
        predictor = scheme;
        this.window = window;
        this.tolerance = tolerance;
        step = new Step(scheme);
        replayed = scheme.newState();
        beforeStep = scheme.newState();
        corrected = new double[evaluator.drift().dimension()];
        unusedDrift = new double[corrected.length];
        lastFinal = new DriftPoint(evaluator.drift());
    }

    @Override
    void restart(DriftPoint nearStart) {
        while (!open.isEmpty()) {
            spare.add(open.removeLast());
        }
        finalPlace = (double) grid.first();
        stride = 1;
    }

    @Override
    public boolean request() {
        copy(state, replayed);
        double end = (double) grid.end();
        int requested = 0;
        int guessed = 0;
        for (int k = 0; requested < window && startOf(k) < end; ) {
            double from = startOf(k);
            if (k == open.size()) {
                // The steps that are left are made equal, so that the path does not end on a wasteful sliver.
                double left = Math.ceil((end - from) / stride - 0.25);
                open.add(newNode(left <= 1 ? end : from + (end - from) / left));
            }
            Node node = open.get(k);
            step.set((long) from, time(from), time(node.place));
            boolean moved = true;
            if (!node.evaluated) {
                guessDrift(k, guessed++);
                correct(node);
            } else {
                // An error that rests on a guess says nothing of the step.
                boolean judged = guessed == 0;
                if (judged) {
                    copy(replayed, beforeStep);
                    scheme.point(step, 0, replayed, corrected);
                }
                correct(node);
                moved = hasMoved(node);
                if (judged && !keepsStep(node, from, moved)) {
                    copy(beforeStep, replayed);
                    node.roundsInFront = 0;
                    open.add(k, newNode((from + node.place) / 2));
                    continue;
                } else if (k == 0 && (!moved || node.roundsInFront >= MOST_ROUNDS_IN_FRONT)) {
                    finishFront();
                    continue;
                }
            }
            if (moved) {
                System.arraycopy(corrected, 0, node.known.point, 0, corrected.length);
                node.evaluated = true;
                node.roundsInFront += k == 0 ? 1 : 0;
                evaluator.add(node.known);
                requested++;
            }
            k++;
        }
        return requested > 0;
    }

    @Override
    public DriftPoint last() {
        return lastFinal;
    }

    private double startOf(int k) {
        return k == 0 ? finalPlace : open.get(k - 1).place;
    }

    private void guessDrift(int k, int earlierGuesses) {
        double[] drift = open.get(k).known.drift;
        if (earlierGuesses < MOST_EXTRAPOLATED) {
            predictor.extrapolate(step, replayed, drift);
        } else {
            System.arraycopy(open.get(k - 1).known.drift, 0, drift, 0, drift.length);
        }
    }

    private void correct(Node node) {
        scheme.advance(step, 0, replayed, node.known.drift);
        predictor.endPoint(step, replayed, corrected);
    }

    private boolean hasMoved(Node node) {
        double allowed = tolerance * (node.place == (double) grid.end() ? LAST_MOVEMENT : MOVEMENT);
        return !(evaluator.drift().estimate(step, node.known, corrected, unusedDrift) < allowed);
    }

    /** Sets the stride from the error of the step just replayed, unless that step must be halved. */
    private boolean keepsStep(Node node, double from, boolean moved) {
        double error = scheme.error(step, replayed);
        double length = node.place - from;
        double allowed = from == (double) grid.first() ? FIRST_SPLIT_ERROR : SPLIT_ERROR;
        if (length > LEAST_STRIDE && (error > allowed || (moved && node.roundsInFront >= MOST_ROUNDS_IN_FRONT))) {
            return false;
        }
        stride = Math.max(LEAST_STRIDE, length * Math.min(MOST_GROWTH, AdaptiveSolver.growth(error / AIMED_ERROR)));
        return true;
    }

    private void finishFront() {
        Node node = open.removeFirst();
        spare.add(node);
        copy(replayed, state);
        lastFinal.copy(node.known);
        finalPlace = node.place;
        observer.after(step, state);
    }

    private double time(double place) {
        long index = (long) place;
        double start = grid.time().applyAsDouble(index);
        double fraction = place - (double) index;
        return fraction == 0 ? start : start + fraction * (grid.time().applyAsDouble(index + 1) - start);
    }

    private Node newNode(double place) {
        Node node = spare.isEmpty() ? new Node(evaluator.drift()) : spare.removeLast();
        node.place = place;
        node.evaluated = false;
        node.roundsInFront = 0;
        return node;
    }
}
