package org.tiltwalk.python;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Vectors;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.Table;
import org.tiltwalk.cli.table.TableReader;
import org.tiltwalk.cli.table.TableRegression;
import org.tiltwalk.cli.table.options.TableOptions;
import org.tiltwalk.cli.table.store.ColumnStore;
import org.tiltwalk.cli.table.store.StoredColumn;
import org.tiltwalk.langevin.Potential;
import org.tiltwalk.method.DppOptions;

/** A data frame's columns, which are then chosen by the rules for a file's. */
public final class Frame implements ColumnStore<Frame.Series> {
    private static final Source NAME = Source.of("the table", InputStream.nullInputStream());

    private final int rows;
    private final List<Series> columns = new ArrayList<>();
    private final TableOptions options = new TableOptions();

    /**
     * One column.
     *
     * @param cells gives the text of so many first cells, joined by NULs, since most text is never read
     */
    public record Series(
            String name,
            Kind kind,
            boolean isCategorical,
            @Nullable Vectors numbers,
            IntFunction<String> cells) implements StoredColumn {
        @Override
        public boolean isListOfFloats() {
            return kind == Kind.LIST && numbers != null && numbers.holdsFloats();
        }
    }

    public Frame(int rows, @Nullable String chosenColumns, boolean standardize, boolean skipMissing) {
        this.rows = rows;
        options.columns = chosenColumns;
        options.standardize = standardize;
        options.skipMissing = skipMissing;
    }

    /** {@code kind} is the name of a {@link StoredColumn.Kind}. */
    public void add(
            String name, String kind, boolean isCategorical, @Nullable Vectors numbers, IntFunction<String> cells) {
        columns.add(new Series(name, StoredColumn.Kind.valueOf(kind), isCategorical, numbers, cells));
    }

    /** A regression's posterior. The noise is that of a linear one. */
    public Potential regression(
            boolean isLogistic,
            String response,
            @Nullable String factors,
            @Nullable Double priorScale,
            @Nullable Double noise) {
        return Calls.on(null, () -> {
            // A frame marks its missing cells, so a text such as NA is a level.
            Table table = read(new TableReader(options)
                    .settingAside("--response", response)
                    .readingCategories(factors, true));
            TableRegression regression = new TableRegression(table, NAME, response, priorScale, Calls::note);
            return isLogistic ? regression.logistic() : regression.linear(noise);
        });
    }

    Table features(DppOptions dpp) {
        if (options.standardize) {
            dpp.requireStandardizable();
        }
        options.missingCellAdvice = "drop such rows, or choose other --columns";
        return read(new TableReader(options).takingFloats(!dpp.kind().isMatrix()));
    }

    private Table read(TableReader reader) {
        Table table = reader.read(NAME, this);
        Calls.note(table.note());
        return table;
    }

    @Override
    public long rows() {
        return rows;
    }

    @Override
    public List<Series> columns() {
        return columns;
    }

    @Override
    public int length(Series column) {
        return Objects.requireNonNull(column.numbers).width();
    }

    @Override
    public String[][] texts(List<Series> chosen, int count) {
        return chosen.stream()
                .map(column -> column.cells.apply(count).split("\0", -1))
                .toArray(String[][]::new);
    }

    @Override
    public void numbers(List<Series> chosen, int[] offsets, int[] lengths, double[] values) {
        int width = values.length / rows;
        for (int row = 0; row < rows; row++) {
            for (int c = 0; c < chosen.size(); c++) {
                Objects.requireNonNull(chosen.get(c).numbers).copyRow(row, values, row * width + offsets[c]);
            }
        }
    }

    /** The model itself refuses a number that is not finite. */
    @Override
    public Optional<Vectors> completeFloats(Series vector, int length) {
        return Optional.ofNullable(vector.numbers);
    }
}
