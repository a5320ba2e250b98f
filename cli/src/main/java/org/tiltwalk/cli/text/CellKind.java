package org.tiltwalk.cli.text;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What a cell's writer meant it to be. */
public enum CellKind {
    /** A number in any spelling. That includes 12%, 3 kg and 1,234.5, so their columns are refused, not taken for labels. */
    NUMBER,
    /** A {@linkplain NumberList list of numbers}. */
    LIST,
    MISSING,
    TEXT;

    private static final Set<String> MISSING_MARKS =
            Set.of("", "na", "n/a", "#n/a", "<na>", "nan", "-nan", "null", "none", "?", "-", ".");
    private static final String PREFIX = "(?:[-+('=\\u2212\\u2013\\p{Sc}]\\h?){0,3}";
    private static final String DIGITS = "(?:\\d{1,3}(?:[,.'\\u2019\\h]\\d{3})+|\\d+|(?=[.,]\\d))(?:[.,]\\d+)?";
    private static final String SUFFIX = "(?:[eEdD][-+\\u2212]?\\d+)?(?:\\h?[-%)\\p{Sc}])?";
    /** A unit such as kg. It must follow a space or a decimal fraction, since 2nd and 4b are labels. */
    private static final String UNIT = "(?:(?:\\h|(?<=[.,]\\d{1,9}))[\\p{L}\\u00B0/]{1,4})?";
    /** The first or last piece of a bracketed list that was split at its separators. */
    private static final String LIST_END = "[\\[{]+-?\\d[-+.\\deE]*,?|-?\\d[-+.\\deE]*[\\]}][\\])]*,?";

    private static final Pattern DRESSED_NUMBER = Pattern.compile(PREFIX + DIGITS + SUFFIX + UNIT + "|" + LIST_END);
    private static final int LONGEST_NUMBER = 48;

    public boolean isNumeric() {
        return this == NUMBER || this == LIST;
    }

    public static boolean isBoolean(String cell) {
        return cell.equalsIgnoreCase("true") || cell.equalsIgnoreCase("false");
    }

    /** The kind of a cell that is not a plain number. */
    public static CellKind ofUnparsed(String cell) {
        if (MISSING_MARKS.contains(cell.toLowerCase(Locale.ROOT))) {
            return MISSING;
        }
        if (NumberList.isList(cell)) {
            return LIST;
        }
        boolean dressed = !Character.isLetter(cell.charAt(0))
                && cell.length() <= LONGEST_NUMBER
                && !cell.endsWith(" days")
                && DRESSED_NUMBER.matcher(cell).matches();
        return dressed ? NUMBER : TEXT;
    }
}
