package org.tiltwalk.cli.table.format;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.tiltwalk.cli.text.CellKind;
import org.tiltwalk.cli.text.ColumnProfile;
import org.tiltwalk.cli.text.Row;

/** Whether a table's first row names its columns. */
enum HeaderGuess {
    HEADER,
    DATA,
    UNCLEAR;

    private static final int FIRST_YEAR = 1800;
    private static final int LAST_YEAR = 2200;

    /** Compares {@code first} with the rows below it. {@code spaced} says that white space separates the cells. */
    static HeaderGuess of(Row first, List<ColumnProfile> below, boolean spaced) {
        int[] numeric = IntStream.range(0, below.size())
                .filter(column ->
                        below.get(column).isNumeric() || below.get(column).holdsLists())
                .toArray();
        if (numeric.length == 0) {
            return first.hasNumber() || first.texts().stream().anyMatch(CellKind::isBoolean) ? DATA : HEADER;
        }
        int numbers = 0;
        int words = 0;
        boolean named = false;
        boolean quoted = true;
        for (int column : numeric) {
            CellKind kind = first.kind(column);
            boolean word = kind == CellKind.TEXT
                    || (kind == CellKind.NUMBER && below.get(column).holdsLists());
            numbers += kind.isNumeric() && !word ? 1 : 0;
            words += word ? 1 : 0;
            named |= word && "0123456789+-.[".indexOf(first.text(column).charAt(0)) < 0;
            quoted &= first.isQuoted(column)
                    && !below.get(column).hasQuotes()
                    && first.text(column).indexOf(',') < 0;
        }
        // R and pyarrow quote names and not numbers.
        if (quoted && numbers + words > 0) {
            return HEADER;
        }
        if (words > 0) {
            // A word among numbers, or a lone "1.O", is as likely a typo as a name.
            return numbers == 0 && (named || words > 1) ? HEADER : UNCLEAR;
        }
        return ofNumbers(first, below, numeric, spaced);
    }

    /** Numbers can be names when they count up: pandas calls unnamed columns 0, 1, 2, and people use years. */
    private static HeaderGuess ofNumbers(Row first, List<ColumnProfile> below, int[] numeric, boolean spaced) {
        boolean indexed = first.text(0).isEmpty();
        // Unnamed text columns are numbered along with the others.
        int[] named = first.text(indexed ? 1 : 0).equals("0") && first.isNumber(below.size() - 1)
                ? IntStream.range(indexed ? 1 : 0, below.size()).toArray()
                : IntStream.of(numeric).filter(column -> column > 0 || !indexed).toArray();
        if (named.length == 0) {
            return below.stream().anyMatch(ColumnProfile::holdsBooleans) ? HEADER : DATA;
        }
        long start = (long) first.number(named[0], '.');
        boolean unlikeBelow = true;
        for (int i = 0; i < named.length; i++) {
            if (!first.text(named[i]).equals(Long.toString(start + i))) {
                // An empty first cell above an index suggests a header, but these numbers do not count up as names
                // would.
                return (indexed && numeric[0] == 0) || isScale(first, below, numeric) ? UNCLEAR : DATA;
            }
            unlikeBelow &= !below.get(named[i]).hasIntegers();
        }
        boolean wide = named.length > 2;
        if (start == 0 && (indexed || (wide && unlikeBelow && !spaced))) {
            return HEADER;
        }
        // A hand-typed row often starts with 0 or 0 1, so pandas' default header needs more evidence than that.
        boolean printed = unlikeBelow && below.get(named[0]).hasManyDigits();
        boolean pandas = start == 0 && (printed || named.length > (spaced ? 3 : 1));
        boolean years = named.length > 1 && start >= FIRST_YEAR && start <= LAST_YEAR;
        return pandas || years || isScale(first, below, numeric) || (indexed && numeric[0] == 0) ? UNCLEAR : DATA;
    }

    /** Whether the numbers run one way, as wavelengths or doses do, and each is unlike the column under it. */
    private static boolean isScale(Row first, List<ColumnProfile> below, int[] numeric) {
        if (numeric.length < 2) {
            return false;
        }
        double[] steps = IntStream.range(1, numeric.length)
                .mapToDouble(i -> first.anyNumber(numeric[i]) - first.anyNumber(numeric[i - 1]))
                .toArray();
        boolean labelled = first.kind(0) == CellKind.TEXT;
        boolean even =
                steps.length > 1 && DoubleStream.of(steps).allMatch(step -> step == steps[0] && Math.abs(step) > 1);
        return DoubleStream.of(steps).allMatch(step -> step * steps[0] > 0)
                && ((labelled && even)
                        || IntStream.of(numeric).allMatch(column -> {
                            ColumnProfile cells = below.get(column);
                            boolean whole = first.text(column).chars().allMatch(Character::isDigit);
                            return (Math.abs(first.anyNumber(column)) > 10 * cells.largest() && cells.largest() > 0)
                                    || (whole && !cells.hasIntegers() && (labelled || numeric.length > 2));
                        }));
    }
}
