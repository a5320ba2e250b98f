package org.tiltwalk.python;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Distribution;
import org.tiltwalk.euler.EulerTours;
import org.tiltwalk.ising.Ising;
import org.tiltwalk.matching.PerfectMatchings;
import org.tiltwalk.method.GraphModels;
import org.tiltwalk.tree.SpanningTrees;

/** Makes each family's model but a DPP from its keywords. */
public final class Families {
    private Families() {}

    public static Questions trees(
            Edges edges, boolean forest, @Nullable ConditionKeywords given, @Nullable Integer threads) {
        return of(
                () -> forest ? SpanningTrees.forests(edges.graph()) : SpanningTrees.of(edges.graph()), given, threads);
    }

    public static Questions arborescences(
            Edges edges,
            @Nullable Integer root,
            boolean singleRoot,
            @Nullable ConditionKeywords given,
            @Nullable Integer threads) {
        return of(() -> GraphModels.arborescences(edges.graph(), root, singleRoot), given, threads);
    }

    public static Questions matchings(Edges edges, @Nullable ConditionKeywords given, @Nullable Integer threads) {
        return of(() -> PerfectMatchings.of(edges.graph()), given, threads);
    }

    public static Questions tours(Edges edges, @Nullable Integer threads) {
        return Calls.on(threads, () -> {
            EulerTours tours = EulerTours.of(edges.unweighted());
            return new Questions(tours.lastExits(), tours, threads);
        });
    }

    public static Questions ising(
            Edges edges,
            @Nullable Double beta,
            boolean energy,
            boolean qubo,
            @Nullable ConditionKeywords given,
            @Nullable Integer threads) {
        Supplier<Distribution> law = () -> {
            Ising model = GraphModels.ising(edges.unweighted(), edges.numbers(), energy, qubo);
            return beta == null ? model : model.withBeta(beta);
        };
        return of(law, given, threads);
    }

    public static Questions oracle(
            int items,
            Callbacks.OnBatch function,
            @Nullable Integer batchSize,
            @Nullable ConditionKeywords given,
            @Nullable Integer threads) {
        // The function runs on one thread at a time, and passing it among threads only costs.
        return of(() -> Callbacks.distribution(items, function, batchSize), given, threads == null ? 1 : threads);
    }

    private static Questions of(
            Supplier<Distribution> law, @Nullable ConditionKeywords given, @Nullable Integer threads) {
        ConditionKeywords conditions = ConditionKeywords.orNone(given);
        return Questions.about(() -> conditions.tilted(law.get()), conditions, threads);
    }
}
