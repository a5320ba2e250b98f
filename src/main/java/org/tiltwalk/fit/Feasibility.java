package org.tiltwalk.fit;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.fit.FieldProbe.Point;

/** The faults of targets that one oracle call can prove: an item that the law forces, and a sum that it fixes. */
final class Feasibility {
    private static final double STRONG_FIELD = 256;

    private Feasibility() {}

    /** Returns the targets without those faults if rounding explains them, and otherwise refuses. */
    static Targets mend(Targets asked, Rounding rounding, FieldProbe probe, Point origin) {
        double[] values = asked.values.clone();
        mendForced(values, asked, rounding, probe, origin);
        mendSum(values, rounding, probe, origin);
        return Arrays.equals(values, asked.values) ? asked : asked.with(values);
    }

    private static void mendForced(double[] values, Targets asked, Rounding rounding, FieldProbe probe, Point origin) {
        int[] stuck = IntStream.range(0, values.length)
                .filter(i -> Double.isInfinite(origin.halfLogOdds()[i]) && !asked.isMet(i, origin.marginals()[i]))
                .toArray();
        if (stuck.length == 0) {
            return;
        }
        int worst = stuck[0];
        for (int item : stuck) {
            worst = Math.abs(asked.excess(item, origin)) > Math.abs(asked.excess(worst, origin)) ? item : worst;
        }
        if (!isForced(worst, probe, origin)) {
            return;
        }
        for (int item : stuck) {
            values[item] = origin.marginals()[item];
        }
        if (!rounding.explains(values)) {
            boolean pinned = Arrays.stream(asked.values).anyMatch(t -> t == 0 || t == 1);
            throw new NoDrawException(
                    NoDrawException.Reason.CONDITIONS,
                    "item " + worst + " is in " + (values[worst] == 0 ? "no" : "every") + " draw"
                            + (pinned ? " that agrees with the targets of 0 and 1" : "")
                            + ", so its target cannot be " + Targets.text(asked.values[worst]),
                    worst);
        }
    }

    /** Infinite odds may only have been rounded, so try the opposite pin. */
    private static boolean isForced(int item, FieldProbe probe, Point origin) {
        double[] field = new double[origin.field().length];
        field[item] = -origin.halfLogOdds()[item];
        try {
            probe.at(field);
            return false;
        } catch (NoDrawException e) {
            return true;
        }
    }

    /** Moves each target in proportion to its variance, which is a common change of log-odds to first order. */
    private static void mendSum(double[] values, Rounding rounding, FieldProbe probe, Point origin) {
        double expected = Arrays.stream(origin.marginals()).sum();
        double size = Math.rint(expected);
        double sum = Arrays.stream(values).sum();
        if (Math.abs(expected - size) > 1e-6
                || Math.abs(sum - size) < 1e-10
                || !hasFixedSize(probe, origin, Math.copySign(STRONG_FIELD, sum - size))) {
            return;
        }
        double shift =
                (size - sum) / Arrays.stream(values).map(t -> t * (1 - t)).sum();
        Arrays.setAll(values, i -> values[i] + shift * values[i] * (1 - values[i]));
        if (!(Math.abs(shift) < 1) || !rounding.explains(values)) {
            throw new NoDrawException(
                    NoDrawException.Reason.CONDITIONS,
                    "the targets sum to " + Targets.text(sum) + ", but every draw has " + (long) size
                            + (size == 1 ? " item" : " items") + ", so they must sum to that");
        }
    }

    /** A uniform field changes nothing if all draws have one size. It is strong, to reach sizes that are very unlikely. */
    private static boolean hasFixedSize(FieldProbe probe, Point origin, double towards) {
        double[] field = new double[origin.field().length];
        Arrays.fill(field, towards);
        double[] before = origin.marginals();
        double[] after = probe.at(field).marginals();
        return IntStream.range(0, field.length).allMatch(i -> Math.abs(after[i] - before[i]) < 1e-7);
    }
}
