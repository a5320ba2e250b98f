package org.tiltwalk.dpp;

import org.tiltwalk.Oracle;

/** Reaches a choice that the library keeps to itself, by sharing its package. */
public final class Backends {
    private Backends() {}

    /** A dense kernel's oracle on {@code LANES}, {@code PANELS} or {@code OPENBLAS}, whatever its size. */
    public static Oracle oracle(int n, double[] kernel, String backend) {
        return DenseMarginals.of(
                        n, kernel, Dpp.fromLikelihood(kernel, n)::oracle, DenseMarginals.Backend.valueOf(backend))
                .oracle();
    }
}
