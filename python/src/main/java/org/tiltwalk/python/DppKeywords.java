package org.tiltwalk.python;

import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Model;
import org.tiltwalk.Vectors;
import org.tiltwalk.cli.table.Table;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.method.DppOptions;
import org.tiltwalk.method.DppOptions.ItemOptions;
import org.tiltwalk.method.Options;

/** The keywords of {@code dpp}. */
public final class DppKeywords {
    final DppOptions options;
    private final ConditionKeywords conditions;
    private final ItemOptions byItem;
    private final @Nullable Integer threads;

    public DppKeywords(
            @Nullable String kernel,
            @Nullable Double bandwidth,
            @Nullable Integer size,
            @Nullable Double expectedSize,
            @Nullable Double diversity,
            @Nullable String objective,
            double @Nullable [] quality,
            double @Nullable [] scores,
            double @Nullable [] query,
            int @Nullable [] avoid,
            @Nullable ConditionKeywords given,
            @Nullable Integer threads) {
        options = new DppOptions(kernel, bandwidth, size, expectedSize, diversity, objective);
        ConditionKeywords chosen = ConditionKeywords.orNone(given);
        conditions = chosen;
        byItem = new ItemOptions(
                quality, scores, query, avoid == null ? new int[0] : avoid, model -> (Model) chosen.tilted(model));
        this.threads = threads;
    }

    public Questions ofVectors(Vectors table) {
        return of(table, false, byItem);
    }

    public Questions ofFrame(Frame frame) {
        if (options.isIdentity()) {
            return ofItems((int) frame.rows());
        }
        Table table = Calls.on(threads, () -> frame.features(options));
        double[] query = byItem.query();
        // A query of the wrong length is left for the model to refuse.
        double[] scaled = query == null || query.length != table.columns() ? query : table.inFeatureUnits(query);
        return of(
                table.vectors(),
                table.hasNamedVectors(),
                new ItemOptions(byItem.quality(), byItem.scores(), scaled, byItem.avoid(), byItem.conditions()));
    }

    public Questions ofItems(int items) {
        if (!options.isIdentity()) {
            throw new InvalidInputException(
                    "a number of items is enough only if --kernel is identity or a function; pass the items' rows");
        }
        return Questions.about(() -> options.identity(items, byItem), conditions, threads);
    }

    public Questions ofFunction(int items, Callbacks.KernelRow kernel) {
        Options.refuse("--bandwidth", options.bandwidth(), "with --kernel gaussian");
        return Questions.about(
                () -> options.applyTo(Dpp.fromFunction(items, Callbacks.kernel(kernel)), byItem), conditions, threads);
    }

    private Questions of(Vectors table, boolean holdsVectors, ItemOptions given) {
        if (options.isIdentity()) {
            return ofItems(table.rows());
        }
        try {
            options.requireShape(table.rows(), table.width(), holdsVectors);
        } catch (InvalidInputException e) {
            throw new InvalidInputException("the table " + e.getMessage(), e);
        }
        return Questions.about(() -> options.model(table, given, Calls::note), conditions, threads);
    }
}
