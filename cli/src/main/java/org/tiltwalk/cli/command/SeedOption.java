package org.tiltwalk.cli.command;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.io.Streams;
import picocli.CommandLine.Option;

/** The seed of any command that draws at random: a picocli mixin. */
public final class SeedOption {
    /** A seed below this survives any JSON reader without rounding, and is short enough to type. */
    private static final long CHOSEN_SEEDS = 1L << 48;

    @Option(names = "--seed", paramLabel = "S", description = "The seed. Default: one is chosen and reported.")
    private @Nullable Long seed;

    /** The user's seed, or else one that is chosen and reported at the first call. */
    public long seed(Streams streams) {
        if (seed == null) {
            seed = ThreadLocalRandom.current().nextLong(CHOSEN_SEEDS);
            streams.note("seed " + seed + "; pass --seed " + seed + " to repeat this run");
        }
        return seed;
    }
}
