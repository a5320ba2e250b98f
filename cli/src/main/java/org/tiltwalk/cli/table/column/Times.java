package org.tiltwalk.cli.table.column;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a column of dates, times of day or durations as numbers of days. */
final class Times {
    private static final double SECONDS_A_DAY = 86_400;
    private static final Pattern TIME =
            Pattern.compile("(?:(?<a>\\d{1,4})(?<mark>[-/.])(?<b>\\d\\d?)(?:\\k<mark>(?<c>\\d{1,4}))?"
                    + "|(?<days>-?\\d{1,9}) days?,?)?"
                    + "(?:(?:^|[T ])\\+?(?<hours>\\d\\d?):(?<minutes>[0-5]\\d)(?::(?<seconds>[0-6]\\d(?:\\.\\d+)?))?"
                    + " ?(?:(?<half>[AP])M|Z|UTC|(?<offset>[-+]\\d\\d(?::?\\d\\d)?))?)?");

    /** Times in any common spelling, so that none is taken for a name. */
    private static final Pattern SPELLED = Pattern.compile(
            "(?i)(?:\\d{4}-(?:0\\d|1[0-2])$|\\d{1,4}([-/.])\\d\\d?\\1\\d{1,4}(?:$|[T /])"
                    + "|\\d+:[0-5]\\d\\b|-?\\d+ days?\\b|period -?\\d+ \\(|\\d{4}[- ]?[QW]\\d|Q[1-4][- ]\\d{4}|\\d\\d?/\\d{4}$"
                    + "|(?:\\w+,? )?(?:\\d\\d?\\.?[- ])?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\\.?[- ]\\d)");

    private Times() {}

    /** Whether most of these cells, none of them empty, are meant as times. */
    static boolean areMeant(List<String> cells) {
        return 2
                        * cells.stream()
                                .filter(cell -> SPELLED.matcher(cell).lookingAt())
                                .count()
                > cells.size();
    }

    /** Whether the cell can be read with the day before the month, or after it. */
    static boolean isReadable(String cell) {
        return !Double.isNaN(days(cell, true)) || !Double.isNaN(days(cell, false));
    }

    /** Each cell's days after the earliest. Empty if a cell cannot be read, or days and months could be swapped. */
    static double[] days(List<String> cells) {
        List<double[]> readings = List.of(true, false).stream()
                .map(dayFirst ->
                        cells.stream().mapToDouble(cell -> days(cell, dayFirst)).toArray())
                .filter(days -> Arrays.stream(days).noneMatch(Double::isNaN))
                .toList();
        if (readings.isEmpty() || !Arrays.equals(readings.getFirst(), readings.getLast())) {
            return new double[0];
        }
        double earliest = Arrays.stream(readings.getFirst()).min().orElse(0);
        return Arrays.stream(readings.getFirst()).map(day -> day - earliest).toArray();
    }

    private static double days(String cell, boolean dayFirst) {
        Matcher time = TIME.matcher(cell);
        if (!time.matches()) {
            return Double.NaN;
        }
        try {
            double hours = number(time, "hours");
            String half = time.group("half");
            hours = half == null ? hours : hours % 12 + (half.equals("P") ? 12 : 0);
            double seconds = 3600 * hours
                    + 60 * number(time, "minutes")
                    + number(time, "seconds")
                    - ZoneOffset.of(Objects.requireNonNullElse(time.group("offset"), "Z"))
                            .getTotalSeconds();
            return (time.group("a") == null ? number(time, "days") : date(time, dayFirst)) + seconds / SECONDS_A_DAY;
        } catch (DateTimeException _) {
            return Double.NaN;
        }
    }

    /** The year must have four digits, since otherwise it could be any of the three numbers. */
    private static double date(Matcher time, boolean dayFirst) {
        int a = (int) number(time, "a");
        int b = (int) number(time, "b");
        int c = time.group("c") == null ? 1 : (int) number(time, "c");
        if (time.group("a").length() == 4) {
            return (double) LocalDate.of(a, b, c).toEpochDay();
        }
        // Dates with points have the day first wherever they are written.
        boolean startsWithDay = dayFirst || time.group("mark").equals(".");
        return c < 1000
                ? Double.NaN
                : (double) (startsWithDay ? LocalDate.of(c, b, a) : LocalDate.of(c, a, b)).toEpochDay();
    }

    private static double number(Matcher time, String group) {
        return Double.parseDouble(Objects.requireNonNullElse(time.group(group), "0"));
    }
}
