package org.tiltwalk.langevin.regression;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.internal.simd.matrix.LaneProduct;
import org.tiltwalk.langevin.potential.BatchEvaluator;
import org.tiltwalk.langevin.potential.EnergyFunction;
import org.tiltwalk.langevin.potential.Lanes;
import org.tiltwalk.langevin.potential.Preconditioner;

/**
 * The posterior of a linear regression. It runs on the R factor of the table's QR decomposition, so a gradient's cost
 * does not depend on the rows, and collinear columns lose no precision. Unknown noise is sampled as ln σ.
 */
public final class LinearPosterior extends EnergyFunction {
    private final DesignMatrix design;

    private final int rows;
    private final int coefficients;
    private final int order;
    private final double[] rFactor;

    private final CoefficientPrior prior;
    private final double noise;

    /** The noise is NaN if it is to be sampled. */
    public LinearPosterior(DesignMatrix design, CoefficientPrior prior, List<String> names, double noise) {
        super(names);
        this.design = design;
        this.prior = prior;
        this.noise = noise;
        rows = design.rows;
        coefficients = design.coefficients;
        order = design.order;
        rFactor = design.rFactor;
    }

    @Override
    public boolean isUnimodal() {
        return !samplesNoise() || !prior.canConflict;
    }

    @Override
    public BatchEvaluator batch(int capacity) {
        return prior.addedTo(new Residuals(capacity), capacity);
    }

    @Override
    public double reported(int coordinate, double value) {
        return coordinate == coefficients ? StrictMath.exp(value) : value;
    }

    @Override
    public double[] guess(double beta) {
        NoiseMarginal marginal = new NoiseMarginal(design, prior, beta);
        if (!samplesNoise()) {
            return marginal.estimate(noise);
        }
        double logSigma = marginal.scan().getFirst().logSigma();
        double[] point = Arrays.copyOf(marginal.estimate(StrictMath.exp(logSigma)), dimension());
        point[coefficients] = logSigma;
        return point;
    }

    @Override
    public List<Preconditioner> knownModes(double beta) {
        NoiseMarginal marginal = new NoiseMarginal(design, prior, beta);
        return marginal.scan().stream().map(marginal::approximate).toList();
    }

    private boolean samplesNoise() {
        return Double.isNaN(noise);
    }

    private final class Residuals implements BatchEvaluator {
        private final double[] residuals;
        private final double[] squares;
        private final double[] precisions;

        Residuals(int capacity) {
            residuals = new double[order * capacity];
            squares = new double[capacity];
            precisions = new double[capacity];
        }

        @Override
        public void evaluate(double[] points, int count, double[] gradients, double @Nullable [] values) {
            for (int i = 0; i < order; i++) {
                Arrays.fill(residuals, i * count, (i + 1) * count, -rFactor[i * order + coefficients]);
            }
            LaneProduct.ACTIVE.add(rFactor, 0, order, 1, order, coefficients, points, 0, residuals, 0, count);
            Lanes.dots(residuals, residuals, squares, order, count);
            int end = coefficients * count;
            for (int k = 0; k < count; k++) {
                precisions[k] = samplesNoise() ? StrictMath.exp(-2 * points[end + k]) : 1 / (noise * noise);
                squares[k] *= precisions[k];
            }
            Lanes.scale(precisions, residuals, order, count);
            Arrays.fill(gradients, 0, end, 0);
            LaneProduct.ACTIVE.add(rFactor, 0, 1, order, coefficients, order, residuals, 0, gradients, 0, count);
            for (int k = 0; samplesNoise() && k < count; k++) {
                gradients[end + k] = rows - squares[k];
            }
            for (int k = 0; values != null && k < count; k++) {
                values[k] = squares[k] / 2 + (samplesNoise() ? rows * points[end + k] : 0);
            }
        }
    }
}
