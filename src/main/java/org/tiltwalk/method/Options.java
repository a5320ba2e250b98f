package org.tiltwalk.method;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;

/** Checks on the values of options, which messages spell as the command line does. An option that was not given is null, and passes. */
public final class Options {
    private Options() {}

    /** Refuses an option that was given where it has no meaning. {@code where} completes "applies only ...". */
    public static void refuse(String option, @Nullable Object value, String where) {
        if (value != null) {
            throw new InvalidInputException(option + " applies only " + where);
        }
    }

    public static void atLeast(String option, @Nullable Number value, long least) {
        if (value != null && value.longValue() < least) {
            throw new InvalidInputException(option + " must be at least " + least + ", not " + value);
        }
    }

    public static void positive(String option, @Nullable Double value) {
        if (value != null && !(value > 0)) {
            throw new InvalidInputException(option + " must be positive, not " + value);
        }
    }

    /** The value in lower case, which must be one of {@code choices}. */
    public static String oneOf(String option, String value, List<String> choices) {
        String choice = value.toLowerCase(Locale.ROOT);
        if (!choices.contains(choice)) {
            throw new InvalidInputException(notOneOf(option, value, choices));
        }
        return choice;
    }

    public static String notOneOf(String option, String value, List<String> choices) {
        return option + " is one of " + String.join(", ", choices) + ", not " + "'" + value + "'";
    }

    /** The constant that the value names, in any case. */
    public static <E extends Enum<E>> E oneOf(String option, String value, E[] choices) {
        List<String> words = Stream.of(choices).map(Options::word).toList();
        return choices[words.indexOf(oneOf(option, value, words))];
    }

    /** An enum's constant as the user types it. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
