package org.tiltwalk.cli.family;

import java.util.Map;
import java.util.function.LongFunction;
import org.tiltwalk.Distribution;
import org.tiltwalk.Model;
import org.tiltwalk.Sampler;
import org.tiltwalk.Workers;
import org.tiltwalk.cli.InputException;

/** A way to sample, as the user chose it. */
public final class Method {
    public static final String EXACT = "exact";
    public static final String LOCALIZE = "localize";
    public static final String CHAIN = "chain";

    private final String name;

    Method(String name, MethodOptions options, Workers workers) {
        this.name = name;
    }

    /** One of the constants here, or of {@link Family#ownMethods}; never auto. */
    public String name() {
        return name;
    }

    /** A maker of samplers from a seed, for one of the three methods that every family shares. */
    public LongFunction<Sampler> samplers(Distribution distribution) {
        if (name.equals(EXACT) && distribution instanceof Model model) {
            return model::sampler;
        }
        throw new InputException("--method " + name + " cannot sample this model");
    }

    /** The method and its settings, for {@code --stats}. */
    public Map<String, Object> settings() {
        return Map.of("method", name);
    }
}
