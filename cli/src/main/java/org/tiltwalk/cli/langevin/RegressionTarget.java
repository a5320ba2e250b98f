package org.tiltwalk.cli.langevin;

import java.util.List;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.plot.Chart;
import org.tiltwalk.cli.table.Table;
import org.tiltwalk.cli.table.TableOptions;
import org.tiltwalk.cli.table.TableReader;
import org.tiltwalk.langevin.Draws;
import org.tiltwalk.langevin.Potential;
import org.tiltwalk.langevin.Regression;
import org.tiltwalk.langevin.Summary;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The posterior of a regression on a table. */
abstract class RegressionTarget implements Target {
    @Parameters(paramLabel = "FILE", description = "The table; - is standard input.")
    private String file = "";

    @Option(names = "--response", paramLabel = "COLUMN", required = true, description = "The column to predict.")
    private String response = "";

    @Option(names = "--prior-scale", paramLabel = "S", description = "Each coefficient's prior sd. Default: 10.")
    double priorScale = Regression.DEFAULT_PRIOR_SCALE;

    @Mixin
    private final TableOptions tableOptions = new TableOptions();

    abstract Potential posterior(Regression regression, Table table, Source source, Streams streams);

    @Override
    public final Potential potential(Streams streams) {
        Source source = streams.source(file);
        Table table = new TableReader(tableOptions)
                .settingAside("--response", response)
                .read(source);
        streams.note(table.note());
        Regression regression = Regression.of(table.values(), table.aside())
                .named(table.columnNames())
                .priorScale(priorScale);
        return posterior(regression, table, source, streams);
    }

    /** Of the coefficient that mixes most slowly. */
    @Override
    public List<Chart> pictures(Potential potential, Draws draws, ChainOptions chains, long seed) {
        int slowest = 0;
        for (int i = 1; i < potential.dimension(); i++) {
            slowest =
                    draws.summary().get(i).ess() < draws.summary().get(slowest).ess() ? i : slowest;
        }
        Summary row = draws.summary().get(slowest);
        Marginal normal = new Marginal(
                slowest,
                row.mean() - 6 * row.sd(),
                row.mean() + 6 * row.sd(),
                x -> Math.exp(-Math.pow((x - row.mean()) / row.sd(), 2) / 2));
        return List.of(
                Pictures.trace(draws, slowest), Pictures.histogram(draws, normal, "normal with the same mean and sd"));
    }
}
