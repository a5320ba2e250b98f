package org.tiltwalk.python;

import org.jspecify.annotations.Nullable;
import org.tiltwalk.tree.DependencyTrees;

/** The questions of a parser's batch of sentences. */
public final class Parses {
    private final DependencyTrees trees;
    private final @Nullable Integer threads;

    public Parses(double[][][] scores, boolean singleRoot, @Nullable Integer threads) {
        trees = singleRoot ? DependencyTrees.of(scores).singleRoot() : DependencyTrees.of(scores);
        this.threads = threads;
    }

    public double[][][] marginals() {
        return Calls.on(threads, trees::marginals);
    }

    public double[] logCounts() {
        return Calls.on(threads, trees::logNormalizers);
    }

    public double[] entropies() {
        return Calls.on(threads, trees::entropies);
    }

    public int[][] best() {
        return Calls.on(threads, trees::best);
    }

    public int[][][] sample(int draws, @Nullable Long seed) {
        return Calls.on(threads, () -> trees.sample(Calls.seed(seed), draws));
    }
}
