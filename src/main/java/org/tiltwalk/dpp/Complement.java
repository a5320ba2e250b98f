package org.tiltwalk.dpp;

import java.util.Arrays;
import org.tiltwalk.internal.simd.Panels;

/**
 * An orthonormal basis of the directions that the rows drawn so far leave. It is kept both by rows and by columns, so
 * that every product is a sum of rows and none adds across lanes.
 */
final class Complement {
    /** The caller writes a candidate here. */
    final double[] row;

    private final int stride;
    private final double[] byVector;
    private final double[] byCoordinate;
    private final double[] along;
    private final double[] mirror;
    private int dimension;
    private int left;
    private double squaredLength;

    Complement(int capacity) {
        stride = Panels.padded(capacity);
        row = new double[capacity];
        byVector = new double[capacity * stride];
        byCoordinate = new double[capacity * stride];
        along = new double[stride];
        mirror = new double[stride];
    }

    int capacity() {
        return row.length;
    }

    /** Starts again from the whole space of this dimension. */
    void reset(int dimension) {
        this.dimension = dimension;
        left = dimension;
        Arrays.fill(byVector, 0, dimension * stride, 0);
        for (int t = 0; t < dimension; t++) {
            byVector[t * stride + t] = 1;
        }
        System.arraycopy(byVector, 0, byCoordinate, 0, dimension * stride);
    }

    /** The squared length of the candidate's part in these directions. */
    double project() {
        Panels.ACTIVE.combineRows(byCoordinate, stride, row, dimension, along, left);
        double sum = 0;
        for (int t = 0; t < left; t++) {
            sum += along[t] * along[t];
        }
        squaredLength = sum;
        return sum;
    }

    /** Reflects the basis so that the part just projected lies along its last vector, which then drops out. */
    void remove() {
        int last = --left;
        double signed = Math.copySign(Math.sqrt(squaredLength), along[last]);
        along[last] += signed;
        double step = -1 / (signed * along[last]);
        Panels.ACTIVE.combineRows(byVector, stride, along, last + 1, mirror, dimension);
        Panels.ACTIVE.addOuter(byVector, stride, step, along, last, mirror, dimension);
        Panels.ACTIVE.addOuter(byCoordinate, stride, step, mirror, dimension, along, last);
    }
}
