package org.tiltwalk.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.fit.FieldProbe.Point;
import org.tiltwalk.internal.linalg.SquareCholesky;
import org.tiltwalk.internal.linalg.VectorOps;

/**
 * Anderson's acceleration (1965) of the iteration that takes each item's gap in log-odds from its field. Log-odds are nearly
 * linear in the field however rare an item is, so targets of every scale converge together. Nothing guarantees that they
 * do, and it gives up when they do not.
 */
final class AndersonMixing {

    /** It has stalled if this many calls do not halve the squared residual. */
    private static final int PATIENCE = 14;

    /** The share of a gap that one step closes, after the first. Correlated items overshoot together. */
    private static final double DAMPING = 0.75;

    /** The weight of a point's nonlinear error. Measured on trees, matchings and spins, 1 to 3 took fewest calls. */
    private static final double FORGETTING = 3;

    /** What a step that finds no better point leaves of the trust region. */
    private static final double SHRINKAGE = 0.6;

    private final FieldProbe probe;
    private final Targets targets;
    private final int items;

    /** Each squared gap's weight in the residual. They sum to 1. */
    private final double[] weights;

    private final int memory;
    private final List<Iterate> history = new ArrayList<>();

    /**
     * A past point.
     *
     * @param products of its gaps with its own and those of each point before it, the newest first
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Iterate(double[] field, double[] gaps, double[] products) {
        double residual() {
            return products[0];
        }
    }

    AndersonMixing(FieldProbe probe, Targets targets) {
        this.probe = probe;
        this.targets = targets;
        items = targets.values.length;
        memory = Math.clamp((1 << 23) / (items + 1), 5, 60);
        // An item counts by its variance, but a rare one as its relative tolerance needs, down to where its odds are
        // noisy.
        weights = Arrays.stream(targets.values)
                .map(t -> Math.max(t * (1 - t), 1e-3 * Math.pow(Math.min(1, 1e7 * Math.min(t, 1 - t)), 2)) + 1e-30)
                .toArray();
        VectorOps.scale(1 / Arrays.stream(weights).sum(), weights, 0, items);
    }

    /** Returns a point that fits, or else the best that it met. */
    Point from(Point start) {
        Point point = start;
        Point best = start;
        double least = Double.POSITIVE_INFINITY;
        double milestone = least;
        double radius = 0;
        int deadline = 0;
        while (!targets.areStrictlyMetBy(point.marginals())) {
            Iterate latest = remember(point);
            if (latest.residual() < least) {
                least = latest.residual();
                best = point;
                radius = 1 + 2 * TiedDescent.largest(latest.gaps);
            } else {
                radius *= SHRINKAGE;
            }
            if (latest.residual() < milestone / 2) {
                milestone = latest.residual();
                deadline = probe.calls() + PATIENCE;
            }
            double[] shares = probe.calls() < deadline ? shares() : null;
            if (shares == null) {
                return best;
            }
            point = probe.at(mix(shares, best.field(), radius));
        }
        return point;
    }

    private Iterate remember(Point point) {
        double[] gaps = new double[items];
        double[] weighted = new double[items];
        for (int i = 0; i < items; i++) {
            gaps[i] = targets.gap(i, point);
            weighted[i] = weights[i] * gaps[i];
        }
        if (history.size() == memory) {
            history.removeLast();
        }
        Iterate latest = new Iterate(point.field(), gaps, new double[history.size() + 1]);
        history.addFirst(latest);
        Arrays.setAll(latest.products, age -> VectorOps.dot(weighted, history.get(age).gaps, items));
        return latest;
    }

    /**
     * The affine combination of the history that has the least residual, or null if there is none. A point is penalized by
     * the square of its residual, which is the order of its nonlinear error, so that distant ones are forgotten.
     */
    private double @Nullable [] shares() {
        int count = history.size();
        double[] gram = new double[count * count];
        for (int a = 0; a < count; a++) {
            for (int b = 0; b <= a; b++) {
                gram[a * count + b] = history.get(b).products[a - b];
            }
            gram[a * count + a] *=
                    1 + 1e-12 + FORGETTING * Math.min(1, history.get(a).residual());
        }
        double[] lower = SquareCholesky.factor(gram, count);
        if (lower == null) {
            return null;
        }
        double[] shares = new double[count];
        Arrays.fill(shares, 1);
        for (int a = 0; a < count; a++) {
            for (int b = 0; b < a; b++) {
                shares[a] -= lower[a * count + b] * shares[b];
            }
            shares[a] /= lower[a * count + a];
        }
        for (int a = count - 1; a >= 0; a--) {
            for (int b = a + 1; b < count; b++) {
                shares[a] -= lower[b * count + a] * shares[b];
            }
            shares[a] /= lower[a * count + a];
        }
        VectorOps.scale(1 / Arrays.stream(shares).sum(), shares, 0, count);
        return Arrays.stream(shares).allMatch(Double::isFinite) ? shares : null;
    }

    /** One plain step from that combination, drawn back to within a radius of the best field. */
    private double[] mix(double[] shares, double[] best, double radius) {
        double[] move = new double[items];
        for (int a = 0; a < shares.length; a++) {
            double[] field = history.get(a).field;
            double[] gaps = history.get(a).gaps;
            double share = shares[a];
            double step = shares.length == 1 ? 1 : DAMPING;
            for (int i = 0; i < items; i++) {
                move[i] += share * (field[i] - best[i] - step * gaps[i]);
            }
        }
        VectorOps.scale(Math.min(1, radius / TiedDescent.largest(move)), move, 0, items);
        VectorOps.addScaled(1, best, move, 0, items);
        return move;
    }
}
