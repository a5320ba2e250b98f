package org.tiltwalk.internal.simd;

import java.util.Optional;

/**
 * Whether the Vector API is at hand. Each group of kernels is an interface with a vector and a scalar implementation,
 * and keeps the one that this class chooses in a constant, so that the JIT binds calls to it.
 *
 * <p>The property {@code tiltwalk.simd} forces the choice: {@code false} is scalar without a warning, and {@code true}
 * fails if there are no vectors.
 */
public final class Simd {
    /** The doubles in a vector, or 1 for the scalar kernels. */
    public static final int LANES = detectLanes();

    public static final boolean AVAILABLE = LANES > 1;

    private Simd() {}

    /** The least length of whole vectors that holds so many doubles. */
    public static int padded(int length) {
        return Math.ceilDiv(length, LANES) * LANES;
    }

    private static int detectLanes() {
        String forced = System.getProperty("tiltwalk.simd", "");
        if (forced.equals("false")) {
            return 1;
        }
        Optional<Module> vectors = ModuleLayer.boot().findModule("jdk.incubator.vector");
        if (vectors.isPresent()) {
            // The descriptor does not require the module, since that would put a warning in every user's build.
            Simd.class.getModule().addReads(vectors.get());
            return Species.DOUBLES.length();
        }
        String fix = "start Java with --add-modules jdk.incubator.vector";
        if (forced.equals("true")) {
            throw new IllegalStateException("tiltwalk.simd is true, but the Vector API is missing: " + fix);
        }
        System.getLogger("org.tiltwalk")
                .log(System.Logger.Level.WARNING, "Tiltwalk is running without SIMD, several times slower: " + fix);
        return 1;
    }
}
