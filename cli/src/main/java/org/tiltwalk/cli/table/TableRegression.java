package org.tiltwalk.cli.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.io.Memory;
import org.tiltwalk.cli.io.NumberText;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.column.Category;
import org.tiltwalk.langevin.ExactFitException;
import org.tiltwalk.langevin.Factor;
import org.tiltwalk.langevin.Potential;
import org.tiltwalk.langevin.Regression;

/**
 * Reads a table as a regression's predictors and response.
 *
 * @param table read with its categories, and with the response set aside
 * @param notes is told how the columns were taken
 */
public record TableRegression(
        Table table,
        Source source,
        String response,
        @Nullable Double priorScale,
        Consumer<String> notes) {
    private static final int MOST_LISTED = 16;

    /** The noise is sampled if it is null. */
    public Potential linear(@Nullable Double noise) {
        try {
            return posterior(false, regression -> noise == null ? regression.linear() : regression.linear(noise));
        } catch (ExactFitException fit) {
            throw source.fault(cause(fit, table.rows()) + ", so the noise cannot be estimated and must be given"
                    + "; pass --noise SIGMA, or choose another --response or other --columns");
        }
    }

    public Potential logistic() {
        return posterior(priorScale != null, regression -> {
            // The library checks the response too, but does not know the table's own row numbers.
            double[] outcomes = table.aside();
            for (int index = 0; index < outcomes.length; index++) {
                if (outcomes[index] != 0 && outcomes[index] != 1) {
                    throw source.fault("--response must hold 0 or 1, or two words, but row " + table.rowNumber(index)
                            + " has " + NumberText.format(outcomes[index]) + "; recode it, or use linear");
                }
            }
            return regression.logistic();
        });
    }

    private Potential posterior(boolean takesAnyWidth, Function<Regression, Potential> model) {
        List<Category> categories = table.categories();
        Regression regression =
                Regression.of(table.values(), responses(categories)).named(table.columnNames());
        int columns = table.columns();
        List<String> baselines = new ArrayList<>();
        for (Category category : categories) {
            if (category.isAside()) {
                continue;
            }
            int position = category.position() + columns - table.columns();
            double[] days = category.days();
            if (days != null) {
                requireRoom(++columns, "", takesAnyWidth);
                regression = regression.with(position, category.name(), days);
                notes.accept(Source.quote(category.name()) + " is a trend"
                        + (table.isStandardized() ? "" : ", in days after its earliest value"));
                continue;
            }
            Factor factor = factor(category);
            int added = factor.levels().size() - 1;
            if (added == 0) {
                notes.accept("left out " + Source.quote(factor.name()) + ", which is the same in every row");
                continue;
            }
            columns += added;
            requireRoom(
                    columns, " with the " + (added + 1) + " levels of " + Source.quote(factor.name()), takesAnyWidth);
            regression = regression.with(position, factor);
            baselines.add(factor.name() + "=" + factor.levels().getFirst());
        }
        if (columns == 0 && table.hadChoice()) {
            throw source.fault("none of its other columns can predict " + Source.quote(response)
                    + "; name the predictors with --columns, or the response itself to fit only an intercept");
        }
        requireWidth(columns, "", takesAnyWidth);
        if (!baselines.isEmpty()) {
            notes.accept("factors are measured against " + listed(baselines));
        }
        if (priorScale != null) {
            regression = regression.priorScale(priorScale);
        }
        Potential posterior = model.apply(regression);
        if (columns <= Regression.MAX_COLUMNS) {
            for (List<String> group : regression.indistinguishable()) {
                notes.accept(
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

    private double[] responses(List<Category> categories) {
        if (categories.isEmpty() || !categories.getLast().isAside()) {
            return table.aside();
        }
        Factor factor = factor(categories.getLast());
        List<String> levels = factor.levels();
        if (levels.size() != 2) {
            throw source.fault("--response must hold numbers or two levels, but " + Source.quote(factor.name())
                    + " has " + levels.size() + ": " + listed(levels) + "; recode it, or name another column");
        }
        notes.accept("--response is " + Source.printable(factor.name()) + ": 1 for " + Source.quote(levels.getLast())
                + ", 0 for " + Source.quote(levels.getFirst()));
        return factor.indicator();
    }

    /**
     * Refuses a design matrix that the heap cannot hold. Adding a factor copies the features, so up to three copies
     * exist at once.
     */
    private void requireRoom(int columns, String cause, boolean takesAnyWidth) {
        requireWidth(columns, cause, takesAnyWidth);
        double bytes = 3.0 * Double.BYTES * table.rows() * columns;
        if (bytes > Memory.limit()) {
            throw Memory.refusal(source.name() + ": a table of " + columns + " columns" + cause, bytes);
        }
    }

    private void requireWidth(int columns, String cause, boolean takesAnyWidth) {
        if (columns > Regression.MAX_COLUMNS && !takesAnyWidth) {
            throw source.fault("has " + columns + " columns" + cause + ", past the limit of " + Regression.MAX_COLUMNS
                    + "; choose fewer --columns");
        }
    }

    private static String listed(List<String> names) {
        List<String> shown =
                names.stream().limit(MOST_LISTED).map(Source::printable).toList();
        return String.join(", ", shown)
                + (names.size() > MOST_LISTED ? " and " + (names.size() - MOST_LISTED) + " more" : "");
    }

    private static String cause(ExactFitException fit, int rows) {
        if (fit.columns().isEmpty()) {
            return "the response is constant";
        }
        return fit.isSaturated()
                ? fit.coefficients() + " coefficients fit any " + rows + " rows exactly"
                : "the response is fitted exactly by " + listed(fit.columns());
    }
}
