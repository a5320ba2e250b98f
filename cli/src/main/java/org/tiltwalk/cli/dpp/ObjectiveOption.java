package org.tiltwalk.cli.dpp;

import org.jspecify.annotations.Nullable;
import org.tiltwalk.dpp.Objective;
import picocli.CommandLine.Option;

/** The option that only {@code best} takes. */
final class ObjectiveOption {
    @Option(
            names = "--objective",
            paramLabel = "NAME",
            description =
                    "determinant (the default) for rows unlike each other; coverage for those that stand best for the rest, to label or train on.")
    private @Nullable Objective objective;

    @Nullable
    String name() {
        return objective == null ? null : objective.name();
    }
}
