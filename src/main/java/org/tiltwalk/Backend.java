package org.tiltwalk;

import org.tiltwalk.blas.OpenBlas;
import org.tiltwalk.internal.simd.Simd;

/** What this JVM computes with. */
public final class Backend {
    private Backend() {}

    /** The doubles in a SIMD vector, or 1 without {@code --add-modules jdk.incubator.vector}. */
    public static int lanes() {
        return Simd.LANES;
    }

    /**
     * OpenBLAS's version and build options. The first call that needs OpenBLAS loads it.
     *
     * @throws IllegalStateException if it cannot be loaded
     */
    public static String blasVersion() {
        return OpenBlas.configuration();
    }

    /** The processor family whose kernels OpenBLAS chose. */
    public static String blasCore() {
        return OpenBlas.core();
    }
}
