package org.tiltwalk.langevin.regression;

import org.jspecify.annotations.Nullable;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.langevin.potential.BatchEvaluator;
import org.tiltwalk.langevin.potential.Lanes;
import org.tiltwalk.langevin.potential.NoiseStream;

/**
 * Unbiased gradients from rows drawn with replacement. The rows estimate only the change from the gradient at an
 * anchor, so the noise does not grow with the table (Baker, Fearnhead, Fox and Nemeth 2019).
 */
final class MinibatchGradient implements BatchEvaluator {
    private final double[] features;
    private final int rows;
    private final int columns;
    private final double[] sample;
    private final BatchEvaluator estimate;
    private final double[] anchor;
    private final double[] anchorGradient;
    private final double[] withAnchor;
    private final double[] estimates;
    private final Rng rng;

    MinibatchGradient(LogisticPosterior all, int capacity, int size, double[] anchor, long seed) {
        features = all.features;
        rows = all.tableRows;
        columns = anchor.length - 1;
        this.anchor = anchor;
        anchorGradient = new double[anchor.length];
        all.batch(1).evaluate(anchor, 1, anchorGradient, null);
        sample = new double[size * columns];
        // The anchor takes one more lane.
        LogCoshSum sum = new LogCoshSum(sample, new double[0], size, columns, capacity + 1);
        estimate = all.over(sum, (double) rows / size, capacity + 1);
        withAnchor = new double[anchor.length * (capacity + 1)];
        estimates = new double[withAnchor.length];
        rng = new Rng(seed);
    }

    @Override
    public void select(int block, long step) {
        NoiseStream.ROWS.start(rng, block, step);
        for (int at = 0; at < sample.length; at += columns) {
            int row = rng.nextInt(rows);
            System.arraycopy(features, row * columns, sample, at, columns);
        }
    }

    @Override
    public void evaluate(double[] points, int count, double[] gradients, double @Nullable [] values) {
        int width = count + 1;
        Lanes.copy(points, 0, count, withAnchor, 0, width, count, anchor.length);
        Lanes.copy(anchor, 0, 1, withAnchor, count, width, 1, anchor.length);
        estimate.evaluate(withAnchor, width, estimates, null);
        for (int i = 0; i < anchor.length; i++) {
            for (int k = 0; k < count; k++) {
                gradients[i * count + k] =
                        anchorGradient[i] + (estimates[i * width + k] - estimates[i * width + count]);
            }
        }
    }
}
