package org.tiltwalk.internal.linalg;

import java.util.Arrays;
import org.tiltwalk.internal.simd.Kernels;

/** Loops over whole vectors, in the forms that the JIT vectorizes. */
public final class VectorOps {
    /** A shorter range would spend much of its time in the scalar ends of the loops. */
    public static final int LEAST_RUN = 1024;

    private VectorOps() {}

    public static double[] widen(float[] floats) {
        double[] doubles = new double[floats.length];
        Arrays.setAll(doubles, i -> floats[i]);
        return doubles;
    }

    public static double dot(double[] x, double[] y, int length) {
        return Kernels.ACTIVE.dot(x, 0, y, 0, length);
    }

    /** Adds Σ weights[v]·vectors[v], for v from {@code first} to below {@code last}, to a range of {@code sum}. */
    public static void addCombination(
            double[][] vectors, double[] weights, int first, int last, double[] sum, int from, int to) {
        int v = first;
        for (; v + 4 <= last; v += 4) {
            addFour(vectors, weights, v, sum, from, to);
        }
        for (; v < last; v++) {
            addScaled(weights[v], vectors[v], sum, from, to);
        }
    }

    private static void addFour(double[][] vectors, double[] weights, int v, double[] sum, int from, int to) {
        double[] a = vectors[v];
        double[] b = vectors[v + 1];
        double[] c = vectors[v + 2];
        double[] d = vectors[v + 3];
        double wa = weights[v];
        double wb = weights[v + 1];
        double wc = weights[v + 2];
        double wd = weights[v + 3];
        for (int i = from; i < to; i++) {
            sum[i] += (wa * a[i] + wb * b[i]) + (wc * c[i] + wd * d[i]);
        }
    }

    public static void addScaled(double weight, double[] x, double[] sum, int from, int to) {
        for (int i = from; i < to; i++) {
            sum[i] += weight * x[i];
        }
    }

    public static void addSquares(double weight, double[] x, double[] sum) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += weight * x[i] * x[i];
        }
    }

    public static void scale(double factor, double[] x, int from, int to) {
        for (int i = from; i < to; i++) {
            x[i] *= factor;
        }
    }

    /** The first index from 1 to {@code last} whose value exceeds the key, or else {@code last}. */
    public static int firstAbove(double[] ascending, int last, double key) {
        int low = 1;
        for (int length = last; length > 1; length -= length >> 1) {
            int half = length >> 1;
            low += ascending[low + half - 1] > key ? 0 : half;
        }
        return low;
    }

    /** The vectors as the columns of a row-major matrix, whose rows are {@code stride} long. */
    public static double[] sideBySide(double[][] vectors, int length, int stride) {
        double[] matrix = new double[length * stride];
        for (int i = 0; i < length; i++) {
            for (int j = 0; j < vectors.length; j++) {
                matrix[i * stride + j] = vectors[j][i];
            }
        }
        return matrix;
    }
}
