package org.tiltwalk.langevin.potential;

import java.util.Arrays;
import org.tiltwalk.internal.random.Rng;

/** Arithmetic on a batch of vectors, one in each SIMD lane: coordinate i of vector k is at {@code i * width + k}. */
public final class Lanes {
    private Lanes() {}

    /** The dot product of two single vectors, summed in order so that it does not depend on the machine. */
    public static double dot(double[] x, double[] y) {
        double sum = 0;
        for (int i = 0; i < x.length; i++) {
            sum += x[i] * y[i];
        }
        return sum;
    }

    /** out[k] = x_k · y_k. */
    public static void dots(double[] x, double[] y, double[] out, int dimension, int width) {
        Arrays.fill(out, 0, width, 0);
        for (int from = 0; from < dimension * width; from += width) {
            for (int k = 0; k < width; k++) {
                out[k] += x[from + k] * y[from + k];
            }
        }
    }

    /** The squared length of one lane's vector. */
    public static double square(double[] x, int lane, int dimension, int width) {
        double sum = 0;
        for (int at = lane; at < dimension * width; at += width) {
            sum += x[at] * x[at];
        }
        return sum;
    }

    /** A copy of one lane's vector. */
    public static double[] get(double[] x, int lane, int dimension, int width) {
        double[] vector = new double[dimension];
        Arrays.setAll(vector, i -> x[i * width + lane]);
        return vector;
    }

    /** y_k += factors[k] · x_k. */
    public static void addScaled(double[] factors, double[] x, double[] y, int dimension, int width) {
        for (int from = 0; from < dimension * width; from += width) {
            for (int k = 0; k < width; k++) {
                y[from + k] += factors[k] * x[from + k];
            }
        }
    }

    /** x_k *= factors[k]. */
    public static void scale(double[] factors, double[] x, int dimension, int width) {
        for (int from = 0; from < dimension * width; from += width) {
            for (int k = 0; k < width; k++) {
                x[from + k] *= factors[k];
            }
        }
    }

    /** Puts the same vector in every lane. */
    public static void broadcast(double[] vector, double[] out, int width) {
        for (int i = 0; i < vector.length; i++) {
            Arrays.fill(out, i * width, (i + 1) * width, vector[i]);
        }
    }

    /** A fixed batch of random ±{@code size}, in opposite pairs of lanes, so that its mean and variance are exact. */
    public static double[] opposedSigns(double size, int dimension, int width) {
        double[] signs = new double[dimension * width];
        Rng rng = new Rng(0);
        Arrays.setAll(signs, at -> at % 2 == 0 ? size * (2 * rng.nextInt(2) - 1) : -signs[at - 1]);
        return signs;
    }

    /** Copies {@code count} lanes from one batch to another. */
    public static void copy(
            double[] from,
            int fromLane,
            int fromWidth,
            double[] to,
            int toLane,
            int toWidth,
            int count,
            int dimension) {
        for (int i = 0; i < dimension; i++) {
            System.arraycopy(from, i * fromWidth + fromLane, to, i * toWidth + toLane, count);
        }
    }
}
