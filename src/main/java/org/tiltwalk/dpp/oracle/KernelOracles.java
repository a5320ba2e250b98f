package org.tiltwalk.dpp.oracle;

import org.tiltwalk.Oracle;
import org.tiltwalk.dpp.kernel.Constraints;
import org.tiltwalk.dpp.kernel.LikelihoodKernel;
import org.tiltwalk.internal.Lazy;

/** Chooses the oracle of a symmetric kernel. All models of one kernel share this object, and so its set-up. */
public final class KernelOracles {
    private final LikelihoodKernel kernel;
    private final Lazy<DenseMarginals> dense = new Lazy<>(this::makeDense);

    public KernelOracles(LikelihoodKernel kernel) {
        this.kernel = kernel;
    }

    /** An oracle for one thread, for draws of this size or of {@link Constraints#ANY_SIZE}. */
    public Oracle oracle(int size) {
        return size == Constraints.ANY_SIZE
                        && likelihood().hasEntries()
                        && likelihood().prefersDense()
                ? dense.get().oracle()
                : new FactoredOracle(kernel, size);
    }

    /** A marginal kernel has the entries of L only through its factor. */
    private LikelihoodKernel likelihood() {
        return kernel.hasEntries() ? kernel : kernel.factor();
    }

    private DenseMarginals makeDense() {
        return DenseMarginals.of(likelihood(), () -> new FactoredOracle(kernel, Constraints.ANY_SIZE));
    }
}
