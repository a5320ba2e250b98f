package org.tiltwalk.dpp;

import org.tiltwalk.internal.random.Rng;

/** A {@link Factorization} of a symmetric kernel, whose work is matrix products. */
final class BlockedFactorization implements Attempt, PanelLdl.Pivots {
    private final double[] kernel;
    private final PanelLdl ldl;
    private Rng rng = new Rng(0);
    private int[] drawn = {};
    private int count;

    /** Reads the marginal kernel's rows from the diagonal on. */
    BlockedFactorization(double[] kernel, int items) {
        this.kernel = kernel;
        ldl = new PanelLdl(items);
    }

    @Override
    public int draw(Rng rng, int[] into) {
        this.rng = rng;
        drawn = into;
        count = 0;
        return ldl.factor(kernel, this) ? count : GAVE_UP;
    }

    @Override
    public double choose(int item, double chance) {
        if (!Factorization.takes(chance, rng)) {
            return chance - 1;
        }
        drawn[count++] = item;
        return chance;
    }
}
