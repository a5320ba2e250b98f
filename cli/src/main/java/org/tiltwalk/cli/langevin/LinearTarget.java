package org.tiltwalk.cli.langevin;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.io.Numbers;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.table.Table;
import org.tiltwalk.langevin.Potential;
import org.tiltwalk.langevin.Regression;
import picocli.CommandLine.Option;

/** Linear regression. */
final class LinearTarget extends RegressionTarget {
    @Option(names = "--noise", paramLabel = "SIGMA", description = "The noise's sd. Default: it is sampled, as sigma.")
    private @Nullable Double noise;

    @Override
    Potential posterior(Regression regression, Table table, Source source, Streams streams) {
        if (Arrays.stream(table.aside()).map(Math::abs).average().orElse(0) > 3 * priorScale) {
            streams.note("the response is large beside the prior scale of " + Numbers.format(priorScale)
                    + ", so the prior may pull the coefficients towards 0; --prior-scale widens it");
        }
        return noise == null ? regression.linear() : regression.linear(noise);
    }

    @Override
    public String example() {
        return "examples/exams.csv --response score --columns hours,sleep ";
    }
}
