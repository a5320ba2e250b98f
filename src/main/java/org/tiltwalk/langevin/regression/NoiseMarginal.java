package org.tiltwalk.langevin.regression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.linalg.GivensQr;
import org.tiltwalk.langevin.potential.Preconditioner;

/**
 * Given the noise σ, a linear regression is normal, so its modes are those of one curve: the marginal energy of ln σ. Where the
 * prior and the data conflict there are several. One fits the data, and another calls them noise.
 */
final class NoiseMarginal {
    /** The scan's step in ln σ. The curve is a sum of terms that each bend over about one unit. */
    private static final double GRID = 0.2;

    private static final int HALVINGS = 10;

    private final DesignMatrix design;
    private final CoefficientPrior prior;
    private final double beta;
    private final int coefficients;
    private final int order;

    record Minimum(double logSigma, double energy) {}

    NoiseMarginal(DesignMatrix design, CoefficientPrior prior, double beta) {
        this.design = design;
        this.prior = prior;
        this.beta = beta;
        coefficients = design.coefficients;
        order = design.order;
    }

    /** The grid's local minima, lowest first. They lie between the least-squares residual and the whole response. */
    List<Minimum> scan() {
        double response = 0;
        for (int i = 0; i < order; i++) {
            response = StrictMath.hypot(response, design.rFactor[i * order + coefficients]);
        }
        double first = StrictMath.log(design.residual() / Math.sqrt(design.rows));
        double last = StrictMath.log(response / Math.sqrt(design.rows - design.rank()));
        double[] energies = new double[2 + (int) Math.max(0, (last - first) / GRID)];
        Arrays.setAll(energies, k -> energy(first + k * GRID));
        List<Minimum> minima = new ArrayList<>();
        for (int k = 0; k < energies.length; k++) {
            if ((k == 0 || energies[k] < energies[k - 1])
                    && (k + 1 == energies.length || energies[k] <= energies[k + 1])) {
                minima.add(new Minimum(first + k * GRID, energies[k]));
            }
        }
        minima.sort(Comparator.comparingDouble(Minimum::energy));
        return minima;
    }

    /** The normal approximation at a minimum of the scan: ln σ by the curve, and the coefficients given σ. */
    Preconditioner approximate(Minimum near) {
        double at = near.logSigma;
        for (int halving = 1; halving <= HALVINGS; halving++) {
            double step = Math.scalb(GRID, -halving);
            at += energy(at + step / 8) < energy(at - step / 8) ? step : -step;
        }
        double step = GRID / 4;
        double curvature = (energy(at + step) - 2 * energy(at) + energy(at - step)) / (step * step);
        double width = Math.sqrt(beta / Math.max(curvature, 1));
        double sigma = StrictMath.exp(at);
        double[] ridge = ridge(sigma);
        double[] centre = Arrays.copyOf(solve(ridge), order);
        centre[coefficients] = at;
        double[] matrix = new double[order * order];
        for (int j = 0; j < coefficients; j++) {
            double[] column = new double[coefficients];
            column[j] = sigma;
            substitute(ridge, column);
            for (int i = 0; i <= j; i++) {
                matrix[i * order + j] = column[i];
            }
        }
        double[] above = estimate(StrictMath.exp(at + step));
        double[] below = estimate(StrictMath.exp(at - step));
        for (int i = 0; i < coefficients; i++) {
            matrix[i * order + coefficients] = width * (above[i] - below[i]) / (2 * step);
        }
        matrix[matrix.length - 1] = width;
        return new Preconditioner(centre, matrix);
    }

    /** The coefficients' mean given σ. */
    double[] estimate(double sigma) {
        return solve(ridge(sigma));
    }

    private double energy(double logSigma) {
        double sigma = StrictMath.exp(logSigma);
        double[] ridge = ridge(sigma);
        double misfit = ridge[ridge.length - 1] / sigma;
        double energy = beta * (misfit * misfit / 2 + design.rows * logSigma);
        for (int i = 0; i < coefficients; i++) {
            energy += StrictMath.log(ridge[i * order + i] / sigma);
        }
        return energy;
    }

    /** The R factor with one more row for each coefficient, from its prior: ridge regression as least squares. */
    private double[] ridge(double sigma) {
        double[] ridge = design.rFactor.clone();
        for (int i = 0; i < coefficients; i++) {
            Workers.stopIfInterrupted();
            GivensQr.appendRow(
                    ridge,
                    Arrays.stream(prior.row(i)).map(entry -> sigma * entry).toArray());
        }
        return ridge;
    }

    private double[] solve(double[] ridge) {
        double[] solution = new double[coefficients];
        Arrays.setAll(solution, i -> ridge[i * order + coefficients]);
        substitute(ridge, solution);
        return solution;
    }

    /** Back substitution, in place. */
    private void substitute(double[] ridge, double[] vector) {
        for (int i = coefficients - 1; i >= 0; i--) {
            for (int j = i + 1; j < coefficients; j++) {
                vector[i] -= ridge[i * order + j] * vector[j];
            }
            vector[i] /= ridge[i * order + i];
        }
    }
}
