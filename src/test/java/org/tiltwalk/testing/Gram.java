package org.tiltwalk.testing;

import java.util.Random;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;

/** Seeded kernels, and their minors by another library. */
public final class Gram {
    private Gram() {}

    /** The Gaussian kernel of unit bandwidth on normal points of a given spread, in row order. */
    public static double[] gaussian(int n, int dimensions, double spread, long seed) {
        Random random = new Random(seed);
        double[] points = random.doubles((long) n * dimensions)
                .map(ignored -> spread * random.nextGaussian())
                .toArray();
        double[] kernel = new double[n * n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                double square = 0;
                for (int d = 0; d < dimensions; d++) {
                    square += Math.pow(points[i * dimensions + d] - points[j * dimensions + d], 2);
                }
                kernel[i * n + j] = Math.exp(-square / 2);
            }
        }
        return kernel;
    }

    /** ln det of a principal minor. */
    public static double logMinor(int n, double[] kernel, int[] subset) {
        if (subset.length == 0) {
            return 0;
        }
        RealMatrix minor = MatrixUtils.createRealMatrix(subset.length, subset.length);
        for (int i = 0; i < subset.length; i++) {
            for (int j = 0; j < subset.length; j++) {
                minor.setEntry(i, j, kernel[subset[i] * n + subset[j]]);
            }
        }
        return Math.log(Math.max(0, new LUDecomposition(minor, 1e-14).getDeterminant()));
    }
}
