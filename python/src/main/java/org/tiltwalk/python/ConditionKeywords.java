package org.tiltwalk.python;

import org.jspecify.annotations.Nullable;
import org.tiltwalk.Distribution;
import org.tiltwalk.fit.Fit;

/** The keywords that every family takes. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record ConditionKeywords(
        int @Nullable [] include, int @Nullable [] exclude, double @Nullable [] field, double @Nullable [] target) {
    static ConditionKeywords orNone(@Nullable ConditionKeywords given) {
        return given == null ? new ConditionKeywords(null, null, null, null) : given;
    }

    /** The law under the field and the pins. */
    Distribution tilted(Distribution law) {
        Distribution tilted = field == null ? law : law.tilt(field);
        return include == null && exclude == null
                ? tilted
                : tilted.given(include == null ? new int[0] : include, exclude == null ? new int[0] : exclude);
    }

    /** The law with the target's marginals. */
    Distribution fitted(Distribution law) {
        return target == null ? law : law.tilt(fit(law, target));
    }

    static double[] fit(Distribution law, double[] target) {
        Fit fit = Fit.toMarginals(law, target);
        if (fit.isMended()) {
            Calls.note(
                    "the targets were impossible by their rounding, and were moved by at most " + (float) fit.error());
        }
        return fit.field();
    }
}
