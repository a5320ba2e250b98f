package org.tiltwalk.tree.sample;

import org.tiltwalk.Sampler;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.tree.eliminate.CachedElimination;

/** Makes a model's samplers, and holds the read-only tables that they share. Each table is built on first use. */
public final class TreeSamplers {
    final CachedElimination elimination;
    private final Lazy<WilsonSampler.Steps> steps;
    private final Lazy<EliminationSampler.Tables> fallback;

    public TreeSamplers(CachedElimination elimination) {
        this.elimination = elimination;
        steps = new Lazy<>(() -> new WilsonSampler.Steps(elimination.trees));
        fallback = new Lazy<>(() -> new EliminationSampler.Tables(elimination.factor()));
    }

    public Sampler sampler(long seed) {
        return new WilsonSampler(this, steps.get(), seed);
    }

    /** Builds the tables now. An expensive elimination is left out, since only a very long walk would lead to it. */
    public void prepare() {
        steps.get();
        if (elimination.pattern().work <= WilsonSampler.CHEAP_WORK) {
            fallback.get();
        }
    }

    /** The sampler that takes over a draw whose random walk is trapped. */
    public EliminationSampler eliminationSampler() {
        return new EliminationSampler(fallback.get());
    }
}
