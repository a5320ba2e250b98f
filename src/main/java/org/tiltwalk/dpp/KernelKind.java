package org.tiltwalk.dpp;

import org.jspecify.annotations.Nullable;
import org.tiltwalk.Vectors;
import org.tiltwalk.internal.Require;

/** What a table's numbers mean: the built-in kernels by name, for front ends. */
public enum KernelKind {
    GAUSSIAN,
    COSINE,
    LINEAR,
    TANIMOTO,
    LIKELIHOOD,
    MARGINAL;

    /** The kernel of rows for which none is named. */
    public static final KernelKind DEFAULT = GAUSSIAN;

    /** The kernel with this name, in any case. */
    public static KernelKind named(String name) {
        return Choices.named(values(), "kernel", name);
    }

    /** Whether the table is the kernel itself, and not a row for each item. */
    public boolean isMatrix() {
        return this == LIKELIHOOD || this == MARGINAL;
    }

    /**
     * The DPP of a table, which is read in place or copied as by the factory in {@link Dpp}.
     *
     * @param bandwidth null for the default, and for any kernel but the Gaussian
     */
    public Dpp model(Vectors table, @Nullable Double bandwidth) {
        Require.that(bandwidth == null || this == GAUSSIAN, "the " + Choices.word(this) + " kernel has no bandwidth");
        return switch (this) {
            case GAUSSIAN -> bandwidth == null ? Dpp.fromPoints(table) : Dpp.fromPoints(table, bandwidth);
            case COSINE -> Dpp.fromEmbeddings(table);
            case LINEAR -> Dpp.fromFeatures(table);
            case TANIMOTO -> Dpp.fromFingerprints(table);
            case LIKELIHOOD -> Dpp.fromLikelihood(table);
            case MARGINAL -> Dpp.fromMarginalKernel(table);
        };
    }

    /** As {@link #model}, but a matrix in a flat {@code double[]} is taken over with no copy, and may be changed. */
    public Dpp adopt(Vectors table, @Nullable Double bandwidth) {
        double[] flat = table.isFlat() && table.rows() > 0 ? table.doubleArray(0) : null;
        if (flat == null || !isMatrix() || bandwidth != null) {
            return model(table, bandwidth);
        }
        return this == LIKELIHOOD
                ? Dpp.adoptLikelihood(flat, table.width())
                : Dpp.adoptMarginalKernel(flat, table.width());
    }
}
