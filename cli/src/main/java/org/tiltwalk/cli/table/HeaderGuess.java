package org.tiltwalk.cli.table;

import java.util.ArrayList;
import java.util.List;

/** Whether a table's first row names its columns. */
enum HeaderGuess {
    HEADER,
    DATA,
    UNCLEAR;

    private static final int FIRST_YEAR = 1800;
    private static final int LAST_YEAR = 2200;

    /** Compares {@code first} with the profiles of the rows below it. */
    static HeaderGuess of(Row first, List<ColumnProfile> below, char separator) {
        List<Integer> numeric = new ArrayList<>();
        int numbers = 0;
        int words = 0;
        boolean named = false;
        for (int column = 0; column < below.size(); column++) {
            if (below.get(column).isNumeric()) {
                numeric.add(column);
                CellKind kind = first.kind(column);
                numbers += kind == CellKind.NUMBER ? 1 : 0;
                words += kind == CellKind.TEXT ? 1 : 0;
                named |= kind == CellKind.TEXT && !startsLikeNumber(first.text(column));
            }
        }
        if (numeric.isEmpty()) {
            return hasNumber(first) ? DATA : HEADER;
        }
        if (words > 0) {
            // A word among numbers, or a lone "1.O", is as likely a typo as a name.
            return numbers == 0 && (named || words > 1) ? HEADER : UNCLEAR;
        }
        return ofNumbers(first, below, numeric, separator);
    }

    static boolean hasNumber(Row row) {
        for (int column = 0; column < row.size(); column++) {
            if (row.kind(column) == CellKind.NUMBER) {
                return true;
            }
        }
        return false;
    }

    /** Numbers can be names when they count up: pandas calls unnamed columns 0, 1, 2, and people use years. */
    private static HeaderGuess ofNumbers(Row first, List<ColumnProfile> below, List<Integer> numeric, char separator) {
        boolean indexed = first.text(0).isEmpty();
        List<Integer> named = indexed && numeric.getFirst() == 0 ? numeric.subList(1, numeric.size()) : numeric;
        if (named.isEmpty()) {
            return DATA;
        }
        long start = (long) first.number(named.getFirst(), '.');
        boolean fractionsBelow = true;
        for (int i = 0; i < named.size(); i++) {
            if (!first.text(named.get(i)).equals(Long.toString(start + i))) {
                return DATA;
            }
            fractionsBelow &= !below.get(named.get(i)).hasIntegers();
        }
        if (start == 0 && indexed) {
            return HEADER;
        }
        boolean wide = named.size() > 2;
        if (start == 0 && separator != Rows.WHITESPACE && named.size() > 1) {
            if (wide && fractionsBelow) {
                return HEADER;
            }
            return wide || fractionsBelow ? UNCLEAR : DATA;
        }
        boolean years = named.size() > 1 && start >= FIRST_YEAR && start <= LAST_YEAR;
        return years || (wide && fractionsBelow) ? UNCLEAR : DATA;
    }

    private static boolean startsLikeNumber(String cell) {
        return "0123456789+-.".indexOf(cell.charAt(0)) >= 0;
    }
}
