package org.tiltwalk.dpp;

import org.tiltwalk.Oracle;

/** Reaches a choice that the library keeps to itself, by sharing its package. */
public final class Backends {
    private Backends() {}

    /** A dense kernel's oracle on lanes or on OpenBLAS, whatever its size. */
    public static Oracle oracle(int n, double[] kernel, boolean lanes) {
        return DenseMarginals.of(n, kernel, Dpp.fromLikelihood(kernel, n)::oracle, lanes)
                .oracle();
    }
}
