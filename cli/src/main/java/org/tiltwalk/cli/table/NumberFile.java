package org.tiltwalk.cli.table;

import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.options.TableOptions;

/** Reads a list of numbers, written as one row or one column of a table. */
public final class NumberFile {
    private NumberFile() {}

    /** One number for each item; {@code inf} and {@code -inf} are allowed. */
    public static double[] field(Source source, int items) {
        return read(source, true, items, "--field needs one for each of the " + items + " items");
    }

    /** One finite number for each item, whose kind {@code noun} names. */
    public static double[] perItem(Source source, String option, int items, String noun) {
        return read(source, false, items, option + " needs one for each of the " + items + " " + noun + "s");
    }

    /** One finite number for each feature. */
    public static double[] query(Source source, int features) {
        return read(source, false, features, "--query needs one for each of the " + features + " columns in use");
    }

    private static double[] read(Source source, boolean allowInfinity, int count, String need) {
        TableOptions options = new TableOptions();
        options.setByUser = false;
        Table table = new TableReader(options)
                .allowingInfinity(allowInfinity)
                .countingEmptyRows(false)
                .read(source);
        if (table.rows() > 1 && table.columns() > 1) {
            throw source.fault("has " + table.rows() + " rows of " + table.columns() + " numbers, but " + need
                    + ", as one row or one column, with points for decimal marks");
        }
        int found = table.values().length;
        if (found != count) {
            throw source.fault("has " + found + (found == 1 ? " number" : " numbers") + ", but " + need);
        }
        return table.values();
    }
}
