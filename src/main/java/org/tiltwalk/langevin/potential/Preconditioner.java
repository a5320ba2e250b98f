package org.tiltwalk.langevin.potential;

import java.util.Arrays;
import org.tiltwalk.internal.simd.matrix.LaneProduct;

/**
 * The affine map x = centre + Lq. Chains move in q, where the target is near a standard normal if LLᵀ is near its
 * covariance. L is upper triangular or diagonal; a regression prior, which never inverts the map, uses a full matrix.
 */
public final class Preconditioner {
    /** Past this dimension, a dense matrix costs more to learn than it saves. */
    public static final int MAX_DENSE = 1024;

    public final double[] centre;
    public final int dimension;
    private final double[] matrix;
    private final boolean identity;

    /** The matrix is given row after row, or as its diagonal alone. */
    public Preconditioner(double[] centre, double[] matrix) {
        this.centre = centre;
        this.matrix = matrix;
        dimension = centre.length;
        identity = !isDense()
                && Arrays.stream(matrix).allMatch(entry -> entry == 1)
                && Arrays.stream(centre).allMatch(entry -> entry == 0);
    }

    public static Preconditioner identity(int dimension) {
        double[] ones = new double[dimension];
        Arrays.fill(ones, 1);
        return new Preconditioner(new double[dimension], ones);
    }

    public boolean isIdentity() {
        return identity;
    }

    public boolean isDense() {
        return matrix.length > dimension;
    }

    /** The same map, with room for warm-up to learn correlations if that is affordable. */
    public Preconditioner denseIfSmall() {
        if (isDense() || dimension > MAX_DENSE) {
            return this;
        }
        double[] dense = new double[dimension * dimension];
        for (int i = 0; i < dimension; i++) {
            dense[i * dimension + i] = matrix[i];
        }
        return new Preconditioner(centre, dense);
    }

    public Preconditioner at(double[] newCentre) {
        return new Preconditioner(newCentre, matrix);
    }

    /** The map whose matrix is L times {@code factor}, which is upper triangular or diagonal too. */
    public Preconditioner times(double[] factor) {
        double[] product = new double[Math.max(matrix.length, factor.length)];
        if (factor.length > dimension) {
            addProduct(factor, dimension, product, dimension, 1);
        } else {
            Arrays.setAll(product, at -> matrix[at] * factor[at % dimension]);
        }
        return new Preconditioner(centre, product);
    }

    public Preconditioner times(double factor) {
        return new Preconditioner(
                centre, Arrays.stream(matrix).map(entry -> factor * entry).toArray());
    }

    /** x = centre + Lq, for each lane. */
    public void toTarget(double[] q, int count, double[] x) {
        if (identity) {
            System.arraycopy(q, 0, x, 0, dimension * count);
        } else {
            Lanes.broadcast(centre, x, count);
            addProduct(q, count, x, dimension, 1);
        }
    }

    /** q = L⁻¹(x - centre), for each lane, by back substitution. */
    public void fromTarget(double[] x, int count, double[] q) {
        for (int i = dimension - 1; i >= 0; i--) {
            int row = i * count;
            for (int k = 0; k < count; k++) {
                q[row + k] = x[row + k] - centre[i];
            }
            for (int j = i + 1; isDense() && j < dimension; j++) {
                double entry = matrix[i * dimension + j];
                for (int k = 0; k < count; k++) {
                    q[row + k] -= entry * q[j * count + k];
                }
            }
            double pivot = diagonal(i);
            for (int k = 0; k < count; k++) {
                q[row + k] /= pivot;
            }
        }
    }

    /** L⁻ᵀg: converts one gradient with respect to q into the gradient with respect to x. */
    public double[] pushForward(double[] gradient) {
        double[] out = gradient.clone();
        for (int i = 0; i < dimension; i++) {
            out[i] /= diagonal(i);
            for (int j = i + 1; isDense() && j < dimension; j++) {
                out[j] -= matrix[i * dimension + j] * out[i];
            }
        }
        return out;
    }

    /** ln det L. */
    public double logVolume() {
        double sum = 0;
        for (int i = 0; i < dimension; i++) {
            sum += StrictMath.log(diagonal(i));
        }
        return sum;
    }

    private double diagonal(int i) {
        return matrix[isDense() ? i * dimension + i : i];
    }

    /** out = Lᵀg, for each lane: converts gradients with respect to x into gradients with respect to q. */
    public void pullBack(double[] gradients, int count, double[] out) {
        Arrays.fill(out, 0, dimension * count, 0);
        addProduct(gradients, count, out, 1, dimension);
    }

    private void addProduct(double[] vectors, int count, double[] sums, int rowStride, int innerStride) {
        if (isDense()) {
            LaneProduct.ACTIVE.add(matrix, 0, rowStride, innerStride, dimension, dimension, vectors, 0, sums, 0, count);
            return;
        }
        for (int i = 0; i < dimension; i++) {
            for (int at = i * count; at < (i + 1) * count; at++) {
                sums[at] += matrix[i] * vectors[at];
            }
        }
    }
}
