package org.tiltwalk.fit;

import java.util.Arrays;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.Oracle;
import org.tiltwalk.SamplingException;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.Fields;
import org.tiltwalk.internal.simd.Kernels;

/** A law's oracle under the pins of a fit, with a count of its calls. */
final class FieldProbe {
    private final Oracle oracle;
    private final double[] pins;
    private int calls;

    /** A field, without the fit's pins, and the oracle's answer there. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Point(double[] field, double[] halfLogOdds, double[] marginals) {}

    FieldProbe(Oracle oracle, double[] pins) {
        this.oracle = oracle;
        this.pins = pins;
    }

    int calls() {
        return calls;
    }

    double[] withPins(double[] field) {
        double[] sum = new double[pins.length];
        Fields.add(pins, field, sum);
        return sum;
    }

    Point origin() {
        try {
            return at(new double[pins.length]);
        } catch (NoDrawException e) {
            if (Arrays.stream(pins).allMatch(pin -> pin == 0)) {
                throw e;
            }
            throw new NoDrawException(
                    e.reason(), "no draw agrees with the targets of 0 and 1: " + e.getMessage(), e.witness());
        }
    }

    Point at(double[] field) {
        Workers.stopIfInterrupted();
        calls++;
        double[] halfLogOdds = new double[pins.length];
        oracle.evaluate(new double[][] {withPins(field)}, new double[][] {halfLogOdds}, 1);
        double[] marginals = new double[pins.length];
        Kernels.ACTIVE.exp(-2, halfLogOdds, marginals, marginals.length);
        for (int i = 0; i < marginals.length; i++) {
            if (Double.isNaN(halfLogOdds[i])) {
                throw new SamplingException("the oracle gave NaN for item " + i);
            }
            marginals[i] = 1 / (1 + marginals[i]);
        }
        return new Point(field, halfLogOdds, marginals);
    }
}
