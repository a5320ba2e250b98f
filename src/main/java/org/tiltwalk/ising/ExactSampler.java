package org.tiltwalk.ising;

import org.tiltwalk.Sampler;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.internal.random.Rng;

/** Draws each spin given those that were summed out after it. */
final class ExactSampler extends Sampler {
    private final SpinSystem system;
    private final Elimination sums;
    private final Rng rng;
    private final Elimination.Choice toss;
    private final int[] indices;
    private final boolean[] up;

    ExactSampler(SpinSystem system, Elimination sums, long seed) {
        super(system.items());
        this.system = system;
        this.sums = sums;
        rng = new Rng(seed);
        toss = (spin, halfLogOdds) -> rng.nextDouble() < LogSpace.probability(halfLogOdds);
        indices = new int[system.size];
        up = new boolean[system.size];
    }

    @Override
    protected int draw(long index, int[] into) {
        rng.start(index, 0);
        sums.unwind(toss, indices, up);
        return system.toDraw(up, into);
    }
}
