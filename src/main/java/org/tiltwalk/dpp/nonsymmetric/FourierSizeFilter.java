package org.tiltwalk.dpp.nonsymmetric;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.NoDrawException.Reason;
import org.tiltwalk.Workers;
import org.tiltwalk.dpp.kernel.Constraints;
import org.tiltwalk.internal.Roots;
import org.tiltwalk.internal.linalg.VectorOps;

/**
 * Conditions a non-symmetric DPP on its size. E z^|S| = det(I + (z - 1)K), so P(|S| = k) and P(|S| = k, i ∈ S) are
 * Fourier coefficients on the unit circle. L is first scaled so that the mean size is near k.
 */
public final class FourierSizeFilter {
    /** A size with a lower probability than this, at that scale, cannot be told from an impossible one. */
    private static final double LEAST_CHANCE = 1e-9;

    /** The absolute error of a Fourier coefficient. */
    private static final double ROUNDING = 1e-15;

    /** Rotates the evaluation points off the roots of unity, where structured kernels have their zeros. */
    private static final double PHASE_OFFSET = 0.3819660112501051;

    public final double[] marginals;
    public double chance;
    public double logScale;

    private final PrincipalPivotTableau tableau;
    private final int items;
    private final int size;
    private final double[][] real;
    private final double[][] imaginary;
    private final int[] swaps;
    private final DoubleUnaryOperator excess = this::excessSize;
    private double[] logQuality = {};
    private double determinantReal;
    private double determinantImaginary;

    public FourierSizeFilter(PrincipalPivotTableau tableau, int items, int size) {
        this.tableau = tableau;
        this.items = items;
        this.size = size;
        marginals = new double[items];
        real = new double[items][items];
        imaginary = new double[items][items];
        swaps = new int[items];
    }

    /** Solves the tableau at a scale, and returns the mean size of a draw. */
    public static double meanSize(PrincipalPivotTableau tableau, double[] logQuality, double logScale) {
        tableau.solve(logQuality, logScale);
        double mean = 0;
        for (int i = 0; i < logQuality.length; i++) {
            mean += tableau.marginalKernel(i, i);
        }
        return mean;
    }

    /** Leaves the tableau solved at {@link #logScale}, and refuses a size that no draw has. */
    public void run(double[] logQuality) {
        this.logQuality = logQuality;
        logScale = Roots.bracketAndBisect(excess, 0, 0.25);
        if (Double.isNaN(logScale)) {
            int least = (int) Math.round(meanSize(tableau, logQuality, -1e15));
            Constraints.requireSize(size, least, (int) Math.round(meanSize(tableau, logQuality, 1e15)), logQuality);
        }
        tableau.solveForSize(logQuality, logScale, size);
        // Sizes that differ by the number of points alias, but sizes above this have negligible probability.
        int points = (int) Math.min(items + 1, size + 12 * Math.sqrt(size) + 60);
        chance = 0;
        Arrays.fill(marginals, 0);
        for (int p = 0; p < points; p++) {
            addPoint(2 * Math.PI * (p + PHASE_OFFSET) / points, 1.0 / points);
        }
        if (!(chance > LEAST_CHANCE)) {
            throw new NoDrawException(
                    Reason.CONDITIONS,
                    "no draw of this kernel has size " + size
                            + ", beyond rounding: a skew-symmetric kernel, for one, has only even sizes");
        }
        // Dividing by a small chance magnifies rounding, which must not make an impossible value look possible.
        double noise = Math.max(1e-13, ROUNDING / chance);
        for (int i = 0; i < items; i++) {
            double marginal = marginals[i] / chance;
            marginals[i] = marginal < noise ? 0 : marginal > 1 - noise ? 1 : marginal;
        }
    }

    private double excessSize(double atLogScale) {
        return meanSize(tableau, logQuality, atLogScale) - size;
    }

    private void addPoint(double angle, double weight) {
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        for (int i = 0; i < items; i++) {
            for (int j = 0; j < items; j++) {
                real[i][j] = (i == j ? 1 : 0) + (cos - 1) * tableau.marginalKernel(i, j);
                imaginary[i][j] = sin * tableau.marginalKernel(i, j);
            }
        }
        determinantReal = weight * Math.cos(size * angle);
        determinantImaginary = -weight * Math.sin(size * angle);
        invert();
        chance += determinantReal;
        multiplyDeterminant(cos, sin);
        for (int i = 0; i < items; i++) {
            for (int j = 0; j < items; j++) {
                marginals[i] += tableau.marginalKernel(i, j)
                        * (determinantReal * real[j][i] - determinantImaginary * imaginary[j][i]);
            }
        }
    }

    /** Complex Gauss-Jordan elimination with row pivoting, which also multiplies up the determinant. */
    private void invert() {
        for (int t = 0; t < items; t++) {
            Workers.stopIfInterrupted();
            swaps[t] = t;
            for (int i = t + 1; i < items; i++) {
                swaps[t] = squaredSize(i, t) > squaredSize(swaps[t], t) ? i : swaps[t];
            }
            swapRows(real, t);
            swapRows(imaginary, t);
            double sign = swaps[t] == t ? 1 : -1;
            multiplyDeterminant(sign * real[t][t], sign * imaginary[t][t]);
            eliminate(t);
        }
        for (int t = items - 1; t >= 0; t--) {
            swapColumns(real, t);
            swapColumns(imaginary, t);
        }
    }

    private void eliminate(int t) {
        double[] re = real[t];
        double[] im = imaginary[t];
        double inverseReal = re[t] / squaredSize(t, t);
        double inverseImaginary = -im[t] / squaredSize(t, t);
        re[t] = 1;
        im[t] = 0;
        for (int j = 0; j < items; j++) {
            double product = re[j] * inverseReal - im[j] * inverseImaginary;
            im[j] = re[j] * inverseImaginary + im[j] * inverseReal;
            re[j] = product;
        }
        for (int i = 0; i < items; i++) {
            if (i != t) {
                double a = real[i][t];
                double b = imaginary[i][t];
                real[i][t] = 0;
                imaginary[i][t] = 0;
                VectorOps.addScaled(-a, re, real[i], 0, items);
                VectorOps.addScaled(b, im, real[i], 0, items);
                VectorOps.addScaled(-a, im, imaginary[i], 0, items);
                VectorOps.addScaled(-b, re, imaginary[i], 0, items);
            }
        }
    }

    private double squaredSize(int i, int j) {
        return real[i][j] * real[i][j] + imaginary[i][j] * imaginary[i][j];
    }

    private void multiplyDeterminant(double re, double im) {
        double product = determinantReal * re - determinantImaginary * im;
        determinantImaginary = determinantReal * im + determinantImaginary * re;
        determinantReal = product;
    }

    private void swapRows(double[][] matrix, int t) {
        double[] row = matrix[t];
        matrix[t] = matrix[swaps[t]];
        matrix[swaps[t]] = row;
    }

    private void swapColumns(double[][] matrix, int t) {
        for (double[] row : matrix) {
            double entry = row[t];
            row[t] = row[swaps[t]];
            row[swaps[t]] = entry;
        }
    }
}
