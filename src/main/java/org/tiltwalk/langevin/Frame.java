package org.tiltwalk.langevin;

import java.util.Arrays;
import org.tiltwalk.internal.simd.LaneProduct;

/** The preconditioner: chains move in coordinates q, and the target sees x = centre + Lq. L is dense or diagonal. */
final class Frame {
    /** Past this dimension, a dense matrix costs more to learn than it saves. */
    static final int MAX_DENSE = 1024;

    final double[] centre;
    final int dimension;
    private final double[] matrix;
    private final boolean identity;

    /** The matrix is given row after row, or as its diagonal alone. */
    Frame(double[] centre, double[] matrix) {
        this.centre = centre;
        this.matrix = matrix;
        dimension = centre.length;
        identity = !isDense()
                && Arrays.stream(matrix).allMatch(entry -> entry == 1)
                && Arrays.stream(centre).allMatch(entry -> entry == 0);
    }

    static Frame identity(int dimension) {
        double[] ones = new double[dimension];
        Arrays.fill(ones, 1);
        return new Frame(new double[dimension], ones);
    }

    boolean isIdentity() {
        return identity;
    }

    boolean isDense() {
        return matrix.length > dimension;
    }

    Frame at(double[] newCentre) {
        return new Frame(newCentre, matrix);
    }

    /** The frame whose matrix is L times {@code factor}, which is dense or diagonal too. */
    Frame times(double[] factor) {
        double[] product = new double[Math.max(matrix.length, factor.length)];
        if (factor.length > dimension) {
            addProduct(factor, dimension, product, dimension, 1);
        } else {
            Arrays.setAll(product, at -> matrix[at] * factor[at % dimension]);
        }
        return new Frame(centre, product);
    }

    /** x = centre + Lq, for each lane. */
    void toTarget(double[] q, int count, double[] x) {
        if (identity) {
            System.arraycopy(q, 0, x, 0, dimension * count);
        } else {
            Lanes.broadcast(centre, x, count);
            addProduct(q, count, x, dimension, 1);
        }
    }

    /** out = Lᵀg, for each lane: a gradient in x as one in q. */
    void pullBack(double[] gradients, int count, double[] out) {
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
