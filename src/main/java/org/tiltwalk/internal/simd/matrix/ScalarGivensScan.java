package org.tiltwalk.internal.simd.matrix;

/** The scan without vectors. */
final class ScalarGivensScan implements GivensScan {
    @Override
    public double apply(double[] row, int length, double[] weights, double[] gains, double[] cosines, double[] units) {
        return resume(0, 0, row, length, weights, gains, cosines, units);
    }

    static double resume(
            int from,
            double sumBefore,
            double[] row,
            int length,
            double[] weights,
            double[] gains,
            double[] cosines,
            double[] units) {
        double sum = sumBefore;
        for (int k = from; k < length; k++) {
            sum += weights[k] * row[k];
            row[k] = gains[k] * sum + cosines[k] * row[k + 1];
            if ((k + 1) % BLOCK == 0) {
                sum *= units[k];
            }
        }
        return sum;
    }
}
