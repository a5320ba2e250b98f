package org.tiltwalk.langevin.run;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Workers;
import org.tiltwalk.langevin.potential.EnergyFunction;
import org.tiltwalk.langevin.scheme.SchemeCatalog;
import org.tiltwalk.langevin.scheme.SchemeDefinition;

/**
 * The options of a run, as the public {@code Langevin} documents them; null means that the run chooses. The builder sets
 * fields only on a fresh {@link #copy}, and everything else only reads them.
 */
public final class RunSettings {
    public static final int DEFAULT_CHAINS = 16;

    public final EnergyFunction potential;
    public SchemeDefinition scheme = SchemeCatalog.named(SchemeDefinition.MALT);
    public int chains = DEFAULT_CHAINS;
    public double beta = 1;

    public @Nullable Double step;

    public @Nullable Double friction;

    public @Nullable Long steps;

    public @Nullable Long warmup;

    public @Nullable Long thin;

    public @Nullable Integer minibatch;

    public @Nullable Double picardTolerance;

    public @Nullable Workers workers;

    public List<double[]> starts = List.of();

    public RunSettings(EnergyFunction potential) {
        this.potential = potential;
    }

    public RunSettings copy() {
        RunSettings copy = new RunSettings(potential);
        copy.scheme = scheme;
        copy.chains = chains;
        copy.beta = beta;
        copy.step = step;
        copy.friction = friction;
        copy.steps = steps;
        copy.warmup = warmup;
        copy.thin = thin;
        copy.minibatch = minibatch;
        copy.picardTolerance = picardTolerance;
        copy.workers = workers;
        copy.starts = starts;
        return copy;
    }

    /** Those that were set, or else those that are lent, or else this thread alone. */
    public Workers workers() {
        return workers != null ? workers : Workers.lent().orElseGet(() -> Workers.platformThreads(1));
    }
}
