package org.tiltwalk.cli.langevin.density;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.io.Memory;
import org.tiltwalk.cli.io.NumberText;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.plot.Chart;
import org.tiltwalk.cli.table.Table;
import org.tiltwalk.cli.table.TableReader;
import org.tiltwalk.cli.table.column.Category;
import org.tiltwalk.cli.table.options.TableOptions;
import org.tiltwalk.langevin.Draws;
import org.tiltwalk.langevin.Factor;
import org.tiltwalk.langevin.Potential;
import org.tiltwalk.langevin.Regression;
import org.tiltwalk.langevin.Summary;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The posterior of a regression on a table. */
abstract class RegressionTarget implements DensityTarget {
    private static final int MOST_LISTED = 16;

    @Parameters(paramLabel = "FILE", description = "The table; - is standard input.")
    private String file = "";

    @Option(names = "--response", paramLabel = "COLUMN", required = true, description = "The column to predict.")
    private String response = "";

    @Option(
            names = "--prior-scale",
            paramLabel = "S",
            description = "Give each coefficient the prior Normal(0, S). Default: a prior that ignores units.")
    @Nullable
    Double priorScale;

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

    abstract Potential posterior(Regression regression, Table table, Source source);

    /** Whether the model takes more than {@link Regression#MAX_COLUMNS}. */
    boolean takesAnyWidth() {
        return false;
    }

    @Override
    public final Potential potential(Streams streams) {
        Source source = streams.source(file);
        Table table = new TableReader(tableOptions)
                .settingAside("--response", response)
                .readingCategories(factors, keepsNa)
                .read(source);
        streams.note(table.note());
        List<Category> categories = table.categories();
        Regression regression = Regression.of(table.values(), responses(table, categories, source, streams))
                .named(table.columnNames());
        int columns = table.columns();
        List<String> baselines = new ArrayList<>();
        for (Category category : categories) {
            if (category.isAside()) {
                continue;
            }
            int position = category.position() + columns - table.columns();
            double[] days = category.days();
            if (days != null) {
                requireRoom(table, ++columns, "", source);
                regression = regression.with(position, category.name(), days);
                streams.note(Source.quote(category.name()) + " is a trend"
                        + (tableOptions.standardize ? "" : ", in days after its earliest value"));
                continue;
            }
            Factor factor = factor(category);
            int added = factor.levels().size() - 1;
            if (added == 0) {
                streams.note("left out " + Source.quote(factor.name()) + ", which is the same in every row");
                continue;
            }
            columns += added;
            requireRoom(
                    table, columns, " with the " + (added + 1) + " levels of " + Source.quote(factor.name()), source);
            regression = regression.with(position, factor);
            baselines.add(factor.name() + "=" + factor.levels().getFirst());
        }
        if (columns == 0 && table.hadChoice()) {
            throw source.fault("none of its other columns can predict " + Source.quote(response)
                    + "; name the predictors with --columns, or the response itself to fit only an intercept");
        }
        requireWidth(columns, "", source);
        if (!baselines.isEmpty()) {
            streams.note("factors are measured against " + listed(baselines));
        }
        if (priorScale != null) {
            regression = regression.priorScale(priorScale);
        }
        Potential posterior = posterior(regression, table, source);
        if (columns <= Regression.MAX_COLUMNS) {
            for (List<String> group : regression.indistinguishable()) {
                streams.note(
                        group.size() == 1
                                ? listed(group) + " is constant, so its coefficient comes from the prior alone"
                                : "the data cannot tell apart " + listed(group)
                                        + ": they are collinear, so only the prior divides their effect");
            }
        }
        return posterior;
    }

    /** Codes are compared as numbers, so that 2 precedes 10 and equals 2.0, unless a double would merge two of them. */
    private static Factor factor(Category category) {
        double[] codes =
                category.values().stream().mapToDouble(NumberText::parse).toArray();
        return Arrays.stream(codes).allMatch(code -> Math.abs(code) < 0x1p53)
                ? Factor.of(category.name(), codes)
                : Factor.of(category.name(), category.values());
    }

    private static double[] responses(Table table, List<Category> categories, Source source, Streams streams) {
        if (categories.isEmpty() || !categories.getLast().isAside()) {
            return table.aside();
        }
        Factor factor = factor(categories.getLast());
        List<String> levels = factor.levels();
        if (levels.size() != 2) {
            throw source.fault("--response must hold numbers or two levels, but " + Source.quote(factor.name())
                    + " has " + levels.size() + ": " + listed(levels) + "; recode it, or name another column");
        }
        streams.note("--response is " + Source.printable(factor.name()) + ": 1 for " + Source.quote(levels.getLast())
                + ", 0 for " + Source.quote(levels.getFirst()));
        return factor.indicator();
    }

    /**
     * Refuses a design matrix that the heap cannot hold. Adding a factor copies the features, so up to three copies
     * exist at once.
     */
    private void requireRoom(Table table, int columns, String cause, Source source) {
        requireWidth(columns, cause, source);
        double bytes = 3.0 * Double.BYTES * table.rows() * columns;
        if (bytes > Memory.limit()) {
            throw Memory.refusal(source.name() + ": a table of " + columns + " columns" + cause, bytes);
        }
    }

    private void requireWidth(int columns, String cause, Source source) {
        if (columns > Regression.MAX_COLUMNS && !takesAnyWidth()) {
            throw source.fault("has " + columns + " columns" + cause + ", past the limit of " + Regression.MAX_COLUMNS
                    + "; choose fewer --columns");
        }
    }

    static String listed(List<String> names) {
        List<String> shown =
                names.stream().limit(MOST_LISTED).map(Source::printable).toList();
        return String.join(", ", shown)
                + (names.size() > MOST_LISTED ? " and " + (names.size() - MOST_LISTED) + " more" : "");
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
