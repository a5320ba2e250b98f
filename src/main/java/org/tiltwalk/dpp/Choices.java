package org.tiltwalk.dpp;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.tiltwalk.InvalidInputException;

/** Finds an enum's constant from the word that a user typed. */
final class Choices {
    private Choices() {}

    static <E extends Enum<E>> E named(E[] choices, String what, String name) {
        return Arrays.stream(choices)
                .filter(choice -> choice.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(
                        () -> new InvalidInputException("there is no " + what + " named '" + name + "': choose from "
                                + Arrays.stream(choices).map(Choices::word).collect(Collectors.joining(", "))));
    }

    static String word(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }
}
