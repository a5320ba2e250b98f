package org.tiltwalk.langevin.modes;

import java.util.Arrays;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.Require;
import org.tiltwalk.internal.linalg.SquareCholesky;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.langevin.potential.BatchEvaluator;
import org.tiltwalk.langevin.potential.EnergyFunction;
import org.tiltwalk.langevin.potential.Lanes;
import org.tiltwalk.langevin.potential.Preconditioner;

/**
 * Finds a mode by Newton's method, and a preconditioner that makes the Hessian there near the identity. Each Hessian
 * comes from central differences of gradients under the previous preconditioner, so the iteration handles condition
 * numbers that one factorization could not.
 */
public final class LaplaceApproximation {
    private static final int MAX_ITERATIONS = 60;
    private static final int MAX_SHRINKS = 200;

    /** Finite-difference offsets, in standard deviations under the current preconditioner. */
    private static final double NEAR = 0.01;

    private static final double FAR = 2;
    private static final double FLATTEST = 0.2;
    private static final double SCATTER = 1.5;
    private static final double LEAST_CURVATURE = 1e-4;
    private static final double MOST_CURVATURE = 1e3;

    private final int dimension;
    private final double beta;
    private final BatchEvaluator batch;
    private final double[] points;
    private final double[] targetGradients;
    private final double[] gradients;
    private final double[] values;
    private Preconditioner preconditioner;
    private long evaluations;
    private int longSteps;

    public LaplaceApproximation(EnergyFunction potential, double beta, Preconditioner guess) {
        this.beta = beta;
        dimension = potential.dimension();
        int capacity = potential.blockWidth();
        batch = potential.batch(capacity);
        points = new double[dimension * capacity];
        targetGradients = new double[points.length];
        gradients = new double[points.length];
        values = new double[capacity];
        preconditioner = guess;
        Require.that(
                Double.isFinite(slope(new double[dimension])),
                "the potential or its gradient is not finite at the starting point; give another");
    }

    public Preconditioner preconditioner() {
        return preconditioner;
    }

    long evaluations() {
        return evaluations;
    }

    /** Whether most iterations were still moving, as they are where U has no minimum. */
    boolean ranAway() {
        return 2 * longSteps > MAX_ITERATIONS;
    }

    /** Runs a bounded number of iterations. A poor fit slows the chains, but does not bias them. */
    void search(boolean leaveSaddles) {
        if (dimension > Preconditioner.MAX_DENSE) {
            searchDiagonally();
            return;
        }
        boolean settled = false;
        for (int iteration = 0; iteration < MAX_ITERATIONS && !settled; iteration++) {
            double[] hessian = hessian(NEAR);
            if (!shrinkWhereSteeperThan(MOST_CURVATURE, hessian, LEAST_CURVATURE)) {
                boolean slid = leaveSaddles && slideDownConcaveAxis(hessian);
                boolean isotropic = whiten(hessian);
                settled = !descend() && isotropic && !slid;
            }
        }
        // At a kink the local curvature is too high, so widen the axes that are flat further out.
        int growths = 0;
        while (growths < MAX_ITERATIONS && growWhereFlat(hessian(FAR))) {
            growths++;
        }
        // At the edge of the support the gradient is not 0, and 1 / |gradient| sets the scale.
        evaluate(new double[dimension], 1);
        preconditioner = preconditioner.times(Arrays.stream(gradients, 0, dimension)
                .map(g -> 1 / Math.max(1, Math.abs(g) * Math.sqrt(beta)))
                .toArray());
        // The local curvature can also be too low, so narrow the axes that are steep further out.
        int shrinks = 0;
        while (shrinks < MAX_SHRINKS && shrinkWhereSteeperThan(FAR * FAR, hessian(FAR), 0.5)) {
            shrinks++;
        }
    }

    /** Scales each axis by the length of its row of the Hessian, which products with random signs estimate. */
    private void searchDiagonally() {
        int width = BatchEvaluator.WIDTH;
        double reach = NEAR / Math.sqrt(beta);
        double[] q = Lanes.opposedSigns(reach, dimension, width);
        boolean settled = false;
        for (int iteration = 0; iteration < MAX_ITERATIONS && !settled; iteration++) {
            evaluate(q, width);
            double[] factors = new double[dimension];
            for (int at = 0; at < q.length; at += 2) {
                double product = (gradients[at] - gradients[at + 1]) / (2 * reach);
                factors[at / width] += product * product * 2 / width;
            }
            // An axis with no measurable curvature keeps its scale.
            Arrays.setAll(
                    factors, i -> Double.isFinite(Math.log(factors[i])) ? 1 / Math.sqrt(Math.sqrt(factors[i])) : 1);
            preconditioner = preconditioner.times(factors);
            settled = !descend() && Arrays.stream(factors).allMatch(factor -> factor > 0.7 && factor < 1.4);
        }
    }

    /**
     * Overdispersed starting points for a block, in preconditioned coordinates. One with a large β q·∇U is pulled in.
     */
    public double[] scatter(int width, Rng rng) {
        double[] q = new double[dimension * width];
        rng.gaussians(q, q.length);
        double[] factors = new double[width];
        Arrays.fill(factors, SCATTER / Math.sqrt(beta));
        for (int shrinks = 0; shrinks < MAX_SHRINKS && Arrays.stream(factors).anyMatch(f -> f != 1); shrinks++) {
            Lanes.scale(factors, q, dimension, width);
            evaluate(q, width);
            Arrays.setAll(factors, k -> beta * slopeInLane(q, width, k) < 4.0 * dimension + 20 ? 1 : -0.5);
        }
        return q;
    }

    private double[] hessian(double offset) {
        double[] hessian = new double[dimension * dimension];
        double reach = offset / Math.sqrt(beta);
        for (int first = 0; first < dimension; first += BatchEvaluator.WIDTH / 2) {
            int pairs = Math.min(BatchEvaluator.WIDTH / 2, dimension - first);
            int width = 2 * pairs;
            double[] q = new double[dimension * width];
            for (int j = 0; j < pairs; j++) {
                q[(first + j) * width + 2 * j] = reach;
                q[(first + j) * width + 2 * j + 1] = -reach;
            }
            evaluate(q, width);
            for (int j = 0; j < pairs; j++) {
                for (int i = 0; i < dimension; i++) {
                    double half = (gradients[i * width + 2 * j] - gradients[i * width + 2 * j + 1]) / (4 * reach);
                    hessian[i * dimension + first + j] += half;
                    hessian[(first + j) * dimension + i] += half;
                }
            }
        }
        return hessian;
    }

    /** Shortens the axes that are too steep, by no smaller a factor than {@code least}, and says if any were. */
    private boolean shrinkWhereSteeperThan(double most, double[] hessian, double least) {
        double[] factors = new double[dimension];
        boolean any = false;
        for (int i = 0; i < dimension; i++) {
            double curvature = Math.abs(hessian[i * dimension + i]);
            any |= !(curvature <= most);
            factors[i] = curvature <= most ? 1 : curvature < 1 / (least * least) ? 1 / Math.sqrt(curvature) : least;
        }
        if (any) {
            preconditioner = preconditioner.times(factors);
        }
        return any;
    }

    /** Newton's method stops at a saddle too. Steps off along an axis of negative curvature, and says if it did. */
    private boolean slideDownConcaveAxis(double[] hessian) {
        for (int i = 0; i < dimension; i++) {
            double curvature = hessian[i * dimension + i];
            for (int sign = -1; sign <= 1 && curvature < -LEAST_CURVATURE; sign += 2) {
                double[] q = new double[dimension];
                q[i] = sign / Math.sqrt(beta * Math.max(1, -curvature)) / 2;
                if (slope(q) < 0) {
                    preconditioner = preconditioner.at(Arrays.copyOf(points, dimension));
                    return true;
                }
            }
        }
        return false;
    }

    /** Doubles the axes that curve upwards, but too little, and says if any did. */
    private boolean growWhereFlat(double[] hessian) {
        double[] factors = new double[dimension];
        Arrays.setAll(factors, i -> hessian[i * dimension + i] > 0 && hessian[i * dimension + i] < FLATTEST ? 2 : 1);
        preconditioner = preconditioner.times(factors);
        return Arrays.stream(factors).anyMatch(factor -> factor > 1);
    }

    /** Updates the preconditioner to make this Hessian the identity, and returns whether it nearly was. */
    private boolean whiten(double[] hessian) {
        for (int at = 0; at < hessian.length; at += dimension + 1) {
            hessian[at] = Math.max(Math.abs(hessian[at]), LEAST_CURVATURE);
        }
        for (double damping = LEAST_CURVATURE; damping < MOST_CURVATURE; damping *= 10) {
            for (int at = 0; at < hessian.length; at += dimension + 1) {
                hessian[at] *= 1 + damping;
            }
            double[] lower = SquareCholesky.factor(hessian, dimension);
            if (lower != null) {
                preconditioner = preconditioner.times(SquareCholesky.inverseTransposed(lower, dimension));
                boolean isotropic = true;
                for (int at = 0; at < lower.length; at += dimension + 1) {
                    isotropic &= lower[at] > 0.7 && lower[at] < 1.4;
                }
                return isotropic;
            }
        }
        return false;
    }

    /**
     * Takes Newton's step, shortened so as not to pass the lowest point of its line. Says whether it was a long one.
     */
    private boolean descend() {
        double[] q = new double[dimension];
        evaluate(q, 1);
        Arrays.setAll(q, i -> -gradients[i]);
        double fall = Lanes.dot(q, q);
        for (int shrinks = 0; shrinks < MAX_SHRINKS && beta * Lanes.dot(q, q) > 1e-6; shrinks++) {
            if (slope(q) <= 0.1 * Math.sqrt(fall * Lanes.dot(q, q))) {
                preconditioner = preconditioner.at(Arrays.copyOf(points, dimension));
                boolean isLong = beta * fall > 0.01;
                longSteps += isLong ? 1 : 0;
                return isLong;
            }
            Arrays.setAll(q, i -> 0.6 * q[i]);
        }
        return false;
    }

    private double slope(double[] q) {
        evaluate(q, 1);
        return slopeInLane(q, 1, 0);
    }

    /** q·∇U, which is NaN outside the support. It stands in for the value, which a potential need not have. */
    private double slopeInLane(double[] q, int width, int lane) {
        double sum = Double.isFinite(values[lane]) ? 0 : Double.NaN;
        for (int at = lane; at < dimension * width; at += width) {
            sum += q[at] * gradients[at];
        }
        return sum;
    }

    private void evaluate(double[] q, int width) {
        Workers.stopIfInterrupted();
        evaluations += width;
        preconditioner.toTarget(q, width, points);
        batch.evaluate(points, width, targetGradients, values);
        preconditioner.pullBack(targetGradients, width, gradients);
    }
}
