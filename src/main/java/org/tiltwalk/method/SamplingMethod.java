package org.tiltwalk.method;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.tiltwalk.Distribution;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.ising.Ising;

/** A way to draw, by the name that users know. */
public enum SamplingMethod {
    /** The family's choice: an exact sampler wherever one is quick enough. */
    AUTO(Distribution.class),
    EXACT(Distribution.class),
    /** Stochastic localization. */
    LOCALIZE(Distribution.class),
    /** Exact draws through the oracle, many items at a time. */
    REVEAL(Distribution.class),
    /** Exact draws through the oracle, by the chain rule. */
    CHAIN(Distribution.class),
    /** The down-up walk. */
    WALK(Dpp.class),
    // Each is the MarkovChain.Kind of the same name.
    GLAUBER(Ising.class),
    CLUSTER(Ising.class),
    JUMPS(Ising.class),
    TEMPERING(Ising.class);

    final Class<? extends Distribution> family;

    SamplingMethod(Class<? extends Distribution> family) {
        this.family = family;
    }

    /** The method of this name, in any case. */
    public static SamplingMethod named(String name) {
        for (SamplingMethod method : values()) {
            if (method.name().equalsIgnoreCase(name)) {
                return method;
            }
        }
        throw new InvalidInputException("no method is named " + name);
    }

    /** The names of the methods that are a family's own. Those of {@code Distribution} serve every family. */
    public static List<String> namesOf(Class<? extends Distribution> family) {
        return Arrays.stream(values())
                .filter(method -> method.family == family)
                .map(SamplingMethod::toString)
                .toList();
    }

    /** Its name, in lower case. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
