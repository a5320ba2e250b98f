package org.tiltwalk.fit;

import org.tiltwalk.fit.FieldProbe.Point;

/**
 * Finds a field. {@link AndersonMixing} settles nearly every fit. For the rest, a {@link TiedDescent} follows the path of
 * Tikhonov regularization as its springs weaken. The marginals on that path tend to the nearest possible ones, so targets
 * are impossible if the field runs far while they come no nearer.
 */
final class FieldSearch {
    static final int MOST_CALLS = 3000;

    /** How far the first springs let the field move. */
    private static final double FIRST_REACH = 4;

    /** Targets within their rounding of the marginals are mended once moving this far has not helped. */
    private static final double MENDING_REACH = 16;

    /** A field that has moved this far has multiplied odds by e^400. */
    private static final double FURTHEST = 200;

    private final FieldProbe probe;
    private final Targets targets;
    private final Rounding rounding;

    enum Outcome {
        FITTED,
        IMPOSSIBLE,
        EXHAUSTED
    }

    record Result(Outcome outcome, Point point) {}

    FieldSearch(FieldProbe probe, Targets targets, Rounding rounding) {
        this.probe = probe;
        this.targets = targets;
        this.rounding = rounding;
    }

    Result from(Point origin) {
        Point start = new AndersonMixing(probe, targets).from(origin);
        if (isFitted(start)) {
            return new Result(Outcome.FITTED, start);
        }
        TiedDescent descent = new TiedDescent(probe, targets, start);
        double stiffness = targets.widestGap(start) / FIRST_REACH;
        Point point = start;
        Point mended = null;
        while (probe.calls() < MOST_CALLS) {
            double before = targets.misfit(point);
            point = descent.relax(stiffness);
            double moved = descent.distance();
            double misfit = targets.misfit(point);
            if (misfit < before / 2) {
                // Mixing may succeed from nearer, and it alone sees the smallest targets, which add nothing to a slope.
                Point mixed = new AndersonMixing(probe, targets).from(point);
                point = isFitted(mixed) ? mixed : point;
            }
            boolean stuck = misfit > 0.8 * before;
            if (!stuck) {
                mended = null;
            } else if (mended == null && moved > FIRST_REACH / 2 && rounding.explains(point.marginals())) {
                mended = point;
            }
            if (isFitted(point)) {
                return new Result(Outcome.FITTED, point);
            } else if (mended != null && moved > MENDING_REACH) {
                return new Result(Outcome.FITTED, mended);
            } else if (stuck && moved > FURTHEST) {
                return new Result(Outcome.IMPOSSIBLE, point);
            }
            stiffness /= Math.clamp(FIRST_REACH / moved, 8, 1000);
        }
        return new Result(Outcome.EXHAUSTED, point);
    }

    private boolean isFitted(Point point) {
        return targets.areMetBy(point.marginals());
    }
}
