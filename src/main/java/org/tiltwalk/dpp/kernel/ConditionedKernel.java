package org.tiltwalk.dpp.kernel;

import java.util.Arrays;
import org.tiltwalk.blas.Matrix;
import org.tiltwalk.internal.random.Rng;

/**
 * L conditioned on the pinned items (a Schur complement), and scaled by the qualities so that its largest diagonal
 * entry is 1. It needs a kernel that {@linkplain LikelihoodKernel#hasEntries has entries}. An item that cannot be
 * added has amplitude 0.
 */
public final class ConditionedKernel {
    /** A pin whose Cholesky pivot is under this fraction of its diagonal would leave the entries too few digits. */
    private static final double LEAST_PIN_PIVOT = 1e-4;

    public final LikelihoodKernel kernel;
    public final double[] amplitudes;

    /** {@code amplitudes[i] = exp(logQuality[i] - logUnit)}. */
    public final double logUnit;

    /** ln det L over the pins. */
    public final double logPins;

    /** The largest scaled diagonal entry before conditioning, at least 1. Rounding errors are relative to it. */
    public final double magnitude;

    /** False if the pinned items are nearly dependent. {@link PivotedLq} must then be used instead. */
    public final boolean accurate;

    public ConditionedKernel(LikelihoodKernel whole, double[] logQuality, int[] pins) {
        double logDeterminant = 0;
        boolean independent = true;
        if (pins.length == 0) {
            kernel = whole;
        } else {
            PartialCholesky given = new PartialCholesky(whole);
            // A kernel too large to factor has no fallback, and the intermediate sampler checks its own precision.
            double least = whole.prefersDense() || whole.features().isPresent() ? LEAST_PIN_PIVOT : 0;
            for (int pin : pins) {
                independent &= given.diagonal(pin) > least * Math.abs(whole.diagonal(pin));
                if (independent) {
                    logDeterminant += Math.log(given.diagonal(pin));
                    given.add(pin);
                }
            }
            kernel = given;
        }
        logPins = logDeterminant;
        double top = Double.NEGATIVE_INFINITY;
        double topBefore = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < whole.items; i++) {
            if (Double.isFinite(logQuality[i]) && kernel.diagonal(i) > 0) {
                top = Math.max(top, logQuality[i] + Math.log(kernel.diagonal(i)) / 2);
            }
            if (pins.length > 0 && Double.isFinite(logQuality[i]) && whole.diagonal(i) > 0) {
                topBefore = Math.max(topBefore, logQuality[i] + Math.log(whole.diagonal(i)) / 2);
            }
        }
        logUnit = Double.isFinite(top) ? top : 0;
        magnitude = Math.max(1, Math.exp(2 * (topBefore - logUnit)));
        accurate = independent && magnitude < 1e9;
        amplitudes = new double[whole.items];
        Arrays.setAll(
                amplitudes,
                i -> Double.isFinite(logQuality[i]) && kernel.diagonal(i) > 0 ? Math.exp(logQuality[i] - logUnit) : 0);
    }

    public double diagonal(int i) {
        return amplitudes[i] * (amplitudes[i] * kernel.diagonal(i));
    }

    public double entry(int i, int j) {
        return amplitudes[i] * (amplitudes[j] * kernel.entry(i, j));
    }

    /** Randomly pivoted Cholesky with a fixed seed. Returns the scaled columns, and writes upper bounds on the residual diagonal. */
    public double[][] sketch(int rank, double[] residuals) {
        PartialCholesky cholesky = new PartialCholesky(kernel);
        Rng rng = new Rng(0);
        while (true) {
            double total = 0;
            for (int i = 0; i < residuals.length; i++) {
                residuals[i] = amplitudes[i] * amplitudes[i] * cholesky.diagonal(i);
                total += residuals[i];
            }
            if (cholesky.rank() == rank || total == 0) {
                break;
            }
            cholesky.add(rng.nextIndex(residuals, residuals.length, total));
        }
        double[][] columns = cholesky.columns();
        for (double[] column : columns) {
            for (int i = 0; i < column.length; i++) {
                column[i] *= amplitudes[i];
            }
        }
        for (int i = 0; i < residuals.length; i++) {
            residuals[i] += amplitudes[i] * amplitudes[i] * cholesky.noise(i);
        }
        return columns;
    }

    /** Writes the lower triangle of scale·L + ridge·I. */
    public void write(double scale, double ridge, Matrix into) {
        kernel.forEachColumn((j, column) -> {
            double factor = scale * amplitudes[j];
            for (int i = j; i < amplitudes.length; i++) {
                column[i - j] = factor * (amplitudes[i] * column[i - j]);
            }
            column[0] += ridge;
            into.write(j, j, column, 0, amplitudes.length - j);
        });
    }
}
