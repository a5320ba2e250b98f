package org.tiltwalk.langevin.potential;

import org.jspecify.annotations.Nullable;

/**
 * Evaluates U and ∇U on a batch in the layout of {@link Lanes}. It owns its scratch memory and belongs to one thread.
 */
public interface BatchEvaluator {
    /** The usual number of points in a batch. It affects the draws, so it does not follow the machine's lane count. */
    int WIDTH = 16;

    /** Writes the gradients, and the values too if there is an array for them. */
    void evaluate(double[] points, int count, double[] gradients, double @Nullable [] values);

    /** Writes the values, and may write to {@code scratch}, which has the size of the points. */
    default void evaluateValues(double[] points, int count, double[] scratch, double[] values) {
        evaluate(points, count, scratch, values);
    }

    /** Chooses the rows of a step's minibatch. */
    default void select(int block, long step) {}
}
