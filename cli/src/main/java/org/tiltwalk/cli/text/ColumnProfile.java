package org.tiltwalk.cli.text;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What one column holds in the first rows. */
public final class ColumnProfile {
    private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");
    private static final int MANY_DIGITS = 9;

    private final Set<String> words = new HashSet<>();
    private int numbers;
    private int integers;
    private int lists;
    private int listLength;
    private double largest;
    private boolean fractions;
    private boolean quotes;
    private boolean manyDigits;
    private boolean decimalPoint;
    private boolean decimalComma;

    /** A profile of each column of {@code rows}. */
    public static List<ColumnProfile> of(List<Row> rows, int width) {
        List<ColumnProfile> profiles = new ArrayList<>(width);
        for (int column = 0; column < width; column++) {
            ColumnProfile profile = new ColumnProfile();
            for (Row row : rows) {
                profile.add(row, column);
            }
            profiles.add(profile);
        }
        return profiles;
    }

    /** Returns a comma if some number can only be read with a decimal comma and none has a decimal point. */
    public static char decimalMark(List<ColumnProfile> profiles) {
        boolean comma = false;
        for (ColumnProfile profile : profiles) {
            if (profile.isNumeric() && profile.decimalPoint) {
                return '.';
            }
            comma |= profile.isNumeric() && profile.decimalComma;
        }
        return comma ? ',' : '.';
    }

    /** Typos do not make a column text, and a few numbers among many different words do not make it numeric. */
    public boolean isNumeric() {
        return numbers > 0 && numbers >= words.size() && !holdsLists();
    }

    public boolean holdsLists() {
        return lists > 0
                && lists >= words.size() + numbers
                && words.stream().noneMatch(NumberList.INTERVAL.asMatchPredicate());
    }

    public boolean holdsBooleans() {
        return numbers + lists == 0 && !words.isEmpty() && words.stream().allMatch(CellKind::isBoolean);
    }

    /** Whether no number has a fraction, though it may be written as 1.0. */
    public boolean hasOnlyWholeNumbers() {
        return !fractions;
    }

    /** The length of the first list. */
    public int listLength() {
        return listLength;
    }

    /** Whether some number is longer than people type. */
    public boolean hasManyDigits() {
        return manyDigits;
    }

    /** The largest magnitude of its numbers. */
    public double largest() {
        return largest;
    }

    public boolean hasQuotes() {
        return quotes;
    }

    public boolean hasText() {
        return !words.isEmpty() || lists > 0;
    }

    public boolean hasOnlyIntegers() {
        return integers == numbers;
    }

    public boolean hasIntegers() {
        return integers > 0;
    }

    private void add(Row row, int column) {
        CellKind kind = row.kind(column);
        String cell = row.text(column);
        quotes |= row.isQuoted(column);
        if (kind == CellKind.TEXT) {
            words.add(cell);
        } else if (kind == CellKind.LIST) {
            if (lists++ == 0) {
                NumberList list = new NumberList();
                list.read(row, column);
                listLength = Math.max(2, list.size());
            }
        } else if (kind == CellKind.NUMBER) {
            numbers++;
            double value = row.anyNumber(column);
            fractions |= value % 1 != 0;
            largest = Math.max(largest, Math.abs(value));
            manyDigits |= cell.length() >= MANY_DIGITS;
            if (cell.indexOf('.') >= 0) {
                decimalPoint = true;
            } else if (cell.indexOf(',') >= 0) {
                decimalComma = decimalComma || !THOUSANDS.matcher(cell).matches();
            } else {
                integers++;
            }
        }
    }
}
