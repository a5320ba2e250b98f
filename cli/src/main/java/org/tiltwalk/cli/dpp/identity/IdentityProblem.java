package org.tiltwalk.cli.dpp.identity;

import java.util.Optional;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.family.Items;
import org.tiltwalk.cli.family.Problem;
import org.tiltwalk.fit.ConditionalPoisson;

/**
 * Poisson sampling of a table's rows, conditional on any size.
 *
 * @param targetColumn the numbers of {@code --target}, if it names a column
 */
public record IdentityProblem(ConditionalPoisson model, Items items, Optional<double[]> targetColumn)
        implements Problem {
    /** The refusal of {@code --plot}. */
    public static final String NO_PICTURE =
            "--plot places rows by their features, which --kernel identity does not read";

    @Override
    public Problem tilt(double[] field) {
        return new IdentityProblem(model.tilt(field), items, targetColumn);
    }

    @Override
    public double oracleWork() {
        return 200.0 * model.items();
    }

    @Override
    public String plot(int[] draw) {
        throw new InputException(NO_PICTURE);
    }
}
