package org.tiltwalk.cli.table.column;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.options.TableOptions;

/** Turns each column that only numbers the rows into a label. As a feature it would dominate the distances. */
public final class RowNumbers {

    /** Names that suggest row numbers but may also be measurements, such as a price index or a pixel's row. */
    private static final Pattern POSITION =
            Pattern.compile("(?i)_?(?:index|idx|row(?:[_ .]?(?:index|idx|n[or]|num|number))?|level_0|#)");

    private static final int LEAST_INDEXED_ROWS = 5;

    private RowNumbers() {}

    /**
     * The contents, with such columns moved from the features to the labels unless {@code --columns} chose them. The
     * last feature stays, unless {@code mayTakeAll}.
     */
    public static TableContents asLabels(Source source, TableContents read, boolean mayTakeAll, TableOptions options) {
        TableContents contents = read;
        for (int feature = read.selection().features.length - 1; feature >= 0; feature--) {
            ColumnSelection selection = contents.selection();
            boolean othersRemain = selection.features.length > 1 || mayTakeAll;
            if (options.columns == null && othersRemain && numbersRows(source, contents, feature, options)) {
                contents = labelling(contents, feature);
            }
        }
        if (options.columns == null && startsWithUnnamedIndex(contents)) {
            int last = contents.selection().features[contents.selection().features.length - 1];
            throw source.fault("the first column counts the rows, so it could be an index or a feature"
                    + options.advice("say which columns to use with --columns, such as 1-" + last + " or 0-" + last));
        }
        return contents;
    }

    /**
     * Whether the first column is an index with no name, as pandas writes with {@code header=False}, or named X by R.
     * Square tables, which may be matrices, and short ones, which may count up by chance, are exempt.
     */
    private static boolean startsWithUnnamedIndex(TableContents contents) {
        ColumnSelection selection = contents.selection();
        int width = selection.features.length;
        if (selection.hasVector() || width < 2 || selection.features[0] != 0) {
            return false;
        }
        boolean named = selection.columns.hasHeader();
        if (named && !selection.columns.name(0).equals("X")) {
            return false;
        }
        int first = contents.features().length > 0 && contents.features()[0] == 1 ? 1 : 0;
        int rows = contents.features().length / width;
        return rows >= LEAST_INDEXED_ROWS
                && rows != width
                && IntStream.range(0, rows).allMatch(row -> contents.features()[row * width] == first + row);
    }

    private static boolean numbersRows(Source source, TableContents contents, int feature, TableOptions options) {
        ColumnSelection selection = contents.selection();
        String name = selection.columns.name(selection.features[feature]);

        if (selection.hasVector() || !POSITION.matcher(name).matches()) {
            return false;
        }
        double[] values = column(contents, feature);
        Arrays.sort(values);
        for (int i = 0; i < values.length; i++) {
            if (values[i] != Math.rint(values[i]) || (i > 0 && values[i] == values[i - 1])) {
                return false;
            }
        }
        // Filtering a data frame leaves gaps in its index.
        if (values.length == 0 || values[values.length - 1] - values[0] < 2.0 * contents.totalRows()) {
            return true;
        }
        throw source.fault("column " + Source.quote(name) + " could number the rows or measure them"
                + options.advice("say which columns to use with --columns"));
    }

    private static double[] column(TableContents contents, int feature) {
        int width = contents.selection().features.length;
        double[] values = new double[contents.features().length / width];
        Arrays.setAll(values, index -> contents.features()[index * width + feature]);
        return values;
    }

    private static TableContents labelling(TableContents contents, int feature) {
        int width = contents.selection().features.length;
        double[] numbers = column(contents, feature);
        double[] others = new double[numbers.length * (width - 1)];
        for (int index = 0; index < numbers.length; index++) {
            int from = index * width;
            int to = from - index;
            System.arraycopy(contents.features(), from, others, to, feature);
            System.arraycopy(contents.features(), from + feature + 1, others, to + feature, width - 1 - feature);
        }
        ColumnSelection selection = contents.selection().labelling(feature);
        int place = selection.labelPlace(contents.selection().features[feature]);
        int[] kept = contents.keptRows().stream().toArray();
        IntFunction<List<String>> labels = contents.labels();
        return contents.with(selection, others, row -> {
            int index = Arrays.binarySearch(kept, row);
            List<String> texts = new ArrayList<>(labels.apply(row));
            texts.add(place, index < 0 ? "" : Long.toString((long) numbers[index]));
            return texts;
        });
    }
}
