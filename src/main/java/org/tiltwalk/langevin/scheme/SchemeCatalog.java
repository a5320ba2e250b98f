package org.tiltwalk.langevin.scheme;

import java.util.Locale;
import org.tiltwalk.internal.Require;

/** Every scheme by its name, with its default step. A new scheme is one class and one line here. */
public final class SchemeCatalog {
    private static final int MAX_LETTERS = 64;

    private SchemeCatalog() {}

    public static SchemeDefinition named(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return switch (lower) {
            case SchemeDefinition.MALT ->
                new SchemeDefinition(lower, 1, parameters -> new Splitting(parameters, SchemeDefinition.TRAJECTORY));
            case "em" -> new SchemeDefinition(lower, 0.02, EulerMaruyama::new);
            case "lm" -> new SchemeDefinition(lower, 0.1, LeimkuhlerMatthews::new);
            case "nhl" -> new SchemeDefinition(lower, 0.1, NoseHooverLangevin::new);
            case "line" -> new SchemeDefinition(lower, 0.2, LineSampling::new);
            case "badodab" -> new SchemeDefinition(lower, 0.1, AdaptiveThermostat::new);
            default -> splitting(name);
        };
    }

    private static SchemeDefinition splitting(String name) {
        String word = name.toUpperCase(Locale.ROOT);
        Require.that(
                SchemeDefinition.isWord(word),
                "there is no scheme " + name
                        + "; choose malt, em, lm, nhl, line, badodab, or a word in A, B and O such as BAOAB");
        Require.that(
                word.contains("A") && word.contains("B") && word.contains("O"),
                "the splitting " + word + " cannot sample: it needs each of A, B and O");
        Require.between("the letters in a splitting", word.length(), 3, MAX_LETTERS);
        return new SchemeDefinition(word, 0.2, parameters -> new Splitting(parameters, word));
    }
}
