package org.tiltwalk.dpp.greedy;

import java.util.stream.IntStream;
import org.tiltwalk.dpp.kernel.Constraints;
import org.tiltwalk.dpp.kernel.FeatureKernel;
import org.tiltwalk.dpp.kernel.Gains;
import org.tiltwalk.dpp.kernel.LikelihoodKernel;
import org.tiltwalk.dpp.kernel.RowKernel;
import org.tiltwalk.dpp.ondemand.OnDemandKernel;

/** Greedy picks from a symmetric kernel that has entries. */
public final class GreedyPicks {
    /** Up to this many points, a whole column for each pick is affordable, and no tie among the gains can slow it. */
    static final int FEW_POINTS = 2048;

    private GreedyPicks() {}

    /**
     * The pins, and then each time the item of greatest gain. It stops at {@code size} items or, for {@link
     * Constraints#ANY_SIZE}, when no item adds weight. It stops early at a residual of {@code leastResidual} or less.
     */
    public static int[] of(LikelihoodKernel kernel, double[] logQuality, int[] pins, int size, double leastResidual) {
        Span span = spanOf(kernel, size);
        double[] logWeights = kernel.logWeights(logQuality);
        LazyGreedy greedy =
                new LazyGreedy(span, logWeights.length, into -> System.arraycopy(logWeights, 0, into, 0, into.length));
        IntStream.Builder picks = IntStream.builder();
        double[] bound = new double[span.batchSize()];
        for (int t = 0; t != size; t++) {
            int item;
            double residual;
            if (t < pins.length) {
                item = pins[t];
                span.bound(new int[] {item}, 1, bound);
                residual = kernel.diagonal(item) > 0 ? span.residual(item, bound[0], 0) : 0;
            } else {
                item = greedy.best();
                residual = item < 0 ? 0 : greedy.bestResidual();
            }
            if (residual <= leastResidual
                    || (size == Constraints.ANY_SIZE
                            && t >= pins.length
                            && !(logWeights[item] + Math.log(residual) > Gains.TIE))) {
                break;
            }
            picks.add(item);
            if (t + 1 != size) {
                greedy.add(item);
            }
        }
        return picks.build().toArray();
    }

    private static Span spanOf(LikelihoodKernel kernel, int size) {
        FeatureKernel features = kernel.features().orElse(null);
        if (features != null) {
            return features.rows.isInPlace()
                    ? new BlockedSpan(features, features.rows.values(), size)
                    : new FeatureSpan(features, size);
        }
        int mostPicks = size == Constraints.ANY_SIZE ? kernel.items : size;
        if (kernel instanceof OnDemandKernel onDemand && (long) kernel.items * mostPicks <= EntrySpan.MOST_NUMBERS) {
            return new EntrySpan(onDemand, mostPicks);
        }
        RowKernel rows = kernel.byRows().orElse(null);
        return rows != null && kernel.items > FEW_POINTS ? new RowSpan(rows) : new ColumnSpan(kernel);
    }
}
