package org.tiltwalk.tree.eliminate;

import org.tiltwalk.internal.Lazy;
import org.tiltwalk.tree.network.ArcWeights;
import org.tiltwalk.tree.network.WeightedNetwork;

/** A model's fill pattern and forward elimination. Each is computed on first use, and then shared by all threads. */
public final class CachedElimination {
    public final WeightedNetwork trees;
    private final Lazy<FillPattern> pattern;
    private final Lazy<WideElimination> factor = new Lazy<>(this::eliminate);

    public CachedElimination(WeightedNetwork trees) {
        this.trees = trees;
        pattern = new Lazy<>(() -> new FillPattern(trees.network));
    }

    public FillPattern pattern() {
        return pattern.get();
    }

    /** The result of the forward pass, which callers must only read. */
    public WideElimination factor() {
        return factor.get();
    }

    private WideElimination eliminate() {
        WideElimination elimination = new WideElimination(trees.network, pattern());
        elimination.factor(new ArcWeights(trees));
        return elimination;
    }
}
