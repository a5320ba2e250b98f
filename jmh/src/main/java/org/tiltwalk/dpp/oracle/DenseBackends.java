package org.tiltwalk.dpp.oracle;

import org.tiltwalk.Oracle;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.dpp.kernel.DenseKernel;

/** Reaches a choice that the library keeps to itself, by sharing its package. */
public final class DenseBackends {
    private DenseBackends() {}

    /** A dense kernel's oracle on {@code LANES}, {@code PANELS} or {@code OPENBLAS}, whatever its size. */
    public static Oracle oracle(int n, double[] kernel, String backend) {
        return DenseMarginals.of(
                        new DenseKernel(kernel, n, 0),
                        Dpp.fromLikelihood(kernel, n)::oracle,
                        DenseMarginals.Backend.valueOf(backend))
                .oracle();
    }
}
