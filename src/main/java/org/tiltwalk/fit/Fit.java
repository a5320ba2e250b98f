package org.tiltwalk.fit;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tiltwalk.Distribution;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.fit.FieldProbe.Point;
import org.tiltwalk.internal.Require;

/**
 * A field that gives a law the marginals asked for. Of all laws with those marginals, the tilted one is the closest to the
 * original in relative entropy. Only the law's oracle is used.
 *
 * {@snippet :
 * Model fitted = model.tilt(Fit.toMarginals(model, targets).field());
 * }
 */
public final class Fit {
    /** Each marginal is within this of its target, or within a thousandth of the target if that is smaller. */
    public static final double DEFAULT_TOLERANCE = 1e-6;

    private static final int MOST_NAMED = 6;

    private final double[] field;
    private final double[] marginals;
    private final int oracleCalls;
    private final double error;
    private final boolean mended;

    private Fit(FieldProbe probe, Point end, Targets asked) {
        field = probe.withPins(end.field());
        marginals = end.marginals();
        oracleCalls = probe.calls();
        error = IntStream.range(0, field.length)
                .mapToDouble(i -> Math.abs(marginals[i] - asked.values[i]))
                .max()
                .orElse(0);
        mended = !asked.areMetBy(marginals);
    }

    /** As {@link #toMarginals(Distribution, double[], double)}, at the {@link #DEFAULT_TOLERANCE}. */
    public static Fit toMarginals(Distribution law, double[] targets) {
        return toMarginals(law, targets, DEFAULT_TOLERANCE);
    }

    /**
     * Fits each item's probability of being in a draw. A target of 0 or 1 pins its item. Targets that are impossible only by
     * the rounding of their digits are {@linkplain #isMended mended}.
     *
     * @param tolerance the most that a marginal may miss by, from 1e-12 to 0.001
     * @throws NoDrawException if no tilt has these marginals. Its witness is the items at fault, and is empty if their sum is.
     * @throws InvalidInputException if a target is not a probability, or the law has no exact oracle
     */
    public static Fit toMarginals(Distribution law, double[] targets, double tolerance) {
        Require.oneEach(targets.length, "targets", law.items(), "items");
        Require.that(tolerance >= 1e-12 && tolerance <= 1e-3, "the tolerance must be from 1e-12 to 0.001", tolerance);
        Targets asked = new Targets(targets.clone(), tolerance);
        FieldProbe probe = new FieldProbe(law.oracle(), asked.pins());
        return solve(probe, probe.origin(), asked);
    }

    /** As {@link #toCounts}, for draws that are in memory. */
    public static Fit toDraws(Distribution law, Iterable<int[]> draws) {
        DrawCounts counts = new DrawCounts(law);
        draws.forEach(counts::add);
        return toCounts(counts);
    }

    /**
     * The field that best explains observed draws: that of maximum likelihood, once the law itself is counted as one more
     * draw. This conjugate prior keeps an item that was never seen possible, and one that was always seen uncertain.
     *
     * @throws InvalidInputException if there are no draws, or the law could not have made them
     */
    public static Fit toCounts(DrawCounts counts) {
        Require.that(counts.draws() > 0, "there are no draws to learn from");
        FieldProbe probe = new FieldProbe(counts.law.oracle(), new double[counts.law.items()]);
        Point origin = probe.origin();
        return solve(probe, origin, new Targets(counts.frequenciesWith(origin.marginals()), DEFAULT_TOLERANCE));
    }

    private static Fit solve(FieldProbe probe, Point origin, Targets asked) {
        Rounding rounding = new Rounding(asked.values);
        Targets targets = Feasibility.mend(asked, rounding, probe, origin);
        FieldSearch.Result result = new FieldSearch(probe, targets, rounding).from(origin);
        if (result.outcome() != FieldSearch.Outcome.FITTED) {
            throw refusal(result, targets);
        }
        return new Fit(probe, result.point(), asked);
    }

    /** Names the items whose fields were running away fastest. */
    private static NoDrawException refusal(FieldSearch.Result result, Targets targets) {
        Point nearest = result.point();
        double[] gaps = new double[targets.values.length];
        Arrays.setAll(gaps, i -> targets.isMet(i, nearest.marginals()[i]) ? 0 : Math.abs(targets.gap(i, nearest)));
        double widest = targets.widestGap(nearest);
        int[] items = IntStream.range(0, gaps.length)
                .filter(i -> gaps[i] >= widest / 3)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -(float) gaps[i]))
                .limit(MOST_NAMED)
                .mapToInt(Integer::intValue)
                .toArray();
        String misses = Arrays.stream(items)
                .mapToObj(i -> "item " + i + " has " + Targets.text(nearest.marginals()[i]) + " for "
                        + Targets.text(targets.values[i]))
                .collect(Collectors.joining(", "));
        String cause = result.outcome() == FieldSearch.Outcome.IMPOSSIBLE
                ? "the targets are impossible together"
                : "the targets were not reached in " + FieldSearch.MOST_CALLS + " oracle calls";
        return new NoDrawException(NoDrawException.Reason.CONDITIONS, cause + ": at the nearest, " + misses, items);
    }

    /** The field, for {@link Distribution#tilt}. Where the law fixes a sum, such as a size, other fields give the same law. */
    public double[] field() {
        return field.clone();
    }

    /** The marginals of the tilted law. */
    public double[] marginals() {
        return marginals.clone();
    }

    /** The fields that were evaluated. */
    public int oracleCalls() {
        return oracleCalls;
    }

    /** The largest difference between a marginal and its target as given. It is within the tolerance unless that was mended. */
    public double error() {
        return error;
    }

    /** Whether the targets were impossible by their rounding, so that possible ones beside them were fitted instead. */
    public boolean isMended() {
        return mended;
    }
}
