package org.tiltwalk.langevin.regression;

import java.util.Arrays;
import org.tiltwalk.internal.simd.Kernels;
import org.tiltwalk.langevin.potential.BatchEvaluator;
import org.tiltwalk.langevin.potential.Lanes;
import org.tiltwalk.langevin.potential.Preconditioner;

/**
 * A prior on a regression's coefficients b, through z = offset + Ab. The first coordinates of z may share a
 * multivariate Student t distribution, and the rest are standard normal.
 */
public final class CoefficientPrior {
    private static final double UNIT_FREE_SCALE = 2.5;
    private static final double WIDEST_LOGISTIC_SCALE = 10;
    private static final double DEGREES_OF_FREEDOM = 3;

    /** Whether its scale ignores the data's, so that the two can disagree. */
    final boolean canConflict;

    private final Preconditioner map;
    private final int heavyTailed;

    private CoefficientPrior(double[] offset, double[] matrix, int heavyTailed, boolean canConflict) {
        this.canConflict = canConflict;
        map = new Preconditioner(offset, matrix);
        this.heavyTailed = heavyTailed;
    }

    /** Normal(0, scale) on each coefficient. */
    public static CoefficientPrior independent(int coefficients, double scale) {
        double[] diagonal = new double[coefficients];
        Arrays.fill(diagonal, 1 / scale);
        return new CoefficientPrior(new double[coefficients], diagonal, 0, true);
    }

    /**
     * A normal prior, scaled by the response's spread. Fitted values vary no more than the response, so no fit
     * conflicts with it.
     */
    public static CoefficientPrior unitFreeLinear(DesignMatrix design, double responseScale) {
        double scale = UNIT_FREE_SCALE * responseScale;
        double[] offset = new double[design.coefficients];
        offset[0] = -design.mean(design.coefficients) / scale;
        return new CoefficientPrior(offset, unitFree(design, scale, scale), 0, false);
    }

    /**
     * Log-odds are unbounded, so the directions that the data determine get a heavy-tailed t prior. A multivariate t
     * shrinks a large z in proportion to its dimension, so the scale grows with the rank.
     */
    public static CoefficientPrior unitFreeLogistic(DesignMatrix design) {
        double scale = Math.clamp(design.rank(), UNIT_FREE_SCALE, WIDEST_LOGISTIC_SCALE);
        return new CoefficientPrior(
                new double[design.coefficients], unitFree(design, scale, UNIT_FREE_SCALE), design.rank(), false);
    }

    private static double[] unitFree(DesignMatrix design, double determinedScale, double nullScale) {
        double[] matrix = design.unitFreeCoordinates();
        int determined = design.rank() * design.coefficients;
        Arrays.setAll(matrix, at -> matrix[at] / (at < determined ? determinedScale : nullScale));
        return matrix;
    }

    /** Row i of [A, -offset]: a normal prior is least squares on such rows. */
    double[] row(int i) {
        double[] unit = new double[map.dimension];
        unit[i] = 1;
        double[] row = new double[map.dimension + 1];
        map.pullBack(unit, 1, row);
        row[map.dimension] = -map.centre[i];
        return row;
    }

    /** Adds minus the log-prior to minus a log-likelihood, whose points begin with the coefficients. */
    BatchEvaluator addedTo(BatchEvaluator likelihood, int capacity) {
        int dimension = map.dimension;
        double[] z = new double[dimension * capacity];
        double[] pulled = new double[z.length];
        double[] squares = new double[capacity];
        double[] weights = new double[capacity];
        double power = DEGREES_OF_FREEDOM + heavyTailed;
        return (points, count, gradients, values) -> {
            likelihood.evaluate(points, count, gradients, values);
            map.toTarget(points, count, z);
            Lanes.dots(z, z, squares, heavyTailed, count);
            for (int k = 0; values != null && k < count; k++) {
                double energy = power * StrictMath.log1p(squares[k] / DEGREES_OF_FREEDOM);
                for (int at = heavyTailed * count + k; at < dimension * count; at += count) {
                    energy += z[at] * z[at];
                }
                values[k] += energy / 2;
            }
            for (int k = 0; k < count; k++) {
                weights[k] = power / (DEGREES_OF_FREEDOM + squares[k]);
            }
            Lanes.scale(weights, z, heavyTailed, count);
            map.pullBack(z, count, pulled);
            Kernels.ACTIVE.addScaled(1, pulled, gradients, gradients, dimension * count);
        };
    }
}
