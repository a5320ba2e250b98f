package org.tiltwalk.cli.langevin.density;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.plot.Chart;
import org.tiltwalk.cli.table.Table;
import org.tiltwalk.cli.table.TableReader;
import org.tiltwalk.cli.table.TableRegression;
import org.tiltwalk.cli.table.options.TableOptions;
import org.tiltwalk.langevin.Draws;
import org.tiltwalk.langevin.Potential;
import org.tiltwalk.langevin.Summary;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The posterior of a regression on a table. */
abstract class RegressionTarget implements DensityTarget {
    @Parameters(paramLabel = "FILE", description = "The table; - is standard input.")
    private String file = "";

    @Option(names = "--response", paramLabel = "COLUMN", required = true, description = "The column to predict.")
    private String response = "";

    @Option(
            names = "--prior-scale",
            paramLabel = "S",
            description = "Give each coefficient the prior Normal(0, S). Default: a prior that ignores units.")
    private @Nullable Double priorScale;

    @Option(
            names = "--factors",
            paramLabel = "LIST",
            description = "Columns of numbers or dates to take as categories.")
    private @Nullable String factors;

    @Option(
            names = "--keep-na",
            description = "NA, null and the like are levels of a factor. Only an empty cell is missing.")
    private boolean keepsNa;

    @Mixin
    private final TableOptions tableOptions = new TableOptions();

    abstract Potential posterior(TableRegression regression);

    @Override
    public final Potential potential(Streams streams) {
        Source source = streams.source(file);
        Table table = new TableReader(tableOptions)
                .settingAside("--response", response)
                .readingCategories(factors, keepsNa)
                .read(source);
        streams.note(table.note());
        return posterior(new TableRegression(table, source, response, priorScale, streams::note));
    }

    /** The plot shows the coefficient that mixes most slowly. */
    @Override
    public List<Chart> pictures(Potential potential, Draws draws, ChainOptions chains, long seed) {
        List<Summary> rows = draws.summary();
        Summary row = Collections.min(rows, Comparator.comparingDouble(Summary::ess));
        int slowest = rows.indexOf(row);
        MarginalDensity normal = new MarginalDensity(
                slowest,
                row.mean() - 6 * row.sd(),
                row.mean() + 6 * row.sd(),
                x -> Math.exp(-Math.pow((x - row.mean()) / row.sd(), 2) / 2));
        return List.of(
                CoordinateCharts.trace(draws, slowest),
                CoordinateCharts.histogram(draws, normal, "normal with the same mean and sd"));
    }
}
