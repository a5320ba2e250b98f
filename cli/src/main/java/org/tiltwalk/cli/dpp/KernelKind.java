package org.tiltwalk.cli.dpp;

import org.jspecify.annotations.Nullable;
import org.tiltwalk.Vectors;
import org.tiltwalk.cli.table.Table;
import org.tiltwalk.dpp.Dpp;

/** What a table's numbers mean. */
enum KernelKind {
    GAUSSIAN,
    COSINE,
    LINEAR,
    LIKELIHOOD,
    MARGINAL;

    boolean isMatrix() {
        return this == LIKELIHOOD || this == MARGINAL;
    }

    /** The process over a table's rows. It takes the table's array over, so a large table is never copied. */
    Dpp adopt(Table table, @Nullable Double bandwidth) {
        Vectors rows = table.vectors();
        return switch (this) {
            case GAUSSIAN -> bandwidth == null ? Dpp.fromPoints(rows) : Dpp.fromPoints(rows, bandwidth);
            case COSINE -> Dpp.fromEmbeddings(rows);
            case LINEAR -> Dpp.fromFeatures(rows);
            case LIKELIHOOD -> Dpp.adoptLikelihood(table.values(), table.columns());
            case MARGINAL -> Dpp.adoptMarginalKernel(table.values(), table.columns());
        };
    }
}
