package org.tiltwalk.cli.langevin.density;

import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.table.TableRegression;
import org.tiltwalk.langevin.Potential;
import picocli.CommandLine.Option;

/** Linear regression. */
public final class LinearTarget extends RegressionTarget {
    @Option(names = "--noise", paramLabel = "SIGMA", description = "The noise's sd. Default: it is sampled, as sigma.")
    private @Nullable Double noise;

    @Override
    Potential posterior(TableRegression regression) {
        return regression.linear(noise);
    }

    @Override
    public String example() {
        return "examples/exams.csv --response score --columns hours,sleep ";
    }
}
