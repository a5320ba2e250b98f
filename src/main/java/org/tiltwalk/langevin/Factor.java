package org.tiltwalk.langevin;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.tiltwalk.internal.Require;

/** A column of categories, for a {@link Regression}. Its levels are sorted, and the first is the baseline. */
public final class Factor {
    private static final Set<String> TRUTH_VALUES = Set.of("no", "yes", "false", "true");

    final String name;
    final int[] codes;
    private final List<String> levels;

    private Factor(String name, List<String> levels, int[] codes) {
        this.name = name;
        this.levels = levels;
        this.codes = codes;
    }

    /** From each row's level. Case tells levels apart, except in a column of yes and no, or true and false. */
    public static Factor of(String name, List<String> values) {
        boolean truth = values.stream().allMatch(value -> TRUTH_VALUES.contains(value.toLowerCase(Locale.ROOT)));
        Comparator<String> order = truth ? String.CASE_INSENSITIVE_ORDER : Comparator.naturalOrder();
        Set<String> distinct = new TreeSet<>(order);
        distinct.addAll(values);
        List<String> levels = List.copyOf(distinct);
        int[] codes = values.stream()
                .mapToInt(value -> Collections.binarySearch(levels, value, order))
                .toArray();
        return new Factor(name, levels, codes);
    }

    /** From each row's code. The levels are in the order of the numbers, which must be finite. */
    public static Factor of(String name, double[] values) {
        Require.that(Arrays.stream(values).allMatch(Double::isFinite), name + " has a code that is not finite");
        // Adding 0 turns -0 into 0.
        double[] distinct = Arrays.stream(values)
                .map(value -> value + 0)
                .sorted()
                .distinct()
                .toArray();
        return new Factor(
                name,
                Arrays.stream(distinct)
                        .mapToObj(code ->
                                BigDecimal.valueOf(code).stripTrailingZeros().toPlainString())
                        .toList(),
                Arrays.stream(values)
                        .mapToInt(value -> Arrays.binarySearch(distinct, value + 0))
                        .toArray());
    }

    public String name() {
        return name;
    }

    public List<String> levels() {
        return levels;
    }

    /** As a response: 0 for each row of the first level, and 1 for each of the second. There must be just two. */
    public double[] indicator() {
        Require.that(levels.size() == 2, "a response needs two levels, but " + name + " has " + levels.size());
        return Arrays.stream(codes).asDoubleStream().toArray();
    }
}
