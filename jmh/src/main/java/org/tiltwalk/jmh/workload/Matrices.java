package org.tiltwalk.jmh.workload;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.tiltwalk.Vectors;

/** Seeded fields, features and kernels, all flat and row-major. */
public final class Matrices {
    public static final int DRAW_SIZE = 10;
    public static final int RERANK_ITEMS = 200;
    public static final int RERANK_DIMENSIONS = 384;
    public static final int FEATURE_DRAW_SIZE = 20;
    public static final int GREEDY_ITEMS = 1000;
    public static final int GREEDY_DIMENSIONS = 128;
    public static final int GREEDY_SIZE = 50;

    private static final int KERNEL_DIMENSIONS = 8;
    private static final long POINT_SEED = 1;
    private static final long FIELD_SEED = 2;

    private Matrices() {}

    /** Returns {@code count × n} standard normal fields. A smaller count gives the first rows of a larger one. */
    public static double[] fields(int count, int n) {
        return normals(FIELD_SEED, count * n);
    }

    /** Returns {@code n × dimensions} unit vectors whose pairs have about the given mean cosine. */
    public static double[] embeddings(int n, int dimensions, double cosine) {
        // The last row is the direction that all the others share.
        double[] rows = normals(POINT_SEED, (n + 1) * dimensions);
        normalizeRows(rows, dimensions);
        double[] embeddings = new double[n * dimensions];
        Arrays.setAll(
                embeddings,
                i -> Math.sqrt(1 - cosine) * rows[i] + Math.sqrt(cosine) * rows[n * dimensions + i % dimensions]);
        normalizeRows(embeddings, dimensions);
        return embeddings;
    }

    /** Returns {@code n × dimensions} normal features whose rows have a mean squared length of 1. */
    public static double[] features(int n, int dimensions) {
        double[] features = normals(POINT_SEED, n * dimensions);
        Arrays.setAll(features, i -> features[i] / Math.sqrt(dimensions));
        return features;
    }

    /** Returns the {@link #features}, rounded to floats. */
    public static Vectors floatFeatures(int n, int dimensions) {
        double[] values = features(n, dimensions);
        float[] floats = new float[values.length];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) values[i];
        }
        return Vectors.view(floats, dimensions);
    }

    /** Returns the width of the features in the later-draw jobs: 128 up to 10,000 items, and 64 beyond. */
    public static int featureDimensions(int n) {
        return n <= 10_000 ? 128 : 64;
    }

    /** Returns the kernel of the jobs that name no dimension: {@link #gaussianKernel(int, int)} in 8. */
    public static double[] gaussianKernel(int n) {
        return gaussianKernel(n, KERNEL_DIMENSIONS);
    }

    /** Returns exp(-d² / 2σ²) over {@code n} normal points, where σ is the median distance between two. */
    public static double[] gaussianKernel(int n, int dimensions) {
        double[] points = normals(POINT_SEED, n * dimensions);
        double[] kernel = new double[n * n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < i; j++) {
                double squared = 0;
                for (int axis = 0; axis < dimensions; axis++) {
                    double gap = points[i * dimensions + axis] - points[j * dimensions + axis];
                    squared += gap * gap;
                }
                kernel[i * n + j] = squared;
                kernel[j * n + i] = squared;
            }
        }
        double[] sorted = kernel.clone();
        Arrays.sort(sorted);
        // The first n are the diagonal's zeros.
        double median = sorted[n + (n * n - n) / 2];
        Arrays.setAll(kernel, i -> StrictMath.exp(-kernel[i] / (2 * median)));
        return kernel;
    }

    /** Returns a dense marginal kernel with eigenvalues in [1/4, 3/4], so that no pivot is a foregone conclusion. */
    public static double[] marginalKernel(int n) {
        double[] kernel = gaussianKernel(n);
        // The Gaussian kernel's trace is n, which bounds its eigenvalues.
        Arrays.setAll(kernel, i -> kernel[i] / (2 * n) + (i % (n + 1) == 0 ? 0.25 : 0));
        return kernel;
    }

    /** Returns a parser's batch: 256 matrices of {@code n × n} standard normal scores. */
    public static double[] scores(int n) {
        return fields(256, n * n);
    }

    /** Splits a flat matrix into its rows. */
    public static double[][] rows(double[] flat, int width) {
        double[][] rows = new double[flat.length / width][];
        Arrays.setAll(rows, row -> Arrays.copyOfRange(flat, row * width, (row + 1) * width));
        return rows;
    }

    private static double[] normals(long seed, int count) {
        // Its stream is fixed by the seed on one JDK, which is all that a side-by-side run needs.
        SplittableRandom random = new SplittableRandom(seed);
        double[] values = new double[count];
        Arrays.setAll(values, _ -> random.nextGaussian());
        return values;
    }

    private static void normalizeRows(double[] rows, int columns) {
        for (int start = 0; start < rows.length; start += columns) {
            double length = Math.sqrt(Arrays.stream(rows, start, start + columns)
                    .map(value -> value * value)
                    .sum());
            for (int i = start; i < start + columns; i++) {
                rows[i] /= length;
            }
        }
    }
}
