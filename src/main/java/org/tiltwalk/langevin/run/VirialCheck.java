package org.tiltwalk.langevin.run;

import org.tiltwalk.langevin.potential.BatchEvaluator;
import org.tiltwalk.langevin.potential.EnergyFunction;

/**
 * Detects an unstable step by the virial theorem: under the target, the mean of β (x - c)·∇U is the dimension, for any
 * c. Where gradients are bounded, as in logistic regression, unstable chains oscillate without overflowing, and only
 * this check shows it.
 */
public final class VirialCheck {
    private static final int DRAWS = 8;

    private VirialCheck() {}

    /** Whether the virial of the last draws is above 10 d + 40, far more than the bias of a stable step explains. */
    public static boolean isFarTooLarge(EnergyFunction potential, double beta, Trace trace) {
        int dimension = potential.dimension();
        int width = trace.width;
        double[] centre = new double[dimension];
        double[] points = new double[dimension * width];
        for (int draw = 0; draw < trace.count(); draw++) {
            trace.copy(draw, points);
            for (int at = 0; at < points.length; at++) {
                centre[at / width] += points[at] / width / trace.count();
            }
        }
        BatchEvaluator batch = potential.batch(width);
        double[] gradients = new double[points.length];
        int draws = Math.min(DRAWS, trace.count());
        double virial = 0;
        for (int draw = trace.count() - draws; draw < trace.count(); draw++) {
            trace.copy(draw, points);
            batch.evaluate(points, width, gradients, null);
            for (int at = 0; at < points.length; at++) {
                virial += beta * (points[at] - centre[at / width]) * gradients[at] / width / draws;
            }
        }
        return virial > 10.0 * dimension + 40;
    }
}
